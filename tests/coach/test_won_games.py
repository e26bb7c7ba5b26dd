"""Near the end of a game, the coach plays to win it and not for points past the target."""

import pytest

from thousand import Rules, coach
from thousand.coach.grading import FAULTS
from thousand.coach.worth import stakes_at
from thousand.coach.worth import worth as worth_of
from thousand.engine.standing import opening
from thousand.positions import Position

SURE = "AH 10H KH QH AD 10D AC"


def naming(rules, total, bid):
    """A declarer with every trick and the hearts, who has to name the contract."""
    calls = "pass, pass" if rules == "polish-kurnik" else f"bid {bid}, pass, pass"
    moves = f"{calls}, give 9S 1, give 9C 2"
    start = Position(SURE, talon="AS 9S 9C", moves=moves, rules=rules, totals=(total, 300, 300))
    return start.game.view(0)


@pytest.mark.parametrize(
    ("rules", "total", "enough"),
    [("polish-kurnik", 900, 100), ("polish-kurnik", 870, 130), ("russian", 870, 130)],
)
def test_the_lowest_contract_that_wins_the_game_is_advised(rules, total, enough):
    view = naming(rules, total, 100)
    advice = coach.advise(view)
    assert str(advice.best) == f"contract {enough}" and advice.options[0].win_chance > 0.99


@pytest.mark.parametrize("rules", ["polish-kurnik", "russian"])
@pytest.mark.parametrize("total", [800, 840, 870])
def test_a_move_that_wins_the_game_as_often_is_never_faulted(rules, total):
    view = naming(rules, total, 100)
    best, *others = coach.advise(view).options
    assert best.win_chance > 0.9
    for option in others:
        label = coach.grade(view, option.action).label
        assert label not in FAULTS or option.win_chance < best.win_chance
    assert coach.grade(view, "contract 100").label in FAULTS


def test_a_won_game_has_one_worth_which_no_other_result_reaches():
    rules = Rules.load("polish-kurnik")
    before = opening(rules, (900, 300, 300))

    def worth(*totals, winners=()):
        accounts = [a._replace(total=t) for a, t in zip(before.accounts, totals, strict=True)]
        after = before._replace(accounts=tuple(accounts), winners=winners)
        return worth_of(rules, before, after, 0)

    assert worth(1000, 400, 400, winners=(0,)) == worth(1200, 300, 300, winners=(0,))
    assert worth(1000, 400, 400, winners=(0,)) > worth(990, 0, 0) > worth(900, 300, 300)


def test_late_in_a_game_a_value_is_the_change_in_the_chance_of_winning():
    view = naming("polish-kurnik", 700, 100)
    stakes, options = stakes_at(view.rules, view.standing), coach.advise(view).options
    assert len({option.value for option in options}) > 5
    for option in options:
        change = option.win_chance - stakes.chances[0]
        assert option.value == pytest.approx(change / stakes.rates[0], abs=3)


def test_a_hopeless_contract_is_failed_on_purpose_to_reach_the_dump_truck():
    hand, moves = "10H JD QC 9C AS JS 9S", "bid 120, pass, pass, give JH 1, give JS 2"
    start = Position(hand, talon="9H AD JH", totals=(-205, 365, 130))
    assert str(coach.advise(start).best) == "bid 120" and "-555" in str(coach.advise(start).why)
    advice = coach.advise(start.then(moves))
    assert str(advice.best) == "contract 350" and "on purpose" in str(advice.why)


def test_a_lost_contract_is_raised_to_miss_the_dump_truck():
    moves = "bid 100, pass, pass, give 9H 1, give QS 2"
    start = Position("AH AD QD 9D 10C AS QS", talon="KC 9H JC", moves=moves, totals=(655, 130, 15))
    advice = coach.advise(start)
    assert str(advice.best) == "contract 105" and "555" in str(advice.why)


def test_a_rival_is_outbid_on_a_poor_hand_only_when_that_stops_a_win():
    def advice_against(total):
        standing = {"totals": (600, 300, total), "dealer": 0}
        hand, moves = "KS QS JH 9H JC 9C 9D", "bid 120"
        return coach.advise(Position(hand, rules="russian-common", moves=moves, **standing))

    assert str(advice_against(300).best) == "pass"
    assert advice_against(880).best.verb == "bid" and "winning" in str(advice_against(880).why)
