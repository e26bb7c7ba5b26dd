"""Exercises that the coach judges: each answer gets its own reason, and no page waits for it."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.screen import Screen
from thousand import coach
from thousand.background import IdleTimeRunner
from thousand.coach import advising
from thousand.engine.actions import parse_action
from thousand.lesson import Decide, Give, Position
from thousand.teaching import comparison
from thousand.teaching.attempt import ANSWER, Attempt
from thousand.ui.course.exercises.board import texts_in_words
from thousand.ui.course.exercises.drill_panel import DrillPanel, OneTryPanel
from thousand.ui.course.exercises.panel import ExercisePanel

pytestmark = pytest.mark.slow

TAKEN = Position("K♥ Q♥ 9♣ A♠ 10♠ K♠ 9♠", talon="10♥ 9♦ Q♠", moves="bid 120, pass, pass")
NAMING = Position(
    "K♥ Q♥ J♦ 9♦ A♠ 10♠ 9♠", talon="A♣ J♣ 9♣", moves="bid 120, pass, pass, give J♦ 1, give 9♦ 2"
)
LEADING = NAMING.then("contract 145")
MESSAGE = "[data-role=message]"


def said(task, *answers):
    attempt = Attempt(task)
    for answer in answers:
        attempt = attempt.after(ANSWER, answer)
    return " ".join(texts_in_words(task, *attempt.verdict.says))


def lead(**more):
    return Decide(LEADING, ask="?", **more)


def test_a_wrong_card_gets_its_own_flaw_and_a_right_one_the_rest_of_the_comparison():
    task = lead()
    best, wrong = task.right[0], parse_action("play KH")
    flaw = advising.compare(task.view, best, wrong).flaw
    assert said(task, "KH") == texts_in_words(task, flaw)[0]
    advice = coach.advise(task.view)
    rival = next(o.action for o in advice.options if o.action not in task.right)
    reason = advising.compare(task.view, best, rival).reason
    whole, praise = texts_in_words(task, reason)[0], said(task, str(best))
    opening, merit = whole.split(said(task, str(rival)))
    assert praise.startswith(opening) and praise.endswith(merit)
    assert said(task, str(rival)) not in praise


def test_the_hints_lead_to_the_comparison_behind_the_reply():
    task = lead()
    found = task.comparison_for(task.right[0]).result()
    screen, shown = Screen(ExercisePanel(Attempt(task))), []
    for _step in range(4):
        screen.press("[data-do=hint]")
        shown.append((screen.text(MESSAGE), set(screen.values(".tk-card.tk-hint", "data-key"))))
    assert shown[0][0].endswith(str(found.topic.question()))
    assert shown[1][0].endswith(str(found.topic.principle()))
    assert shown[2][1] == {found.better.card, found.worse.card}
    screen.act(str(found.better))
    reason, merit = texts_in_words(task, found.reason, found.merit)
    assert shown[3][0].partition(": ")[2] == reason
    assert screen.text(MESSAGE) == f"Right! {merit}"


def test_a_wrong_contract_is_not_told_the_right_one():
    among = "contract 120, contract 145, contract 200"
    task = Decide(NAMING, among=among, best="contract 145", ask="?")
    low, high = said(task, "contract 120"), said(task, "contract 200")
    assert low.startswith("120 is too low") and high.startswith("200 is too high")
    assert "145" not in low + high


def test_the_second_gift_is_judged_after_the_first_and_no_receiver_is_chosen():
    task = Give(TAKEN, best="9♣ 9♦", ask="?")
    found = Attempt(task).after(ANSWER, "9C").after(ANSWER, "KH").verdict.comparison.result()
    assert "9C" not in found.view.hand
    assert (found.better.card, found.worse.card) == ("9D", "KH")
    assert "9♦" not in said(task, "9C", "KH")
    assert said(task, "9C", "9D").startswith("Part with 9♦, not ")


def test_a_key_that_the_coach_disputes_is_never_argued_against_nor_given_a_false_reason():
    task = lead(best="K♥")
    assert said(task, "KH") == str(comparison.EXPECTED())
    assert said(task, str(coach.advise(task.view).best)).endswith(str(comparison.NO_FAULT()))


def test_an_authors_words_come_first():
    task = lead(why="Because.", if_chosen={"K♥": "Not that."})
    assert (said(task, "KH"), said(task, str(task.right[0]))) == ("Not that.", "Because.")
    assert task.hints()[2].marks[1] == "KH"
    assert task.hints()[0].says.comparison.wrong == ("KH",)


def test_an_answer_is_marked_before_the_coach_has_its_reason():
    screen = Screen(ExercisePanel(Attempt(lead(best="A♠"))), IdleTimeRunner())
    screen.press("[data-action='play KH']", wait=False)
    assert screen.text(MESSAGE) == "Not quite." and screen.has("[data-poll]")
    screen.settle()
    assert "K♥" in screen.text(MESSAGE)


def test_the_exercise_goes_on_when_the_coach_fails(monkeypatch):
    monkeypatch.setattr(comparison, "_compared", lambda _comparison: 1 / 0)
    screen = Screen(ExercisePanel(Attempt(lead(best="A♠"))), IdleTimeRunner())
    screen.act("play KH")
    assert "could not work out" in screen.text(MESSAGE)
    screen.whole_hint()
    assert "Play A♠" in screen.text(MESSAGE)
    screen.act("play AS")
    assert screen.has("[data-solved]") and not screen.has("[data-role=error]")


@pytest.mark.parametrize("kind", [DrillPanel, OneTryPanel])
def test_a_drill_plays_a_wrong_answer_out(kind):
    panel = kind(Attempt(lead()))
    screen = Screen(panel)
    assert not panel.show_me_button()
    screen.act("play KH")
    best = panel.attempt.task.right[0]
    assert f"{best}/play KH" in panel.show_me_button()
    screen.send({"do": "show_me", "value": f"{best}/play KH"})
    while "data-poll" in (dialog := panel.dialog()):
        pass
    assert "line-results" in dialog
    screen.send({"do": "show_me", "value": "close"})
    assert not panel.dialog()


def test_the_final_check_names_both_moves_once():
    task = lead()
    screen = Screen(OneTryPanel(Attempt(task), hints=False))
    screen.act("play KH")
    reason = advising.compare(task.view, task.right[0], parse_action("play KH")).reason
    expected = texts_in_words(task, reason)[0].replace("\ufe0e", "")
    assert screen.text(MESSAGE) == f"Not quite. {expected}"


def test_no_hint_and_no_answer_in_a_shipped_lesson_loads_the_coach():
    script = """
import sys
from thousand.teaching.attempt import ANSWER, HINT, Attempt
from thousand.teaching.course import shipped_course
from thousand.ui.course.exercises.panel import ExercisePanel

course, drawn = shipped_course(), 0
for step in (step for name in course.openings for step in course.lesson(name).steps):
    attempts = [Attempt(step.task)] if hasattr(step.task, "comparison_for") else []
    for attempt in attempts:
        open_ = (str(answer) for answer in step.task.offered if answer not in attempt.accepted)
        tried = [attempt.after(ANSWER, answer) for answer in open_]
        attempts += [each for each in tried if each.verdict.remains and not attempt.accepted][:2]
        for _hint in range(4):
            tried.append(attempt := attempt.after(HINT))
        for each in tried:
            assert "data-poll" not in ExercisePanel(each).render(), step.id
            drawn += 1
assert drawn > 500 and not {"numpy", "numba"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[2], check=True)
