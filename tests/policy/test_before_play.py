import pytest

from tests.policy.hands import holding
from tests.support.tables import WON_AUCTION, dealt, play, rules_of
from thousand import Game, Rules
from thousand.policy import suggest
from thousand.text.phrases import Problem

STRONG = "AH 10H KH QH 9H AS 9C"
FAIR = "AH 10H AD AS JC 9C 9D"
HOPELESS = "JH 9H JD QD JC 9C KS"
BLANKS = "9D 9S JS"


def advice(game):
    return str(suggest(game.view(game.turn)))


def until(game, phase):
    while game.view(game.turn).phase != phase:
        game = game.play(suggest(game.view(game.turn)))
    return game


def test_a_seat_that_is_not_to_act_is_told_so():
    with pytest.raises(Problem, match="not your turn"):
        suggest(dealt().view(1))


@pytest.mark.parametrize(
    ("hand", "table", "expected"),
    [
        (STRONG, "russian", "bid 120"),
        (STRONG, {"auction.cap": None}, "bid 100"),
        (HOPELESS, "russian", "pass"),
        (STRONG, "polish", "bid 120"),
        (STRONG, {"auction.blind": {"win": 2, "loss": 2}}, "look"),
        ("AS 10S KS QS 9S AH 9C", {"auction.open_hand": 200}, "bid open-hand"),
        ("AH 10H KH QH JH 9H AS", {"auction.slam": 400}, "bid 120"),
        (
            "AH 10H AD 10D AC 10C",
            {"auction.slam": 240, "table.layout": "four-no-talon"},
            "bid slam",
        ),
        ("9H JH 9D JD 9C JC 9S", {"auction.mizere": 120}, "bid mizere"),
        (HOPELESS, {"auction.mizere": 120}, "pass"),
        ("9H 9D 9C 9S JH JD QC", {"deal.four_nines": "optional"}, "redeal"),
        ("9H 9D 9C 9S KH QH AC", {"deal.four_nines": "optional"}, "keep"),
    ],
)
def test_first_word(hand, table, expected):
    assert advice(holding(hand, table)) == expected


@pytest.mark.parametrize("table", ["russian-common", "ukrainian-lviv"])
@pytest.mark.parametrize(
    ("hand", "expected"),
    [
        ("QH JH JD 9D AC KC QC", "bid 105"),
        ("KH QH 9H JD 10C JC 9S", "bid 105"),
        ("KD QD JD 9H 10C JC KS", "bid 105"),
        ("AH 10H KH 9H AD 10D AC", "bid 105"),
        ("KS QS JH 9H JD 9C JC", "pass"),
        ("KH 9H QD JD KC AS 9S", "pass"),
    ],
)
def test_overcalls_on_a_marriage_with_an_entry_a_dear_one_or_many_masters(table, hand, expected):
    assert advice(holding(hand, table, seat=1)) == expected


def test_competes_a_step_or_two_and_stops_at_its_limit():
    hand = "AH 10H JD KC QC 9C 9S"
    assert advice(holding(hand, "russian-common", "bid 105, bid 110")) == "bid 115"
    assert advice(holding(hand, "russian-common", "bid 115, bid 120")) == "pass"


def test_a_marriage_with_no_entry_opens_but_does_not_compete():
    hand = "KD QD JD 9H 10C JC KS"
    assert advice(holding(hand, "russian")) == "bid 100"
    assert advice(holding(hand, "russian", "bid 100", seat=1)) == "pass"


def test_bids_on_less_with_a_bomba_to_fall_back_on():
    hand = "AH 10H AD AS KC JD QS"
    assert advice(holding(hand, "polish-kurnik", seat=1)) == "bid 110"
    without = Rules.load("polish-kurnik").changed({"talon.write_off": "half"})
    assert advice(holding(hand, without, seat=1)) == "pass"


def test_on_the_barrel_goes_straight_for_the_contract_that_wins():
    assert advice(holding(FAIR, totals=(880, 0, 0))) == "bid 120"


def test_on_the_barrel_a_blind_minimum_is_enough():
    game = holding(FAIR, {"auction.blind": {"win": 2, "loss": 2}}, totals=(880, 0, 0))
    assert advice(game) == "blind 100"


def test_waits_on_a_barrel_where_a_failure_is_a_fall():
    game = holding(HOPELESS, "russian-common", seat=1, totals=(0, 880, 0))
    assert advice(game) == "pass"


def test_a_locked_player_bids_on_less():
    hand, table = "AH 10H AD AS KC JD 9S", {"game.lock": 800}
    assert advice(holding(hand, table)) == "pass"
    assert advice(holding(hand, table, totals=(810, 0, 0))) == "bid 100"


def test_does_not_outbid_a_partner():
    game = holding("AH 10H AD AS KC QD", "four-player-a", "bid 100, pass", seat=2)
    assert advice(game) == "pass"


def test_comes_back_into_the_auction_with_a_good_hand():
    game = holding(STRONG, {"auction.re_entry": True}, "pass, bid 100, pass")
    assert advice(game) == "bid 120"


