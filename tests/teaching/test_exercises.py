import pytest

from thousand.lesson import Count, Exercise, Order, PickSuit, PickWinner
from thousand.teaching.attempt import ANSWER, HINT, Attempt
from thousand.text import words


def reply(task, answer):
    verdict = Attempt(task).after(ANSWER, answer).verdict
    said = (text if isinstance(text, str) else words.say(text) for text in verdict.says)
    return verdict.right, " ".join(said)


def test_the_engine_decides_and_every_equally_good_card_is_right():
    task = Exercise(hand="A♥ 10♥ 9♥ Q♠", trick="K♥", ask="?")
    assert [reply(task, card)[0] for card in ("AH", "10H", "9H", "QS")] == [1, 1, 0, 0]
    assert reply(task, "9H")[1] == "You must beat K♥ when you can. Play A♥ or 10♥."
    relaxed = Exercise(hand="A♥ 9♥", trick="K♥", ask="?", rules="russian-common")
    assert reply(relaxed, "9H")[0]


def test_an_authors_reply_comes_before_the_rule():
    task = Exercise(hand="A♥ 9♥", trick="K♥", ask="?", if_played={"9♥": "Too low."})
    assert reply(task, "9H") == (False, "Too low. You must beat K♥ when you can. Play A♥.")


@pytest.mark.parametrize("trump", ["♠", "S", "spades"])
def test_a_trump_wins(trump):
    task = PickWinner(trick="A♥ 9♠ A♦", trump=trump, ask="?")
    assert reply(task, "AH") == (False, "9♠ is a trump, so it beats A♥.")
    assert reply(task, "9S") == (True, "9♠ is the highest trump in the trick.")


def test_hints_follow_the_learner_through_an_ordering():
    attempt = Attempt(Order(cards="K♦ A♦ 10♦", ask="?")).after(ANSWER, "AD")
    for _hint in range(5):
        attempt = attempt.after(HINT)
    assert words.say(attempt.hint.says) == "Tap 10♦. No card left here beats 10♦."
    assert attempt.after(ANSWER, "10D").after(ANSWER, "KD").solved


@pytest.mark.parametrize(
    ("kind", "given", "cause"),
    [
        (Exercise, {"hand": "7♥"}, "not a card"),
        (Exercise, {"hand": ""}, "at least one card"),
        (Exercise, {"hand": "A♥", "trick": "A♥"}, "twice"),
        (Exercise, {"hand": "A♥", "trick": "9♥ J♥ Q♥"}, "too many cards"),
        (Exercise, {"hand": "A♥", "goal": "glory"}, "must be one of"),
        (Exercise, {"hand": "A♥", "trick": "9♥", "goal": "win"}, "last to play"),
        (Exercise, {"hand": "J♥", "trick": "9♥ K♥", "goal": "win"}, "reaches the goal"),
        (Exercise, {"hand": "A♥", "if_played": {"A♥": "No."}}, "not a wrong answer"),
        (Order, {"cards": "A♥ K♠"}, "one suit"),
        (PickSuit, {"cards": "A♥", "suit": "♣"}, "no card of that suit"),
        (PickWinner, {"trick": "A♥ K♥"}, "each of the 3 players"),
        (Count, {"cards": "A♥", "if_answered": {11: "No."}}, "not a wrong answer"),
        (Count, {"cards": "A♥", "hints": ["a", "b", "c"]}, "computed"),
    ],
)
def test_an_exercise_that_cannot_be_right_is_refused(kind, given, cause):
    with pytest.raises(ValueError, match=cause):
        kind(ask="?", **given)
