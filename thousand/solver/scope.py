"""Which deals the compiled search can take. Asking does not load it."""

from __future__ import annotations

from thousand.engine.contracts import Contract
from thousand.engine.deal import Deal
from thousand.engine.phases.play import Playing
from thousand.rules import Rules


def in_play(deal: Deal) -> bool:
    return isinstance(deal.phase, Playing)


def cards_left(deal: Deal) -> int:
    return sum(map(len, deal.hands)) + len(deal.stock)


def covers(deal: Deal) -> bool:
    """Whether the deal is in play, for points, under rules that the compiled search knows."""
    return in_play(deal) and covers_contract(deal.rules, deal.contract)


def covers_contract(rules: Rules, contract: Contract | None) -> bool:
    marriages = rules.marriages
    return (
        contract is not None
        and contract.named in (None, "open-hand")
        and marriages.announce != "from-hand"
        and not marriages.drowned
        and marriages.aces is None
    )