@pytest.mark.parametrize(("hand", "action"), [(STRONG, "keep"), (HOPELESS, "redeal")])
def test_a_poor_talon_is_thrown_in_only_with_a_poor_hand(hand, action):
    game = holding(hand, {"talon.two_nines": "any"}, WON_AUCTION, talon=BLANKS)
    assert advice(game) == action


def test_concedes_only_when_playing_costs_more():
    table = {"auction.forced": "forehand", "auction.concession": "equal"}
    assert advice(holding(FAIR, table, "pass, pass")) == "keep"
    harsh = {**table, "scoring.failed_contract_to": "each"}
    assert advice(holding(HOPELESS, harsh, "pass, pass")) == "concede"


@pytest.mark.parametrize(
    ("table", "totals", "expected"),
    [
        ("russian", None, "write-off"),
        ({"talon.write_off": "bomba"}, None, "write-off"),
        ({"talon.buyback": 50}, (200, 0, 0), "buyback"),
        ({"barrel.exit": "own-contract"}, (880, 0, 0), "write-off"),
    ],
)
def test_gives_up_a_hopeless_contract(table, totals, expected):
    assert advice(holding(HOPELESS, table, WON_AUCTION, talon=BLANKS, totals=totals)) == expected


def test_plays_on_when_failing_costs_nothing():
    game = holding(HOPELESS, "russian", WON_AUCTION, talon=BLANKS, totals=(880, 0, 0))
    assert advice(game).startswith("give")


def kept(game, phase="contract"):
    return set(until(game, phase).deal.hands[0])


def test_gifts_spare_the_marriage_and_the_winners():
    hand = kept(holding(STRONG, "russian", WON_AUCTION, talon="JC JD 9S"))
    assert hand >= {"AH", "10H", "KH", "QH", "9H", "AS"}


def test_gifts_do_not_hand_over_half_a_marriage():
    assert "QH" in kept(holding("AS 10S KS QS AC QH JD", "russian", WON_AUCTION, talon="9D JC 9S"))


def test_a_discard_that_counts_banks_a_bare_ten():
    game = holding("AH 10H KH QH 9H AS 10C", "two-player-b", "bid 100, pass", talon="9D 9S JS")
    assert until(game, "contract").deal.discards == ("10C",)


def test_a_mizere_gives_away_its_dangerous_cards():
    hand, table = "9H JH 9D JD 9C JC 9S", {"auction.mizere": 120}
    game = holding(hand, table, "bid mizere, pass, pass", talon="AS 10C QH")
    assert kept(game, "play") == {*hand.split(), "QH"}


def test_takes_the_better_of_two_shown_talons():
    table = {"table.layout": "two-talons", "talon.flip_after_first_round": True}
    hand = "AH 10H KH 9H AS 10S 9C JC 9D JD"
    game = holding(hand, table, "bid 100, bid 105, bid 110, pass", talon="9S JS / QH AD")
    assert advice(game) == "take 1"
    game = holding(hand, table, "bid 100, pass", talon="9S JS / QH AD")
    assert advice(game) == "take 0"


def naming(table="russian", totals=None):
    game = holding(STRONG, table, WON_AUCTION, talon="AC 10S 9D", totals=totals)
    return until(game, "contract")


def test_raises_to_what_it_can_make():
    assert 180 <= int(advice(naming()).split()[1]) <= 220


def test_raises_no_further_than_is_useful():
    assert advice(naming(totals=(880, 0, 0))) == "contract 120"
    assert advice(naming(totals=(760, 0, 0))) == "contract 120"
    assert advice(naming({"scoring.actual_points": True})) == "contract 100"


def test_steers_clear_of_the_dump_truck():
    usual = int(advice(naming()).split()[1])
    steered = int(advice(naming(totals=(555 - usual, 0, 0))).split()[1])
    assert steered < usual


@pytest.mark.parametrize(("hand", "action"), [("AH 10H KH QH AD KD QD", "rebuy"), (FAIR, "pass")])
def test_rebuy(hand, action):
    game = holding(hand, {"talon.rebuy": 240}, WON_AUCTION, seat=1, talon="10D AC 10C")
    assert advice(game) == action


def test_contra_needs_top_cards_and_every_marriage_blocked():
    table = {"auction.contra": {"times": 2, "redouble": 2}, "talon.write_off": "off"}
    game = until(holding("AH AD AC KH QD KC QS", table, WON_AUCTION, seat=1), "contra")
    assert advice(game) == "contra"
    assert advice(game.play("contra")) == "pass"
    game = play(naming(table), "contract 100")
    assert advice(game) == "pass"
    assert advice(game.play("contra")) == "redouble"


def test_the_advice_ignores_the_name_of_the_rules():
    rules = rules_of("polish-kurnik")
    renamed = rules.model_copy(update={"name": "russian"})
    for seed in range(5):
        assert advice(Game.new(rules, seed)) == advice(Game.new(renamed, seed))
