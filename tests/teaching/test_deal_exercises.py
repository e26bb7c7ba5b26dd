"""Exercises that are set in a deal, or on the score sheet. The answers follow from the rules."""

from math import comb

import pytest

from tests.support.screen import Screen
from thousand import Rules
from thousand.lesson import (
    Bars,
    Count,
    CountMarriages,
    CountOut,
    Decide,
    Ending,
    Give,
    PickLegal,
    PickMarriages,
    PickMasters,
    Position,
    Race,
    Result,
    ScoreLine,
    WhichTrump,
    WhoDeclares,
    WhoHolds,
    talon_chance,
)
from thousand.teaching.attempt import ANSWER, Attempt
from thousand.text import words
from thousand.ui.course.exercises.board import texts_in_words
from thousand.ui.course.exercises.panel import ExercisePanel

HAND = "K♥ Q♥ A♠ 10♠ 9♣ J♦ 9♦"
TAKEN = Position(HAND, "K♦ Q♦ A♦ 9♠ J♠ 9♥ J♣", talon="A♥ J♥ Q♣", moves="bid 100, pass, pass")
TWO_TRICKS = TAKEN.then("give 9♣ 1, give 9♦ 2, contract 150, A♠ 9♠ Q♠ / A♥ 9♥ 10♥")
MARRIED = TWO_TRICKS.then("marry Q♥, J♣ 9♦")
ENDING = ("K♥ Q♥ A♠ 9♣", "A♥ 10♠ J♣ 9♦", "9♥ K♠ A♣ A♦")


def reply(task, *answers):
    attempt = Attempt(task)
    for answer in answers:
        attempt = attempt.after(ANSWER, answer)
    return attempt.verdict.right, " ".join(texts_in_words(task, *attempt.verdict.says))


def test_a_forbidden_bid_names_its_rule():
    position = Position(HAND, dealer=0, moves="bid 100, bid 105")
    task = Decide(position, goal="lowest", among="bid 105, bid 110, bid 112, bid 115", ask="?")
    assert task.solution() == ["bid 110"]
    assert reply(task, "bid 112") == (False, "112 is not a multiple of 5.")
    assert "not the lowest" in reply(task, "bid 115")[1]
    with pytest.raises(ValueError, match="not one of the choices"):
        reply(task, "bid 120")


def test_either_card_announces_and_the_lesson_says_which_it_goes_on_with():
    task = Decide(TWO_TRICKS, goal="marriage", goes_on="marry Q♥", why="Yes.", ask="?")
    assert reply(task, "marry QH") == (True, "Yes.")
    assert reply(task, "marry KH")[1].endswith("goes on with “Marry with Q♥”. Yes.")
    assert reply(task, "play KH") == (False, "That announces no marriage.")


def test_a_key_that_the_coach_disagrees_with_is_reported():
    Decide(Position("K♥ Q♥ A♥ 10♥ A♠ 10♠ A♣"), ask="?").check_key()
    with pytest.raises(ValueError, match="“best” is “pass”, but the right answers are “bid 1"):
        Decide(Position("K♥ Q♥ A♥ 10♥ A♠ 10♠ A♣"), best="pass", ask="?").check_key()


def test_gifts_are_judged_as_a_pair():
    task = Give(TAKEN, best="9♣ Q♣, 9♦ J♦", write_off=True, ask="?")
    assert reply(task, "QC", "9C")[0] and reply(task, "9D", "JD")[0]
    assert "not along with 9♣" in reply(task, "9C", "9D")[1]
    assert "too late" in reply(task, "9C", "write-off")[1]
    assert "half of a marriage" in reply(Give(TAKEN, goal="keep-marriages", ask="?"), "KH")[1]
    assert Give(TAKEN, goal="cheapest", ask="?").solution() == ["9C", "9D"]


def test_a_wrong_move_in_an_ending_is_played_out():
    task = Ending(*ENDING, ask="?")
    screen = Screen(ExercisePanel(Attempt(task)))
    screen.act("play 9C")
    assert "hold you to 25 points in all, and you need 140" in screen.text("[data-role=message]")
    assert len(screen.page.select("[data-role=played-out] td")) == 12
    assert screen.values("[data-card]", "data-card") == ["KH", "QH", "9C", "AS"]


def test_an_ending_knows_who_may_announce():
    assert "marry KH" in Ending(*ENDING, ask="?").offered(())
    assert "marry KH" not in Ending(*ENDING, won=False, ask="?").offered(())
    assert "marry KH" in Ending(*ENDING, won=False, rules="polish-kurnik", ask="?").offered(())


