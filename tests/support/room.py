"""A question put to a room of learners, and the screens that show it."""

from tests.support.classes import Workshop, pulse
from thousand.classroom import focus_changes

BID = ("09-hand-value", "hope")
DEFENCE = ("12-defending", "feed-hidden")


def picking(workshop, lesson, step):
    return workshop.teacher("question", more=f"&lesson={lesson}&step={step}")


def asking(workshop, lesson, step):
    teacher = picking(workshop, lesson, step)
    teacher.press("[data-do=ask]")
    return teacher


def answer(learner, choice):
    pulse(learner)
    tapped = f"[data-action='{choice}'], [data-action='play {choice}'], [data-value='{choice}']"
    learner.press(tapped)


def move(teacher, *names):
    for name in names:
        teacher.press(f"[data-do=move][data-value={name}]:enabled")


def lead(workshop, step):
    """Follow-me, in the plan's first item."""
    class_editor = workshop.class_editor
    class_editor.change_focus(
        lambda focus: focus_changes.to_item(focus, class_editor.snapshot.plan.items[0].id)
    )
    class_editor.change_focus(lambda focus: focus.calling(follow=True, step=step))


def screens(folder):
    workshop = Workshop(folder)
    ola, jan = workshop.learner("Ola"), workshop.learner("Jan")
    projector = workshop.teacher(page="projector")
    yield "projector-join", projector
    teacher = picking(workshop, *BID)
    yield "question-picker", teacher
    teacher.press("[data-do=ask]")
    pulse(ola, jan)
    for learner, choice in zip(
        (ola, jan), ola.values("[data-action]", "data-action"), strict=False
    ):
        answer(learner, choice)
    yield "question-answered", ola
    move(teacher, "lock", "reveal")
    pulse(ola, projector)
    yield "question-revealed", ola
    yield "projector-revealed", projector
    move(teacher, "play-out")
    yield "question-played-out", teacher
    pulse(projector)
    projector.settle()
    yield "projector-played-out", projector
