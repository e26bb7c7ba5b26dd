import pytest

from tests.support.tables import GIFTS, WON_AUCTION, dealt, position
from thousand.policy import suggest

FIRST_LEAD = {"marriages.needs_trick": False}
PARTNERS = "four-player-a"


def advice(game):
    return str(suggest(game.view(game.turn)))


def opening(table, hand, others, talon="9S 9C 9D", actions=""):
    """Seat 0 declares with these eight cards: the talon's first, and seven more."""
    gifts = "give {1} 1, give {2} 2".format(*talon.split())
    moves = f"{WON_AUCTION}, {gifts}, contract 100, {actions}"
    return dealt(table, moves, hands=(hand, *others), talon=talon)


ONE_MARRIAGE = ("AC AD KH QH JH JS JC", ("AH 10H AS 10S KS QC JD", "9H QS 10C KC 10D KD QD"))
TWO_MARRIAGES = ("KH QH AS 10S KS QS JC", ("AH 10H JH AC 10C KC QC", "9H JS AD 10D KD QD JD"))


def test_wins_a_trick_cashes_the_side_ace_and_then_marries_with_the_queen():
    assert advice(opening("russian", *ONE_MARRIAGE)) == "play AD"
    first = "play AD, play JD, play 9D"
    assert advice(opening("russian", *ONE_MARRIAGE, actions=first)) == "play AC"
    both = f"{first}, play AC, play 9C, play KC"
    assert advice(opening("russian", *ONE_MARRIAGE, actions=both)) == "marry QH"


def test_of_two_marriages_the_one_that_keeps_the_lead_goes_first():
    hands = ("KH QH KS QS", "AH 9C 9D JD", "10H JC QC QD")
    game = position(FIRST_LEAD, hands)
    assert advice(game) == "marry QH"
    game = opening(FIRST_LEAD, *TWO_MARRIAGES)
    assert advice(game) == "marry QS"


def test_announces_from_hand():
    table = {**FIRST_LEAD, "marriages.announce": "from-hand"}
    assert advice(opening(table, *TWO_MARRIAGES)) == "announce H"


def test_before_play_the_longest_suit_is_announced_last():
    table = {**FIRST_LEAD, "marriages.announce": "before-play"}
    assert advice(opening(table, *TWO_MARRIAGES)) == "announce H"
    assert advice(opening(table, *TWO_MARRIAGES, actions="announce H")) == "announce S"


def test_four_aces_stay_together_until_a_ten_has_won_a_trick():
    hands = ("AH AD AC AS 10C JH JD", ("10H KH QH 9H KC QC JC", "10D KD QD 10S KS QS JS"))
    table = {"marriages.aces": {"points": 200, "sets_trump": False}}
    assert advice(opening(table, *hands)) == "play 10C"
    game = opening(table, *hands, actions="play 10C, play 9C, play 9D")
    assert advice(game).startswith("marry A")


@pytest.mark.parametrize(
    ("hand", "trump", "expected"),
    [
        ("AH 9H AS", "H", "play AH"),
        ("AS 9H 9D", None, "play AS"),
        ("10S KS 9D", None, "play KS"),
    ],
)
def test_leads(hand, trump, expected):
    assert advice(position("russian", (hand, "JH QC KC", "QH JC 9C"), trump=trump)) == expected


def test_a_defender_leads_the_suit_of_a_marriage_seen_in_the_talon():
    hands = ("AH 10H JH 9H 9C 9D JD", "AC 10C KC QH QD JC 9S", "AD 10D KD KH 10S AS QC")
    opening = f"{WON_AUCTION}, {GIFTS}, contract 100, play 9C, play AC, play QC"
    game = dealt("russian", f"{opening}, play 10C, play 9D, play 9H", hands=hands, talon="KS QS JS")
    game = game.play("play KC").play("play KH").play("play JH")
    game = game.play("play JC").play("play KD").play("play JD")
    assert advice(game) == "play 9S"


def test_keeps_the_guard_of_a_ten():
    game = position("russian", ("AH 9C JC", "10S 9S JD", "9H QC KC"), "play AH")
    assert advice(game) == "play JD"


def test_keeps_a_marriage_together():
    game = position("russian", ("AH 9C JC", "KS QS KD", "9H QC KC"), "play AH")
    assert advice(game) == "play KD"


def test_gives_points_to_the_other_defender_but_not_to_the_declarer():
    hands = ("QH 9C JC", "AH QC KC", "10S JD QD")
    assert advice(position("russian", hands, "play QH, play AH")) == "play 10S"
    game = position("russian", hands, "play QH, play AH", declarer=1)
    assert advice(game) == "play JD"


def test_gives_points_to_a_partner():
    hands = ("QH 9C", "AH QC", "9H JC", "10S JD")
    game = position(PARTNERS, hands, "play QH, play AH, play 9H")
    assert advice(game) == "play 10S"


def test_takes_the_lead_for_a_marriage():
    hands = ("JS 9C JC QC", "9S 9D JD QD", "AS QS KH QH")
    assert advice(position("russian", hands, "play JS, play 9S")) == "play QS"


def test_in_raspasy_sheds_the_highest_card_that_loses():
    table = {"auction.forced": "none", "deal.all_pass": "raspasy"}
    assert advice(dealt(table, "pass, pass, pass")) == "play 9D"
    game = dealt(table, "pass, pass, pass, play AH, play JH")
    assert advice(game) == "play AD"


def test_against_a_mizere_stays_under_the_declarer():
    table = {"auction.mizere": 120, "tricks.beat": "no"}
    game = dealt(table, f"bid mizere, pass, pass, {GIFTS}, play QS")
    assert advice(game) == "play 9S"
