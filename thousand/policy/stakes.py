"""What to play for: raising the contract, taking it over, contra and redouble."""

from __future__ import annotations

from thousand.engine.actions import PASS, Action
from thousand.engine.cards import Suit
from thousand.engine.marriages import ACES, CARDS_OF, value_of
from thousand.engine.phases.stakes import CONTRA, REDOUBLE
from thousand.engine.phases.talon import REBUY
from thousand.engine.view import View
from thousand.policy import result_value
from thousand.policy.forecast import appraiser
from thousand.policy.outlook import outlook_before_talon, outlook_of_hand
from thousand.policy.sides import contract_of

WORTH_A_REBUY = 0.7
WORTH_A_REDOUBLE = 0.85


def name_the_contract(view: View) -> Action:
    outlook = outlook_of_hand(view, view.hand, banked=view.points(view.seat))
    numbers = [action.number for action in view.actions]
    if view.rules.scoring.actual_points and not result_value.barrel_gap(view):
        return view.actions[0]
    chances = {number: outlook.chance(number) for number in numbers}
    numbers[1:] = [number for number in numbers[1:] if chances[number]]
    best = max(
        numbers, key=lambda number: result_value.expected_worth(view, number, chances[number])
    )
    return Action("contract", None, best)


def rebuy_or_pass(view: View) -> Action:
    outlook, bid = outlook_before_talon(view), view.rules.talon.rebuy or 0
    return REBUY if outlook.chance(bid) >= WORTH_A_REBUY else PASS


def multiply_or_pass(view: View) -> Action:
    return _redouble(view) if REDOUBLE in view.actions else _contra(view)


def _contra(view: View) -> Action:
    """Call contra if the points left for the declarer fall short of the contract.

    Those are the other card points, and the marriages that this hand does not rule out.
    """
    contract, rules = contract_of(view), view.rules
    names = [*Suit, ACES] if rules.marriages.aces else [*Suit]
    unblocked = [name for name in names if not view.hand.where(CARDS_OF[name].__contains__)]
    bonuses = sum(value_of(name, rules, golden=view.golden) for name in unblocked)
    bonuses += rules.scoring.last_trick or 0
    most = rules.cards.total - appraiser(view).of(view.hand).least + bonuses
    raised = contract.value > contract.bid
    short = 5 * round(most / 5) < contract.value
    return CONTRA if short and not raised and not contract.named else PASS


def _redouble(view: View) -> Action:
    contract = contract_of(view)
    if contract.named:
        return PASS
    outlook = outlook_of_hand(view, view.hand, banked=view.points(view.seat))
    return REDOUBLE if outlook.chance(contract.value) >= WORTH_A_REDOUBLE else PASS
