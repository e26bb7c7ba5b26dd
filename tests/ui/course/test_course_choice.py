"""Which course a learner gets, how it carries through the app, and changing it."""

import base64

import pytest

from tests.support.classes import Workshop, pulse
from tests.support.drilling import opened, progress_of, solve, take_lesson, task_on
from tests.support.screen import visit
from thousand.classroom.plan import Plan, PlanItem

CARDS, BIDDING, SCORING = "01-the-cards", "02-bidding", "06-scoring"
KURNIK = "&rules=polish-kurnik"


def rules_on(screen):
    return screen.session.context.run(lambda: screen.session.component.inner().rules_in_force.name)


def choose(folder, name):
    opened(folder, "").press(f"[data-do=rules][data-value={name}]")


def finished(folder):
    links = opened(folder, "").values(".tk-item:has(.tk-done)", "href")
    return [link.partition("lesson=")[2] for link in links]


def place_of(screen):
    return screen.session.component.inner().place[1]


def exported(folder):
    screen = opened(folder, "")
    screen.press("[data-do=export]")
    return base64.b64encode(screen.downloaded()).decode()


@pytest.mark.parametrize(
    ("language", "rules"),
    [
        ("en", "russian"),
        ("pl", "polish-kurnik"),
        ("ru", "russian-common"),
        ("uk", "ukrainian-lviv"),
    ],
)
def test_a_newcomers_language_suggests_the_course_and_one_tap_leads_to_a_card(
    tmp_path, language, rules
):
    screen = visit(tmp_path, languages=[language])
    assert screen.has("[data-role=course-rules] a") and rules_on(screen) == rules
    screen.send({"do": "go", "value": screen.values("[data-role=continue]", "href")[0]})
    assert task_on(screen).rules.name == rules and not screen.has(".tk-rules-tag")
    screen.press("[data-role=hand] button")
    assert screen.has("[data-solved]")


def test_once_a_lesson_is_begun_the_language_no_longer_changes_the_course(tmp_path):
    assert rules_on(visit(tmp_path, "lang=pl")) == "polish-kurnik"
    assert rules_on(visit(tmp_path, "lang=ru")) == "russian-common"
    take_lesson(tmp_path, CARDS, 1, "&lang=pl")
    assert rules_on(visit(tmp_path, "lang=ru")) == "polish-kurnik"


def test_looking_at_another_course_changes_nothing_and_its_links_keep_to_it(tmp_path):
    take_lesson(tmp_path, CARDS, 1)
    screen = opened(tmp_path, KURNIK)
    assert all(link.endswith(KURNIK) for link in screen.values(".tk-course a", "href"))
    assert "barrel" not in screen.text().lower().partition("Part 1".lower())[2]
    assert rules_on(opened(tmp_path, "")) == "russian"


@pytest.mark.parametrize(
    "address",
    [
        *(f"page=course&{more}" for more in ("drill=scoring", "drill=review", "check=1")),
        *("page=glossary", "page=practice", "page=settings"),
    ],
)
def test_the_learners_rules_carry_through(tmp_path, address):
    choose(tmp_path, "polish-kurnik")
    progress_of(tmp_path).queue.add("bids")
    screen = visit(tmp_path, address)
    screen.settle()
    assert rules_on(screen) == "polish-kurnik" and not screen.has(".tk-rules-tag")


def test_the_first_practice_game_is_not_a_coached_one(tmp_path):
    opened(tmp_path, "game=contract").press("[data-do=start]")
    assert visit(tmp_path, "page=practice").has("[data-do=start]")
    assert "Continue your game" not in visit(tmp_path).text()


def test_what_holds_under_the_new_rules_stays_done(tmp_path):
    choose(tmp_path, "russian-common")
    for name in (CARDS, BIDDING, SCORING):
        take_lesson(tmp_path, name)
    choose(tmp_path, "ukrainian-lviv")
    assert finished(tmp_path) == [CARDS, BIDDING]
    screen = opened(tmp_path, f"lesson={SCORING}")
    assert place_of(screen) == "barrel" and not screen.has(".tk-note")
    assert len(screen.values(".tk-steps .tk-done", "class")) >= 9
    take_lesson(tmp_path, SCORING)
    for rules in ("ukrainian-lviv", "russian-common"):
        choose(tmp_path, rules)
        assert finished(tmp_path) == [CARDS, BIDDING, SCORING]