@pytest.mark.parametrize(
    ("task", "answers"),
    [
        (WhoDeclares(Position(moves="pass, pass"), ask="?"), ["Clara"]),
        (WhoDeclares(Position(moves="pass, pass", rules="russian-common"), ask="?"), ["You"]),
        (WhichTrump(TWO_TRICKS, ask="?"), ["none"]),
        (WhichTrump(MARRIED, ask="?"), ["♥"]),
        (WhoHolds(MARRIED, card="9♣", ask="?"), ["Boris"]),
        (WhoHolds(MARRIED, card="A♦", ask="?"), ["unknown"]),
        (PickLegal(hand="A♠ K♥ J♥", trick="A♣ Q♥", trump="♥", ask="?"), ["KH"]),
        (PickMarriages(hand="K♠ Q♥ K♥ Q♦", ask="?"), ["KH", "QH"]),
        (PickMasters(hand="10♠ K♠ K♥", gone="A♠ A♥", ask="?"), ["10S", "KS"]),
        (Count(cards="A♥ K♥ Q♥", rounded=True, ask="?"), ["20"]),
        (CountMarriages(hand="K♠ Q♠ K♦ Q♦ K♥", ask="?"), ["120"]),
        (CountOut(suit="♠", hand="K♠ A♥", gone="A♠ 9♠", ask="?"), ["3"]),
        (ScoreLine(Result(120, (118, 2, None)), ask="?"), ["120"]),
        (ScoreLine(Result(120, (118, 2, None)), rules="russian-common", ask="?"), ["-120"]),
        (ScoreLine(Result(105), seat=1, ask="?"), ["55"]),
        (ScoreLine(Result(100, (120, None, None)), seat=1, bolts=(0, 2, 0), ask="?"), ["-120"]),
        (
            ScoreLine(
                Result(100, (100, 10, 10)), totals=(880, 0, 0), tries_used=2, asks="total", ask="?"
            ),
            ["760"],
        ),
    ],
)
def test_the_answer_is_worked_out(task, answers):
    assert task.solution() == answers
    assert not Screen(ExercisePanel(Attempt(task))).has("[data-role=error]")


def test_a_blind_bid_is_shown_among_the_calls():
    rules = Rules.load("russian").changed({"auction.blind": {"win": 2, "loss": 2}})
    position = Position(moves="blind 120, pass, pass", rules=rules)
    screen = Screen(ExercisePanel(Attempt(WhoDeclares(position, ask="?"))))
    assert [call.text for call in screen.page.select(".tk-says")] == ["120 blind", "Pass", "Pass"]


def test_a_loss_can_be_typed_on_a_pad_with_no_minus():
    screen = Screen(ExercisePanel(Attempt(ScoreLine(Result(120, (60, 30, 30)), ask="?"))))
    screen.press("form", "120")
    assert "won or lost" in screen.text("[data-role=message]")
    screen.press("[data-do=sign][data-value='-']")
    screen.press("form", "120")
    assert screen.has("[data-solved]") and "failed, with only 60" in screen.text(".tk-slip")


def test_a_hidden_card_is_not_on_the_page():
    html = Screen(ExercisePanel(Attempt(WhoHolds(MARRIED, card="A♦", ask="?")))).html
    assert not any(text in html for text in ("KD", "K♦", "king of diamonds"))


def test_figures_are_computed():
    chance = talon_chance("K♥ K♠ A♠ 10♠ 9♣ J♦ 9♦", "Q♥ Q♠")
    assert chance == pytest.approx(1 - comb(15, 3) / comb(17, 3))
    assert Bars("", {"Two": chance}, percent=True).bars == {"Two": 33}
    race = Race("", [Result(120, (120, None, None))] * 2, totals=(800, 0, 0))
    assert race.totals[0] == [800, 880, 1000]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Position(HAND, moves="bid 95"), "move “bid 95”: The lowest bid is 100"),
        (lambda: Position(HAND, "K♥"), "dealt twice"),
        (lambda: Position(bolts=(1,)), "each of the 3 seats"),
        (lambda: Position(bolt=(1, 0, 0)), "“bolt” is not an argument"),
        (lambda: Decide(Position(moves="pass"), ask="?"), "learner's turn"),
        (lambda: Decide(TAKEN, ask="?"), "use “Give”"),
        (lambda: Give(TWO_TRICKS, ask="?"), "just taken the talon"),
        (lambda: Ending("A♥", "K♥ Q♥", "9♥", ask="?"), "a card for every trick"),
        (lambda: Ending(*ENDING, need=200, ask="?"), "the declarer takes 140"),
        (lambda: ScoreLine(Result(100, (50, 50, 50)), ask="?"), "add up to 120, not 150"),
    ],
)
def test_an_exercise_that_cannot_be_right_is_refused(make, cause):
    with pytest.raises(ValueError, match=cause):
        make()


def test_a_hint_puts_a_named_bid_into_words():
    rules = Rules.load().changed({"auction.open_hand": 200})
    task = Decide(Position(HAND, rules=rules), goal="legal", among="bid open-hand", ask="?")
    assert words.say(task.hints()[-1].says) == "Bid open hand."
