"""The totals that a sandbox deal starts from: typed, or chosen from situations worth trying."""

from __future__ import annotations

from typing import NamedTuple

from thousand.engine.standing import Account, Standing, opening
from thousand.rules import Rules
from thousand.text.phrases import N_, Phrase, Problem

LOWEST = -9999
_SHORT = 60
"""How far a total is from a mark when one fair deal could take it there."""

ONE_ON_BARREL = Phrase("one-on-barrel", "Under these rules the barrel has room for only one.")


class Preset(NamedTuple):
    """A situation worth trying: the viewer's account, and one opponent's."""

    title: str
    own: Account
    opponent: Account = Account()


def presets(rules: Rules) -> dict[str, Preset]:
    """The presets that can arise under these rules, by name."""
    barrel, lock, bolts = rules.barrel, rules.game.lock, rules.penalties.bolts
    found = {"start": Preset(N_("Start of a game"), Account())}
    if barrel.at:
        sitting, short = Account(barrel.at, tries_used=0), Account(max(barrel.at - _SHORT, 0))
        found["barrel"] = Preset(N_("On the barrel"), sitting)
        if barrel.tries and barrel.tries > 1:
            last = sitting._replace(tries_used=barrel.tries - 1)
            found["last-try"] = Preset(N_("Last try on the barrel"), last)
        found["chasing"] = Preset(N_("Opponent on the barrel"), short, sitting)
    else:
        short = Account(max(rules.game.target - _SHORT, 0))
        found["finish"] = Preset(N_("Close finish"), short, short)
    if lock and (not barrel.at or lock < barrel.at):
        found["lock"] = Preset(N_("Locked"), Account(lock))
    if bolts and bolts.every > 1:
        found["bolts"] = Preset(N_("One bolt from a penalty"), Account(bolts=bolts.every - 1))
    return found


def with_preset(rules: Rules, standing: Standing, seat: int, preset: Preset) -> Standing:
    """The standing with a preset's accounts. The opponent is the next player."""
    accounts = [Account()] * rules.sides
    accounts[standing.side(seat)], accounts[standing.side(seat + 1)] = preset.own, preset.opponent
    return _with_accounts(rules, standing, accounts)


def allowed_totals(rules: Rules) -> range:
    """The totals at which a game is still going on."""
    mirrored = rules.barrel.at and rules.barrel.reverse is not None
    return range(1 - rules.game.target if mirrored else LOWEST, rules.game.target)


def with_total(rules: Rules, standing: Standing, side: int, total: int) -> Standing:
    """The standing with a new total for one side.

    A total that reaches the barrel stops there, with all its tries.
    """
    accounts = list(standing.accounts)
    if total == accounts[side].total:
        return standing
    placed = opening(rules, [total] * rules.layout.seats).accounts[0]
    accounts[side] = accounts[side]._replace(total=placed.total, tries_used=placed.tries_used)
    if rules.barrel.collision != "coexist" and sum(each.on_barrel for each in accounts) > 1:
        raise Problem(ONE_ON_BARREL())
    return _with_accounts(rules, standing, accounts)


def _with_accounts(rules: Rules, standing: Standing, accounts: list[Account]) -> Standing:
    """The standing with these accounts.

    Golden deals open a game, so they are over once anything has been scored.
    """
    start = opening(rules, dealer=standing.dealer)
    if tuple(accounts) == start.accounts:
        return start
    return start._replace(accounts=tuple(accounts), golden_left=0, extended=standing.extended)
