"""Near the end of a game, the coach plays to win it and not for points past the target."""

import pytest

from thousand import Rules, coach
from thousand.coach.grading import FAULTS
from thousand.coach.worth import leads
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
    assert str(advice.best) == f"contract {enough}" and advice.options[0].wins_now > 0.99


@pytest.mark.parametrize("rules", ["polish-kurnik", "russian"])
@pytest.mark.parametrize("total", [800, 840, 870])
def test_a_move_that_wins_the_game_as_often_is_never_faulted(rules, total):
    view = naming(rules, total, 100)
    best, *others = coach.advise(view).options
    assert best.wins_now > 0.5
    for option in others:
        label = coach.grade(view, option.action).label
        assert label not in FAULTS or option.wins_now < best.wins_now
    assert coach.grade(view, "contract 100").label in FAULTS


def test_a_won_game_has_one_worth_which_no_other_result_reaches():
    rules = Rules.load("polish-kurnik")
    before = opening(rules, (900, 300, 300))

    def worth(*totals, winners=()):
        accounts = [a._replace(total=t) for a, t in zip(before.accounts, totals, strict=True)]
        return leads(rules, before, before._replace(accounts=tuple(accounts), winners=winners))[0]

    assert worth(1000, 400, 400, winners=(0,)) == worth(1200, 300, 300, winners=(0,))
    assert worth(1000, 400, 400, winners=(0,)) > worth(990, -500, -500) > worth(900, 300, 300)
