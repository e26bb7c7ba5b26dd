"""The reasons for a view's actions, from the module that covers its phase."""

from __future__ import annotations

from collections.abc import Callable

from thousand.coach.reasons import auction, gifts, marriages, offers, playing
from thousand.coach.reasons.forced import why_forced
from thousand.engine.actions import Action, IllegalAction
from thousand.engine.view import View
from thousand.text.phrases import Phrase, Reason

NOT_AN_OPTION = Phrase("not-an-option", "“{action}” is not one of the moves open to this seat.")

_BY_PHASE: dict[str, Callable[[View], list[Reason]]] = {
    "redeal": offers.redeal,
    "auction": auction.bids,
    "concession": offers.concession,
    "talon": offers.talons,
    "rebuy": offers.rebuy,
    "exchange": gifts.gifts_and_discards,
    "contract": auction.contracts,
    "contra": offers.contra,
    "announcing": marriages.before_play,
    "play": playing.plays,
}


def reasons_for(view: View) -> dict[Action, Reason]:
    """A reason for each legal action. That of an only action says why it is forced."""
    if not view.actions or view.phase is None:
        return {}
    reasons = [why_forced(view)] if len(view.actions) == 1 else _BY_PHASE[view.phase](view)
    return dict(zip(view.actions, reasons, strict=True))


def reason_for(view: View, action: Action) -> Reason:
    if action not in view.actions:
        raise IllegalAction(NOT_AN_OPTION(action=str(action)))
    return reasons_for(view)[action]
