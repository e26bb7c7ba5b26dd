"""What one side's written score may stand for, with or without penalties and hurdles."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations, product
from typing import NamedTuple

from thousand.engine.scoring.penalties import BAD_CUTS_FINE
from thousand.rules.scoring import Bolts
from thousand.scorekeeping.required_fields import RequiredFields

_PENALTIES = ("bolts", "no_wins", "write_offs", "crosses")


class Figure(NamedTuple):
    """A side's score for the deal itself."""

    points: int
    penalties: tuple[str, ...] = ()
    """The penalties that the written score has taken off these points."""
    fines: int = 0
    """How many fines it has taken off too: for a third bad cut, or a declarer with no trick."""
    is_hidden: bool = False
    """Whether a hurdle decided what was written, which then tells nothing of the deal."""


def figures_behind(required: RequiredFields, side: int) -> Iterator[Figure]:
    """Each thing that a side's written score may stand for, the plainest first."""
    rules, written = required.rules, required.row.scores[side]
    may_be_hidden = _may_be_a_hurdles_work(required, side)
    prices = {name: each.points for name in _PENALTIES if (each := getattr(rules.penalties, name))}
    counted = [names for n in (1, 2) for names in combinations(prices, n)] if written < 0 else []
    if "bolts" in prices and written < 0 and _may_count_twice(rules.penalties.bolts):
        counted.append(("bolts", "bolts"))
    fines = [BAD_CUTS_FINE] * (rules.deal.bottom_card == "cut")
    fines += (
        [rules.scoring.trickless_declarer]
        if rules.scoring.trickless_declarer and written < 0
        else []
    )
    for names, count in product([(), *counted], range(len(fines) + 1)):
        for paid in combinations(fines, count):
            if written or paid or not may_be_hidden:
                yield Figure(
                    written + sum(map(prices.__getitem__, names)) + sum(paid), names, count
                )
    if may_be_hidden:
        yield Figure(written, is_hidden=True)
        account, at = required.before.accounts[side], rules.barrel.at
        if at and not account.frozen and account.total + written == at - rules.barrel.fall:
            # It reached the barrel, and was knocked off at once.
            yield Figure(at - account.total, is_hidden=True)


def _may_count_twice(bolts: Bolts | None) -> bool:
    return bool(bolts and bolts.every == 1 and (bolts.double_golden or bolts.double_blind))


def _may_be_a_hurdles_work(required: RequiredFields, side: int) -> bool:
    rules, account = required.rules, required.before.accounts[side]
    barrel, game, written = rules.barrel, rules.game, required.row.scores[side]
    after = account.total + written
    if account.frozen:
        return True
    if not written:
        stuck = (barrel.pit, game.target - 1 if game.exact else None)
        return account.total in stuck or account.total >= (rules.held_from or game.target)
    at = barrel.at and barrel.at + required.before.extended
    ceilings = (at, barrel.pit, game.defence_stop, game.target - 1 if game.exact else None)
    floors = (at and at - barrel.fall, -at if at and barrel.reverse is not None else None)
    if after in (*ceilings, *floors):
        return abs(written) <= rules.most_points
    truck, golden = game.dump_truck, game.golden
    is_near_truck = truck and abs(truck.at - abs(account.total)) <= rules.most_points
    may_reset = required.golden and golden and golden.if_all_fail == "reset"
    return after == 0 and bool(is_near_truck or may_reset)
