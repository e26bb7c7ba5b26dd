"""Measuring one bot against another, on the same cards from every seat."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from thousand.bots.players import Bot, checked, create, move_of
from thousand.engine.game import Game
from thousand.rules import Rules
from thousand.rules.templates import DEFAULT
from thousand.text.phrases import Phrase, Problem

NO_DEALS = Phrase("no-deals", "a match needs at least one deal, not {deals}")

_Z_95 = 1.96

DealCallback = Callable[[Game], None]


class MatchResult(NamedTuple):
    """How much better one bot scored than another."""

    gain: float
    """The first bot's score for a deal minus the mean of its opponents', on average."""
    margin: float
    """Half the 95% interval of `gain`. One deal shows no spread, so its margin is infinite."""
    deals: int

    def __repr__(self) -> str:
        return f"<MatchResult gain={self.gain:+.1f} ± {self.margin:.1f}, deals={self.deals}>"


def play_match(
    a: str | Bot, b: str | Bot, rules: Rules | str = DEFAULT, deals: int = 200, seed: int = 0
) -> MatchResult:
    """The result of bot `a` against bot `b`. Each is a name, or an object with `choose(view)`.

    Bot `a` plays each shuffle once from every seat, with bot `b` in all the others.
    """
    one, other = (
        create(bot, seed + n) if isinstance(bot, str) else bot
        for n, bot in enumerate(map(checked, (a, b)))
    )
    chosen = rules if isinstance(rules, Rules) else Rules.load(rules)
    return play_between(one, other, chosen, deals, seed)


def play_between(
    one: Bot, other: Bot, rules: Rules, deals: int, seed: int = 0, watch: DealCallback | None = None
) -> MatchResult:
    """The result of bot `one` against bot `other`, as in `play_match`.

    `watch` is shown each finished deal.
    """
    if deals < 1:
        raise Problem(NO_DEALS(deals=deals))
    rng = Random(seed)
    gains = [_gain(Game.new(rules, rng.getrandbits(64)), one, other, watch) for _ in range(deals)]
    margin = _Z_95 * stdev(gains) / math.sqrt(deals) if deals > 1 else math.inf
    return MatchResult(fmean(gains), margin, deals)


def play_deal(game: Game, bots: Sequence[Bot]) -> Game:
    """The game once the bots, one for each seat, have finished its current deal."""
    while (seat := game.turn) is not None:
        game = game.play(move_of(bots[seat], game))
    return game


def _gain(dealt: Game, one: Bot, other: Bot, watch: DealCallback | None) -> float:
    """The mean lead of `one` over one shuffle, played from every seat.

    The luck of the cards cancels out over the seats, so a shuffle is one observation.
    """
    seats, leads = range(dealt.rules.layout.seats), []
    for seat in seats:
        game = play_deal(dealt, [one if s == seat else other for s in seats])
        leads.append(_lead_over_opponents(game, seat))
        if watch:
            watch(game)
    return fmean(leads)


def _lead_over_opponents(game: Game, seat: int) -> float:
    side, totals = game.standing.side, game.totals
    return totals[seat] - fmean(total for s, total in enumerate(totals) if side(s) != side(seat))
