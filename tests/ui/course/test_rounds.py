"""The drill page, the review queue and the final check."""

import itertools

import pytest

from tests.support.drilling import miss, opened, progress_of, send, solve, take_lesson, task_on
from tests.support.screen import visit
from thousand.teaching.drills import catalogue, rounds
from thousand.teaching.skills import SKILLS
from thousand.variants.wording import stated

MESSAGE = "[data-role=message]"
FIRST = "01-the-cards"


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    monkeypatch.setattr(rounds, "fresh_seed", itertools.count(600, 600).__next__)


def test_a_drill_goes_on_and_a_reload_keeps_the_exercise(tmp_path):
    address = "drill=duties&rules=polish"
    screen = opened(tmp_path, address)
    hands = []
    for _exercise in range(3):
        hands.append(tuple(screen.values("[data-fly]", "data-fly")))
        miss(screen)
        assert opened(tmp_path, address).html == screen.html
        solve(screen)
        tap = screen.event_for("[data-action=continue]")
        screen.send(tap)
        screen.send(tap)
        screen.settle()
    assert len(set(hands)) == 3
    assert progress_of(tmp_path).rounds.load("duties polish")["at"] == 3
    assert screen.text(".tk-rules-tag") == "Polish, by the rulebook"


@pytest.mark.parametrize(
    ("address", "said"),
    [
        ("drill=gifts&rules=four-player-a", "These rules have no talon."),
        ("drill=dutys", "Did you mean “duties”?"),
        ("drill=rank&rules=polsh", "did you mean “polish”?"),
    ],
)
def test_a_drill_that_cannot_be_had_says_why(tmp_path, address, said):
    assert said in opened(tmp_path, address).text("[data-role=error]")


def test_the_course_page_offers_only_the_drills_that_the_rules_have(tmp_path):
    screen = opened(tmp_path, "")
    assert len(screen.values("a.tk-tile", "href")) == len(SKILLS)
    screen.press("[data-do=rules][data-value=two-player-a]")
    screen = opened(tmp_path, "")
    links = screen.values("a.tk-tile", "href")
    assert len(links) == len(SKILLS) - 2 and all("rules=two-player-a" in link for link in links)


def test_a_search_that_finds_nothing_offers_to_deal_again(tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setitem(catalogue.KINDS, "rank", (catalogue.DrillKind(lambda rules, lot: None),))
        screen = opened(tmp_path, "drill=rank")
    assert "no clear-cut exercise" in screen.text()
    screen.press("[data-do=redeal]")
    assert screen.has("[data-role=exercise]")


def test_a_miss_or_the_last_hint_in_a_lesson_joins_the_queue(tmp_path):
    screen, queue = take_lesson(tmp_path, FIRST, 1), progress_of(tmp_path).queue
    for _hint in range(3):
        screen.press("[data-do=hint]")
    assert queue.skills() == [] and not opened(tmp_path, "").has("[data-role=review]")
    screen.press("[data-do=hint]")
    skill = task_on(screen).skill
    assert queue.skills() == [skill]
    queue.clear(skill)
    solve(screen)
    screen.act("continue")
    miss(screen)
    skill = task_on(screen).skill
    take_lesson(tmp_path, FIRST)
    assert queue.skills() == [skill]
    assert "1 idea to try again" in opened(tmp_path, "").text("[data-role=review]")


def test_a_review_is_short_and_only_a_clean_solve_takes_a_skill_off(tmp_path):
    queue = progress_of(tmp_path).queue
    waiting = ["scoring", "rank", "points", "winner", "duties", "bids"]
    for skill in waiting:
        queue.add(skill)
    screen, served = opened(tmp_path, "drill=review"), []
    while not screen.has("[data-role=review-done]"):
        served.append(task_on(screen).skill)
        if served[-1] == "rank":
            miss(screen)
            screen = opened(tmp_path, "drill=review")
        elif served[-1] == "points":
            send(screen, "hint")
        solve(screen)
        screen.act("continue")
    assert served == waiting[:5]
    assert queue.skills() == ["points", "bids", "rank"]
    screen.press("[data-do=more]")
    for _exercise in range(3):
        solve(screen)
        screen.act("continue")
    assert queue.skills() == [] and screen.text("h1") == "Nothing is waiting"


@pytest.mark.slow
def test_the_final_check_names_the_lessons_to_revisit(tmp_path):
    screen, missed = opened(tmp_path, "check=1"), ["rank", "points", "scoring"]
    first = screen.values("[data-fly]", "data-fly")
    for skill in SKILLS:
        assert task_on(screen).skill == skill and not screen.has("[data-do=hint]")
        before = screen.html
        send(screen, "hint")
        send(screen, "act", "continue")
        assert screen.html == before
        if skill in missed:
            miss(screen)
            screen = opened(tmp_path, "check=1")
            solve(screen)
            assert screen.text(MESSAGE).startswith("Not quite.")
        else:
            solve(screen)
        if skill == "scoring":
            assert str(abs(task_on(screen).total)) in screen.text(MESSAGE)
        screen.act("continue")
    screen = opened(tmp_path, "check=1")
    assert "13 of 16" in screen.text("[data-role=check-result]")
    assert screen.values(".tk-item", "href") == [
        f"?page=course&lesson={name}" for name in (FIRST, "06-scoring")
    ]
    assert progress_of(tmp_path).queue.skills() == missed
    assert "2 lessons to revisit" in opened(tmp_path, "").text("[data-role=check]")
    screen.press("[data-do=retake]")
    assert screen.values("[data-fly]", "data-fly") not in ([], first)


def test_continue_leads_to_the_lesson_last_worked_on_from_both_pages(tmp_path):
    def continues():
        doors = [visit(tmp_path, query) for query in ("", "page=course")]
        (link,) = {screen.values("[data-role=continue]", "href")[0] for screen in doors}
        return link.removeprefix("?page=course&lesson=")

    assert continues() == FIRST
    there = take_lesson(tmp_path, "02-bidding", 2)
    assert continues() == "02-bidding"
    assert opened(tmp_path, f"lesson={continues()}").text("h2") == there.text("h2")
    take_lesson(tmp_path, FIRST, 1)
    assert continues() == FIRST
    end = take_lesson(tmp_path, FIRST)
    assert continues() == "02-bidding"
    assert end.values(".tk-tile", "href") == [
        f"?page=course&drill={skill}&rules=russian" for skill in ("rank", "points")
    ]


@pytest.mark.parametrize("name", ["polish-kurnik", "two-player-a"])
def test_a_variation_states_the_other_tables_rule(tmp_path, name):
    screen = opened(tmp_path, f"drill=variations&rules={name}")
    task = task_on(screen)
    assert stated(task.turns_on, task.rules) in screen.text("[data-role=their-rule]")
    solve(screen)
    assert "At your own table" in screen.text(MESSAGE)
