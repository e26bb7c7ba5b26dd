"""The course as a learner takes it, on a phone."""

import psutil
import pytest

from tests.support.servers import app_server
from thousand import Rules
from thousand.teaching.course import shipped_course
from thousand.teaching.course_rules import suggested_course
from thousand.teaching.typed_numbers import NumberTask

pytestmark = pytest.mark.slow


COURSE = shipped_course()
MOST_MIB = 110


def give(tab, task, answer):
    if isinstance(task, NumberTask):
        if answer.startswith("-"):
            tab.press("[data-do=sign][data-value='-']")
        tab.page.fill("[data-role=exercise] input", answer.lstrip("-"))
        tab.press("[data-role=exercise] form .tk-primary")
    else:
        ways = (f"data-action='{answer}'", f"data-action='play {answer}'", f"data-value='{answer}'")
        tab.press("[data-role=exercise] :is({})".format(", ".join(f"[{way}]" for way in ways)))


def take(tab, name, seen, course=COURSE):
    """Each kind of exercise is checked for accessibility the first time that it is met."""
    for step in course.lesson(name).steps:
        tab.check_fit()
        kinds = {type(step.task), *map(type, step.prose)}
        if new := kinds - seen:
            seen |= new
            tab.page.dispatch_event("[data-do=hint]", "click")
            tab.settle()
            tab.check_accessibility()
        for answer in step.task.solution():
            give(tab, step.task, answer)
        assert tab.has("[data-solved]"), (name, step.id)
        tab.press("[data-action=continue]")
    assert tab.has("[data-role=lesson-done]")
    tab.check_fit()


@pytest.mark.parametrize("locale", ["pl-PL", "ru-RU"])
def test_the_whole_course_in_a_small_kernel(new_tab, tmp_path, locale):
    course = shipped_course(Rules.load(suggested_course(locale[:2])))
    # A forked kernel would share most of its memory, and so look smaller.
    with app_server(tmp_path, env={"THOUSAND_NO_FORK": "1"}) as server:
        tab, seen = new_tab(server.url, locale=locale), set()
        tab.settle()
        kernel = tab.values("[data-kernel-url]", "data-kernel-url")[0].rpartition("/")[2]
        tab.press("[data-role=continue]")
        for name in course.openings:
            take(tab, name, seen, course)
            if following := course.after(name):
                tab.press(f"[data-role=lesson-done] .tk-button[href*='{following}']")
        tab.check_accessibility()
        assert (tab.outside, tab.errors) == ([], [])
        if psutil.LINUX:
            (process,) = (p for p in server.process.children() if kernel in " ".join(p.cmdline()))
            assert not any("numba" in each.path for each in process.memory_maps())
            assert process.memory_full_info().pss < MOST_MIB * 2**20


def test_a_lesson_in_the_browsers_language(server, new_tab):
    name, course = "06-scoring", shipped_course(Rules.load("ukrainian-lviv"))
    tab = new_tab(f"{server.url}?page=course&lesson={name}", locale="uk")
    tab.settle()
    assert tab.values("html", "lang") == ["uk"]
    assert tab.text("h1") not in course.openings[name]
    take(tab, name, set(), course)
    tab.check_accessibility()
