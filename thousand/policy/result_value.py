"""What a result is worth, given the barrel, the lock and the target."""

from __future__ import annotations

from thousand.engine.view import View

WINNING = 200
"""What winning the game is worth, on top of the points."""


def own_total(view: View) -> int:
    return view.standing.of(view.seat).total


def barrel_gap(view: View) -> int:
    """What a deal must score to win from the barrel, or 0 for a seat that is not on it."""
    account = view.standing.of(view.seat)
    return view.standing.target(view.rules) - account.total if account.on_barrel else 0


def nothing_to_lose(view: View) -> bool:
    """Whether the seat is on a barrel where failing only uses the try that any deal would."""
    barrel = view.rules.barrel
    return barrel_gap(view) > 0 and barrel.exit == "any-points" and not barrel.plain_fall


def is_last_try(view: View) -> bool:
    used = view.standing.of(view.seat).tries_used
    return used is not None and used + 1 == view.rules.barrel.tries


def gains_only_as_declarer(view: View) -> bool:
    """Whether the seat is held by the lock, the defenders' stop or the pit."""
    lock, total = view.rules.held_from, own_total(view)
    return (lock is not None and total >= lock) or total == view.rules.barrel.pit


def stake(view: View) -> int:
    """What a made contract is multiplied by."""
    contract, blind = view.contract, view.rules.auction.blind
    ours = contract is not None and contract.declarer == view.seat
    return blind.win if ours and contract and contract.blind and blind else 1


def total_after(view: View, change: int) -> int:
    """The total after a declarer's score, for a seat that is not on the barrel."""
    rules, before = view.rules, own_total(view)
    total, target = before + change, view.standing.target(rules)
    pit, truck = rules.barrel.pit, rules.game.dump_truck
    if pit and before < pit < total:
        return pit
    if rules.game.exact and total > target:
        total = target - 1
    if rules.barrel.at and total < target:
        total = min(total, rules.barrel.at + view.standing.extended)
    dumped = truck and (abs(total) if truck.negative else total) == truck.at
    return 0 if dumped else min(total, target)


def worth_if_made(view: View, contract: int) -> int:
    """The worth of making a contract."""
    change = contract * stake(view)
    if needed := barrel_gap(view):
        counted = change if view.rules.barrel.exit == "any-points" else contract
        return needed + WINNING if counted >= needed else 0
    total = total_after(view, change)
    return total - own_total(view) + WINNING * (total == view.standing.target(view.rules))


def worth_if_failed(view: View, contract: int) -> float:
    """The worth of failing a contract, with its part of the penalty for repeated failures."""
    if nothing_to_lose(view):
        return 0
    if barrel_gap(view) and view.rules.barrel.plain_fall:
        return -view.rules.barrel.fall
    penalties = view.rules.penalties
    no_wins, crosses = penalties.no_wins, penalties.crosses
    loss = crosses.points / crosses.every if crosses else contract * stake(view)
    return -loss - (no_wins.points / no_wins.every if no_wins else 0)


def expected_worth(view: View, contract: int, chance: float) -> float:
    return chance * worth_if_made(view, contract) + (1 - chance) * worth_if_failed(view, contract)
