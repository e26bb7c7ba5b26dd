"""Choosing a move, by the rules of thumb for the deal's phase."""

from __future__ import annotations

from collections.abc import Callable

from thousand.engine.actions import Action
from thousand.engine.view import View
from thousand.policy import bidding, gifts, giving_up, marrying, redeals, stakes
from thousand.policy.ducking import duck
from thousand.policy.following import follow
from thousand.policy.leading import lead
from thousand.policy.play_state import PlayState
from thousand.text.phrases import Phrase, Problem

NOT_YOUR_TURN = Phrase("nothing-to-choose", "There is nothing to choose: it is not your turn.")


def suggest(view: View) -> Action:
    """The move that the `normal` bot makes. The same view gets the same answer."""
    if not view.actions or view.phase is None:
        raise Problem(NOT_YOUR_TURN())
    if len(view.actions) == 1:
        return view.actions[0]
    return _BY_PHASE[view.phase](view)


def _announce(view: View) -> Action:
    return marrying.announce(view, [a for a in view.actions if a.verb == "announce"])


def _play(view: View) -> Action:
    position = PlayState(view)
    if view.contract is None or position.named == "mizere":
        return duck(position)
    return follow(position) if position.trick.cards else lead(position)


_BY_PHASE: dict[str, Callable[[View], Action]] = {
    "redeal": redeals.redeal_or_keep,
    "auction": bidding.bid_or_pass,
    "concession": giving_up.concede_or_keep,
    "talon": redeals.take_a_talon,
    "rebuy": stakes.rebuy_or_pass,
    "exchange": gifts.part_with_a_card,
    "contract": stakes.name_the_contract,
    "contra": stakes.multiply_or_pass,
    "announcing": _announce,
    "play": _play,
}
