"""A position just after the auction, whatever the rules say about who speaks and who is forced."""

from __future__ import annotations

from typing import Any

from thousand.engine.actions import PASS, Action
from thousand.positions.position import Position
from thousand.positions.setup import UNNAMED, as_rules
from thousand.rules import Rules
from thousand.text.phrases import Phrase, Problem

NO_SUCH_AUCTION = Phrase("no-such-auction", "these rules allow no auction that is won at {bid}")

_KEEP = Action("keep")


def after_auction(
    *hands: str,
    declarer: int = 0,
    bid: int | None = None,
    moves: str = "",
    rules: Rules | str = UNNAMED,
    **more: Any,
) -> Position:
    """The position once `declarer` has won the auction at `bid`, and `moves` have followed.

    With no `bid`, the declarer has the minimum, and was forced to it if anyone is. The dealer is
    chosen to suit, and the other arguments are those of `Position`.
    """
    rules = as_rules(rules)
    seats, wanted = rules.layout.seats, bid or rules.auction.minimum
    forced = {"dealer": declarer, "forehand": (declarer - 1) % seats}.get(rules.auction.forced)
    if rules.layout.dealer_sits_out:
        dealers = [seats - 1]
    else:
        dealers = [forced] if bid is None and forced is not None else [seats - 1, *range(seats - 1)]
    for is_contested in (False, True):
        for dealer in dealers:
            start = Position(*hands, dealer=dealer, rules=rules, **more)
            end = _auction(start, declarer, wanted, is_contested=is_contested)
            if (won := end.deal.contract) and (won.declarer, won.bid) == (declarer, wanted):
                return end.then(moves)
    raise Problem(NO_SUCH_AUCTION(bid=wanted))


def _auction(position: Position, declarer: int, bid: int, *, is_contested: bool) -> Position:
    """The auction in which the others pass, unless one must bid to let the declarer speak."""
    while (seat := position.game.turn) is not None:
        legal, held = position.game.legal_actions(), position.deal.contract
        bids = [
            action for action in legal if isinstance(action.value, int) and action.verb == "bid"
        ]
        if _KEEP in legal:
            action = _KEEP
        elif position.game.view(seat).phase != "auction":
            break
        elif seat == declarer:
            action = next((each for each in bids if each.number == bid), PASS)
        else:
            must_bid = is_contested and held and held.declarer == declarer and held.bid < bid
            action = bids[0] if must_bid and bids else PASS
        position = position.then([action])
    return position
