"""The line above the hand that says whose turn it is, and what there is to decide."""

from __future__ import annotations

from collections.abc import Sequence

from thousand.engine.actions import Action
from thousand.engine.view import View
from thousand.rules.bidding import Blind
from thousand.text.phrases import N_
from thousand.text.words import _

_QUESTIONS = {
    "concession": N_("You are forced to play {bid}. Will you give up before seeing the talon?"),
    "talon": N_("You are the declarer. Tap a talon to take it."),
    "rebuy": N_("You have seen the talon. Will you take it over?"),
    "contract": N_("Name your contract. Reach it and you score it; fall short and you lose it."),
    "contra": N_("Will you raise the stake on this contract?"),
    "announcing": N_("Marriages are announced now, before the first lead."),
}


def prompt(view: View, names: Sequence[str], with_card: Action) -> str:
    """The prompt for a view. `with_card` is the action that tapping a card makes."""
    if view.turn is None or (view.turn == view.seat and not view.actions):
        return ""
    if view.turn != view.seat:
        return _("{who} is thinking…", who=names[view.turn])
    if view.phase == "play":
        return _play_prompt(view)
    if view.phase == "auction":
        return _auction_prompt(view)
    if view.phase == "redeal":
        return _("You may ask for a redeal: {grounds}.", grounds=view.grounds)
    if view.phase == "exchange":
        return _exchange_prompt(view, names, with_card)
    return _(_QUESTIONS[view.phase or ""], bid=view.contract and view.contract.bid)


def _auction_prompt(view: View) -> str:
    verbs = {action.verb for action in view.actions}
    if "blind" in verbs:
        stakes = view.rules.auction.blind or Blind()
        return _(
            "Bid before you look? If that bid stands, a win counts × {win} and a loss × {loss}.",
            win=stakes.win,
            loss=stakes.loss,
        )
    if "bid" not in verbs:
        return _("Your turn. There is no bid open to you, so you must pass.")
    return _("Your turn. Bid the points you promise to take, or pass.")


def _exchange_prompt(view: View, names: Sequence[str], with_card: Action) -> str:
    if with_card.verb == "discard":
        return _("Tap a card to discard it.")
    if view.rules.layout.spare:
        return _("Tap a card of the talon to give it to {who}.", who=names[with_card.number])
    return _("You took the talon. Tap a card to give it to {who}.", who=names[with_card.number])


def _play_prompt(view: View) -> str:
    if view.trick and view.trick.cards:
        return _("Your turn. Play a card.")
    if any(action.verb != "play" for action in view.actions):
        return _("Your lead. Announce a marriage, or just play a card.")
    if view.contract is None:
        return _("Your lead. Nobody bid, so take as few points as you can.")
    return _("Your lead. Play a card.")
