"""Working through drills and lessons on a `Screen`."""

from tests.support.screen import TOKEN, visit
from thousand.storage.database import Database, learner_id
from thousand.storage.progress import Progress
from thousand.teaching.attempt import ANSWER, Attempt
from thousand.teaching.typed_numbers import NumberTask


def progress_of(folder, token=TOKEN):
    return Progress(Database(folder), learner_id(token))


def opened(folder, query):
    screen = visit(folder, f"page=course&{query}")
    screen.settle()
    return screen


def task_on(screen):
    return screen.session.component.inner().inner().attempt.task


def send(screen, do, value=""):
    moment = screen.values("[data-moment]", "data-moment")[0]
    screen.send({"do": do, "value": value, "moment": moment})


def solve(screen):
    for answer in task_on(screen).solution():
        send(screen, "answer", answer)


def miss(screen):
    task = task_on(screen)
    controls = screen.page.select("[data-action], button[data-do=answer]")
    offered = [control.get("data-action") or control["data-value"] for control in controls]
    offered = [str(task.total + 5)] if isinstance(task, NumberTask) else offered
    send(screen, "answer", next(a for a in offered if Attempt(task).after(ANSWER, a).missed))


def take_lesson(folder, name, steps=99, more=""):
    """From wherever the learner is in it, for so many steps or to its end."""
    screen = opened(folder, f"lesson={name}{more}")
    for _step in range(steps):
        if screen.has("[data-role=lesson-done]"):
            break
        solve(screen)
        screen.act("continue")
    return screen
