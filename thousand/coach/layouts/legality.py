"""Ruling out hands that could not legally have done what they did before the first lead."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from thousand.coach.bits import Flags, Masks, cards_of, mask_of
from thousand.coach.layouts.histories import Histories, exchange_begun
from thousand.engine.actions import KEEP
from thousand.engine.cards import DECK, Cards
from thousand.engine.marriages import ceiling, marriages_in
from thousand.engine.phases.redeals import hand_grounds, talon_grounds
from thousand.engine.view import View
from thousand.rules import Rules

_ALL = mask_of(DECK)
_MARRYING = mask_of(card for card in DECK if card.rank in "AKQ")
_NINES_AND_JACKS = mask_of(card for card in DECK if card.rank in "9J")
_AFTER_THE_OFFERS = ("contra", "announcing", "play")


def _hands_passing(hands: Masks, relevant: int, test: Callable[[Cards], object]) -> Flags:
    """For each hand, whether it passes one of the engine's own tests.

    The test is run once for each holding of the `relevant` cards, the ones that it looks at.
    """
    kinds, index = np.unique(hands & relevant, return_inverse=True)
    passed: Flags = np.array([bool(test(cards_of(kind))) for kind in kinds.tolist()])[index]
    return passed


def legal_layouts(view: View, histories: Histories) -> Flags:
    """For each layout, whether its hands allow the redeals, bids and contract that were seen."""
    fits = np.ones(len(histories.weights), dtype=bool)
    for seat in view.order:
        fits &= _fits_redeals(view, seat, histories.dealt[seat]) & _fits_bids(
            view, seat, histories.dealt[seat]
        )
    return fits & _fits_keeps(view, histories) & _fits_contract(view, histories)


def _redeal_cards(rules: Rules) -> int:
    """The cards that can give a hand grounds for a redeal."""
    return _NINES_AND_JACKS if rules.deal.weak_hand == "off" else _ALL


def _opening_answers(view: View) -> list[int]:
    """The seats that kept their cards before the auction."""
    moves = view.moves
    count = next((n for n, move in enumerate(moves) if move.action != KEEP), len(moves))
    return [move.seat for move in moves[:count]]


def _fits_redeals(view: View, seat: int, hands: Masks) -> Flags | bool:
    rules, settings = view.rules, view.rules.deal
    kinds = {settings.four_nines, settings.three_nines, settings.four_jacks, settings.weak_hand}
    # A view does not say which of the seat's own cards were drawn, or was the spare.
    known = seat == view.seat and view.hand and not (rules.layout.stock or rules.layout.spare)
    if kinds == {"off"} or view.ending or known:
        return True
    asking = view.phase == "redeal" and view.chosen is None and view.turn is not None
    asked = seat in _opening_answers(view) or (asking and seat == view.turn)
    # A golden declarer's `keep` may have answered another question.
    moved_on = not asking and view.phase not in ("auction", "concession")
    unclear = (view.golden and moved_on and asked and seat == view.order[0]) or (
        asking and view.order.index(seat) > view.order.index(view.turn or 0)
    )
    return _hands_passing(
        hands,
        _redeal_cards(rules),
        lambda hand: (
            not hand_grounds(hand, rules, "mandatory")
            and (unclear or asked == bool(hand_grounds(hand, rules, "optional")))
        ),
    )


def _fits_bids(view: View, seat: int, hands: Masks) -> Flags | bool:
    rules, auction = view.rules, view.rules.auction
    bids = [m.action.value for m in view.moves if m.seat == seat and m.action.verb == "bid"]
    top = max((bid for bid in bids if isinstance(bid, int)), default=0)
    capped = (auction.cap or rules.talon.contract_cap) == "marriages" and top > rules.cards.total
    needs_one = auction.marriage_needed_from is not None and top >= auction.marriage_needed_from
    if not capped and not needs_one:
        return True
    return _hands_passing(
        hands,
        _MARRYING,
        lambda hand: (
            (not capped or ceiling(hand, rules) >= top)
            and (not needs_one or marriages_in(hand, rules))
        ),
    )


def _fits_keeps(view: View, histories: Histories) -> Flags | bool:
    """For each layout, whether the declarer got as many offers as they answered with `keep`.

    Each `keep` of the declarer's answered an offer: for the hand, the bid or the talon.
    """
    rules, contract = view.rules, view.contract
    if contract is None or not (exchange_begun(view) or view.phase in _AFTER_THE_OFFERS):
        return True
    hidden_talon = view.chosen is not None and not view.talon
    if not hidden_talon and not (view.golden and contract.forced):
        return True
    keeps = sum(move.action == KEEP and move.seat == contract.declarer for move in view.moves)
    hands, low = histories.dealt[contract.declarer], contract.at_minimum(rules)
    offers = (
        _hands_passing(
            hands, _redeal_cards(rules), lambda hand: hand_grounds(hand, rules, "optional")
        )
        + 0
    )
    offers += contract.forced and not contract.blind and rules.auction.concession != "off"
    if view.chosen is not None:
        talons = histories.talons[view.chosen]
        offers += _hands_passing(
            talons, _ALL, lambda talon: talon_grounds(talon, rules, at_minimum=low)
        )
    fits: Flags = offers == keeps
    return fits


def _fits_contract(view: View, histories: Histories) -> Flags | bool:
    rules, contract = view.rules, view.contract
    if (
        contract is None
        or histories.declarer_hand is None
        or rules.talon.contract_cap != "marriages"
    ):
        return True
    if contract.value <= max(contract.bid, rules.cards.total):
        return True
    return _hands_passing(
        histories.declarer_hand,
        _MARRYING,
        lambda hand: ceiling(hand, rules, golden=view.golden) >= contract.value,
    )
