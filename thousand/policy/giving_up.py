"""Giving up a contract, when that leaves the declarer better placed than playing it."""

from __future__ import annotations

from thousand.engine.actions import KEEP, WRITE_OFF, Action
from thousand.engine.cards import DECK, Cards, Suit
from thousand.engine.marriages import CARDS_OF, value_of
from thousand.engine.phases.exchange import BUYBACK
from thousand.engine.phases.stakes import CONCEDE
from thousand.engine.scoring.giving_up import BOMBA_WITH_FOUR, SIXTY
from thousand.engine.view import View
from thousand.policy import result_value
from thousand.policy.outlook import Outlook, outlook_before_talon
from thousand.policy.sides import contract_of, opponents

ANNOUNCED = 0.7
"""How often a defender who holds a marriage gets to announce it."""
FREE_BOMBA = 30
"""What the one free bomba is worth if it is saved for a worse hand."""
DOUBTFUL = 0.5


def give_up(view: View, outlook: Outlook) -> Action | None:
    """Write off or buy a redeal, whichever is cheaper, if either beats playing."""
    contract = contract_of(view)
    if contract.named or outlook.chance(contract.bid) >= DOUBTFUL or not _may_give_up(view):
        return None
    options = []
    if WRITE_OFF in view.actions and (writing_off := _worth_of_writing_off(view)) is not None:
        options.append((writing_off, WRITE_OFF))
    price = view.rules.talon.buyback or 0
    if BUYBACK in view.actions and result_value.total_after(view, -price) > 0:
        options.append((-price, BUYBACK))
    worth, best = max(options, key=lambda option: option[0], default=(0, None))
    return best if worth > _worth_of_playing(view, outlook) else None


def concede_or_keep(view: View) -> Action:
    outlook, bid = outlook_before_talon(view), contract_of(view).bid
    paid = bid if view.rules.auction.concession == "full" else bid / _opposing_sides(view)
    if (
        _may_give_up(view)
        and not result_value.barrel_gap(view)
        and -bid - paid > _worth_of_playing(view, outlook)
    ):
        return CONCEDE
    return KEEP


def _may_give_up(view: View) -> bool:
    """Whether giving up is worth considering.

    Far below zero a bot plays everything, or harsh rules would let a game sink for ever.
    """
    sinking = result_value.own_total(view) <= -view.rules.game.target
    return not sinking and not result_value.nothing_to_lose(view)


def _worth_of_playing(view: View, outlook: Outlook) -> float:
    """What playing is likely to gain on an opponent."""
    bid = contract_of(view).bid
    chance, to = outlook.chance(bid), view.rules.scoring.failed_contract_to
    paid = 0 if to == "nobody" else bid if to == "each" else bid / _opposing_sides(view)
    return (
        result_value.expected_worth(view, bid, chance)
        - _expected_defence(view, outlook)
        - (1 - chance) * paid
    )


def _worth_of_writing_off(view: View) -> float | None:
    """The worth of writing off, or `None` if it would bring a penalty or a fall from the barrel."""
    rules, bid = view.rules, contract_of(view).bid
    manner, penalty = rules.talon.write_off, rules.penalties.write_offs
    earlier = view.standing.of(view.seat).write_offs
    paid = {
        "half": bid / 2,
        "split": bid / _opposing_sides(view),
        "sixty": SIXTY,
        "first-free": SIXTY,
        "bomba": BOMBA_WITH_FOUR if rules.layout.seats == 4 else SIXTY,
    }.get(manner, 0)
    if result_value.barrel_gap(view):
        return None if result_value.is_last_try(view) else -paid
    if penalty and (earlier + 1) % penalty.every == 0:
        return None
    if manner == "first-free" and not earlier:
        return -paid - FREE_BOMBA
    if manner != "bomba":
        return -bid * result_value.stake(view) - paid
    return -paid if earlier else -FREE_BOMBA


def _opposing_sides(view: View) -> int:
    return len({view.standing.side(seat) for seat in opponents(view)})


def _expected_defence(view: View, outlook: Outlook) -> float:
    """What each opposing side is likely to score if the deal is played."""
    rules, hand = view.rules, Cards((*view.hand, *view.talon))
    each = view.hand_sizes[opponents(view)[0]] / (
        len(DECK) - rules.layout.hand - rules.layout.talon
    )
    together = min(1.0, len(opponents(view)) * each**2)
    unblocked = [suit for suit in Suit if not any(card in hand for card in CARDS_OF[suit])]
    marriages = ANNOUNCED * together * sum(value_of(suit, rules) for suit in unblocked)
    return (rules.cards.total - outlook.card_points + marriages) / _opposing_sides(view)
