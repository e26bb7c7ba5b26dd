"""Which cards may be played, why the others may not, and who wins the trick."""

import pytest

from tests.support.scripted import SCRIPTS, tricks
from tests.support.tables import play, playable, position, refusal
from thousand.text.words import say

NO_DUTIES = {"tricks.trump": "no", "tricks.overtrump": "no"}


def third_hand(changes, trump, trick, hand, declarer=0):
    return position(changes, [*trick.split(), hand], tricks(trick), trump=trump, declarer=declarer)


def check(game, allowed, refused):
    """`refused` has the rule against each other card of the hand."""
    assert playable(game) == set(allowed.split())
    assert set(game.view(game.turn).hand) == {*allowed.split(), *refused}
    for card, rule in refused.items():
        why = refusal(game, f"play {card}")
        assert (why.rule, set(why.reason.values["cards"])) == (rule, set(allowed.split()))


@pytest.mark.parametrize(
    ("trump", "trick", "allowed", "refused"),
    [
        (None, "AH JH", "KH 9H", {"AS": "follow-suit"}),
        (None, "QH JH", "AH KH", {"9H": "beat", "AS": "follow-suit"}),
        (None, "QH 10H", "AH", {"KH": "beat"}),
        (None, "KH AS", "10H", {"QH": "beat"}),
        (None, "QH JH", "AS 9D", {}),
        ("S", "QH JH", "9S AS", {"AD": "trump"}),
        ("S", "QH JH", "9H", {"AS": "follow-suit"}),
        ("S", "QH JH", "AD 9C", {}),
        ("S", "QH JS", "AH 9H", {"AS": "follow-suit"}),
        ("S", "QH QS", "AS KS", {"9S": "overtrump", "AD": "trump"}),
        ("S", "QH AS", "KS 9S", {"AD": "trump"}),
        ("S", "QS JS", "KS", {"9S": "beat"}),
    ],
)
def test_the_base_game(trump, trick, allowed, refused):
    check(third_hand({}, trump, trick, " ".join([allowed, *refused])), allowed, refused)


@pytest.mark.parametrize(
    ("changes", "trick", "allowed", "refused"),
    [
        ({"tricks.beat": "no"}, "QH JH", "AH 9H", {"AS": "follow-suit"}),
        ({"tricks.beat": "no"}, "QS JS", "AS 9S", {}),
        ({"tricks.beat": "highest"}, "QH JH", "AH", {"KH": "beat-with-highest", "9H": "beat"}),
        ({"tricks.beat": "highest"}, "AH JH", "KH 9H", {}),
        ({"tricks.beat": "highest"}, "QH JS", "AH KH", {}),
        ({"tricks.trump": "no"}, "QH JH", "9S AD", {}),
        ({"tricks.trump": "no"}, "QH QS", "AS AD", {"9S": "overtrump"}),
        ({"tricks.trump": "if-winning"}, "QH AS", "9S AD", {}),
        ({"tricks.trump": "if-winning"}, "QH JH", "9S", {"AD": "trump"}),
        ({"tricks.overtrump": "no"}, "QH QS", "AS 9S", {"AD": "trump"}),
        ({"tricks.overtrump": "highest"}, "QH JH", "AS", {"9S": "trump-with-highest"}),
        ({"tricks.overtrump": "highest"}, "QH AS", "KS", {"9S": "trump-with-highest"}),
        ({"cards.order": ["A", "K", "Q", "J", "10", "9"]}, "JH 9H", "KH", {"10H": "beat"}),
    ],
)
def test_house_rules_with_spades_as_trump(changes, trick, allowed, refused):
    check(third_hand(changes, "S", trick, " ".join([allowed, *refused])), allowed, refused)


def test_only_a_defender_is_excused_a_losing_trump():
    game = third_hand({"tricks.trump": "if-winning"}, "S", "QH AS", "9S AD", declarer=2)
    check(game, "9S", {"AD": "trump"})


def test_the_declarer_alone_must_be_overtrumped():
    table = NO_DUTIES | {"tricks.overtrump_declarer": True}
    refused = dict.fromkeys(("9S", "AD"), "overtrump-declarer")
    check(third_hand(table, "S", "QH QS", "AS 9S AD", declarer=1), "AS", refused)
    check(third_hand(table, "S", "QH QS", "AS 9S AD", declarer=0), "AS 9S AD", {})
    check(third_hand(table, "S", "QH JH", "AS 9S AD", declarer=0), "AS 9S AD", {})


def test_a_winning_partner_must_be_beaten_too():
    game = position("four-player-a", ["KH", "JH", "AH 9H", "QH"], tricks("KH JH"))
    check(game, "AH", {"9H": "beat"})


def test_the_lead_after_a_marriage_can_have_to_be_a_trump():
    hands = ["AC KH QH AD 9S", "9C 9H 9D JS QS", "JC JH JD KS AS"]
    opening = tricks("AC 9C JC / KH! 9H JH")
    game = position({"tricks.lead_trump_after_marriage": True}, hands, opening)
    check(game, "QH", {"AD": "lead-trump", "9S": "lead-trump"})
    check(play(game, tricks("QH JS KS")), "AD 9S", {})
    check(position({}, hands, opening), "QH AD 9S", {})


def test_any_card_will_do_while_the_stock_lasts_and_the_winner_draws_first():
    game = SCRIPTS["two-player-a"].game("two-player-a", 1)
    assert (game.view(1).trump, game.view(1).stock_card) == ("C", "JC")
    assert len(playable(game.play("play 9D"))) == 9
    game = play(game, tricks("9D AD"))
    assert ("KS" in game.view(1).hand, "KD" in game.view(0).hand) == (True, True)
    assert playable(play(game, tricks("AC 9C / 10C AS / JH"))) == {"AH", "10H", "KH", "QH"}


def test_a_refusal_says_what_would_do():
    why = refusal(third_hand({}, None, "QH JH", "AH KH 9H"), "play 9H")
    assert say(why.reason) == "You must beat Q♥ when you can. Play A♥ or K♥."


def test_a_card_that_is_not_held_is_refused():
    assert refusal(third_hand({}, None, "QH JH", "AH"), "play KH").rule == "not-held"


@pytest.mark.parametrize(
    ("trump", "trick", "winner"),
    [
        (None, "KH 10H QH", 1),
        (None, "10H KH AH", 2),
        (None, "9H AS AD", 0),
        ("S", "AH 9S 10H", 1),
        ("S", "AH 9S JS", 2),
        ("S", "9S AH AD", 0),
    ],
)
def test_the_winner_of_a_trick_leads_the_next(trump, trick, winner):
    hands = [f"{a} {b}" for a, b in zip(trick.split(), ("9C", "JC", "QC"), strict=True)]
    assert position({}, hands, tricks(trick), trump=trump).turn == winner