def test_after_a_change_continue_leads_to_the_first_thing_that_is_new(tmp_path):
    take_lesson(tmp_path, CARDS)
    take_lesson(tmp_path, BIDDING)
    take_lesson(tmp_path, SCORING, 1)
    choose(tmp_path, "polish-kurnik")
    assert finished(tmp_path) == [CARDS]
    assert BIDDING in visit(tmp_path).values("[data-role=continue]", "href")[0]


def test_the_course_and_both_solutions_go_with_the_progress_file(tmp_path):
    phone, laptop, new = (tmp_path / name for name in ("phone", "laptop", "new"))
    take_lesson(laptop, BIDDING)
    take_lesson(phone, BIDDING, more=KURNIK)
    for folder in (laptop, phone, phone):
        opened(new, "").send({"do": "import", "value": "mine.json", "file": exported(folder)})
    for rules in ("russian", "polish-kurnik"):
        choose(new, rules)
        assert finished(new) == [BIDDING]
    fresh = tmp_path / "fresh"
    opened(fresh, "").send({"do": "import", "value": "mine.json", "file": exported(phone)})
    assert rules_on(visit(fresh, "lang=ru")) == "polish-kurnik"


def test_other_rules_are_followed_by_the_lesson_on_the_differences(tmp_path):
    assert not opened(tmp_path, KURNIK).has("[data-role=differences]")
    (link,) = opened(tmp_path, "rules=polish-kurnik-two").values("[data-role=differences]", "href")
    end = take_lesson(tmp_path, "07-variations", more="&rules=polish-kurnik-two")
    assert end.values(".tk-primary", "href") == [link]
    screen = visit(tmp_path, link)
    screen.settle()
    labels = [each.text for each in screen.page.select("[data-role=both] dt")]
    assert labels == ["Polish, as played", "At your table"]


def test_a_link_to_a_lesson_that_the_rules_leave_out_says_so_and_leads_on(tmp_path):
    screen = opened(tmp_path, "lesson=03-the-talon&rules=two-player-a")
    assert "do not hold under your rules" in screen.text()
    assert "04-marriages" in screen.values(".tk-primary", "href")[0]
    assert progress_of(tmp_path).places() == {}


def test_a_classs_rules_choose_its_course_and_its_questions(tmp_path):
    plan = Plan(rules="polish-kurnik", items=(PlanItem(kind="lesson", lesson=SCORING),))
    workshop = Workshop(tmp_path, plan)
    learner = workshop.learner("Ola")
    assert "and the lock" in learner.text()
    learner.send({"do": "go", "value": f"page=course&lesson={SCORING}&rules=russian"})
    assert task_on(learner).rules.name == "polish-kurnik"
    assert not learner.has("[data-role=course-rules] a")
    asked = workshop.teacher("question", more="&lesson=13-barrel").text()
    assert "One contract, not two" in asked and "barrel" not in asked.lower()


def test_when_a_class_changes_its_rules_the_grid_counts_only_what_still_holds(tmp_path):
    workshop = Workshop(tmp_path, Plan(items=(PlanItem(kind="lesson", lesson=SCORING),)))
    learner = workshop.learner("Ola")
    learner.send({"do": "go", "value": f"page=course&lesson={SCORING}"})
    for _step in range(3):
        solve(learner)
        learner.act("continue")
    live = workshop.teacher("live")
    assert len(live.values("[data-state=done]", "data-state")) == 3
    workshop.teacher("plan").press("[data-do=rules][data-value=polish-kurnik]")
    pulse(live)
    assert live.values("[data-state]", "data-state")[:3] == ["not-begun", "not-begun", "done"]
