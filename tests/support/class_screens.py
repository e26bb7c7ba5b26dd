"""A class from its plan to its results, as the screens that are worth a look."""

from tests.support.classes import LESSON, Workshop, pulse
from tests.support.same_deals import play, started, timidly
from tests.support.servers import eventually
from thousand.classroom.plan_presets import ready_plan


def before(folder):
    workshop = Workshop(folder, ready_plan("45"))
    teacher = workshop.teacher("plan")
    teacher.press("[data-do=details]")
    yield "teach-plan", teacher
    teacher.press("[data-do=adding]")
    yield "teach-plan-adding", teacher
    yield "teach-printing", workshop.teacher("printing")
    teacher.send({"do": "go", "value": "page=teach"})
    yield "teach-classes", teacher
    yield "join", workshop.stranger(f"page=class&code={workshop.row.code}")
    first, second = workshop.learner("1"), workshop.stranger(f"page=class&code={workshop.row.code}")
    second.press("form[data-do=name]", "1")
    yield "join-namesake", second
    second.press("[data-do=other_code]")
    second.press("form[data-do=code]", workshop.class_editor.members()[0].code)
    pulse(first)
    yield "join-displaced", first


def during(folder):
    workshop = Workshop(folder, ready_plan("45"))
    first, second = workshop.learner("1"), workshop.learner("2")
    yield "class-home", first
    for learner in (first, second):
        learner.send({"do": "go", "value": f"page=course&lesson={LESSON}"})
    first.whole_hint()
    second.act("play AH")
    teacher = workshop.teacher("live")
    yield "teach-live", teacher
    teacher.press("[data-role=stuck] button")
    yield "teach-attempt", teacher
    teacher = workshop.teacher("learners")
    teacher.press("[data-do=show]")
    yield "teach-personal-code", teacher


def same_deals(folder):
    workshop, teacher, (learner, _late) = started(folder, "1", "2", coached=False, level="easy")
    play(workshop, "1", learner, timidly)
    eventually(lambda: pulse(teacher) or teacher.has("[data-role=mistakes] li"))
    yield "teach-deals", teacher
    teacher.press("[data-do=reveal]")
    yield "projector-deals", workshop.teacher(page="projector")
    learner.act("continue")
    yield "class-deals-done", learner
