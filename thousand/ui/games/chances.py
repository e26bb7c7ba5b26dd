"""The part of a report that charts each side's chance of winning, deal by deal."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from markupsafe import Markup

from thousand.background import BackgroundJob, JobFailed
from thousand.coach.reasons.explanation import percent
from thousand.engine.game import Game
from thousand.storage.games import SavedGame
from thousand.text import scores
from thousand.ui.games.statistics import standings
from thousand.ui.kit.markup import render
from thousand.ui.table.race_chart import BOTTOM, LEFT, MOST_DOTS, RIGHT, TOP, ticks_for

_LEVELS = (100, 50, 0)
_LEAST_BAND = 4
"""The least width of the band that marks a deal, so that it shows in a long game."""


class Swing(NamedTuple):
    """A deal's number, and a side's chance before and after it, in per cent."""

    deal: int
    before: int
    after: int


def chances_by_deal(game: Game) -> list[list[int]]:
    """Each side's chance in per cent after every deal, beginning with that at the start.

    It loads numpy, so a page calls it only in a worker.
    """
    from thousand.coach.win_chance import win_chances

    sides = win_chances(game.rules, standings(game)).T.tolist()
    return [[percent(chance) for chance in side] for side in sides]


def biggest_swing(chances: Sequence[int]) -> Swing | None:
    """The first of the deals that moved a side's chance most, unless none moved it."""
    swings = [Swing(deal, *pair) for deal, pair in enumerate(pairwise(chances), 1)]
    moved = [each for each in swings if each.before != each.after]
    return max(moved, key=lambda each: abs(each.after - each.before), default=None)


class ChancesSection:
    """The chart of a game's chances, which are worked out in the background."""

    def __init__(self, saved: SavedGame) -> None:
        self._saved = saved
        self.failed = False
        self._job: BackgroundJob[list[list[int]]] | None = None
        self._chances: list[list[int]] | None = None

    def catch_up(self) -> None:
        if self._chances or self.failed or not self._saved.game.finished:
            return
        self._job = self._job or BackgroundJob(partial(chances_by_deal, self._saved.game))
        try:
            self._chances = self._job.result()
        except JobFailed:
            self.failed = True
            raise

    def render(self, seat: int, address: Callable[[int], str]) -> Markup:
        """The chart, with the seat's biggest swing. `address` gives that of a deal's review."""
        game, seating, chances = self._saved.game, self._saved.seating, self._chances
        if not chances:
            return render("games/chances", chances=None, failed=self.failed)
        deals, side = len(game.finished), game.standing.side(seat)
        swing = biggest_swing(chances[side]) if deals > 1 else None

        def x(deal: int) -> float:
            return round(LEFT + (RIGHT - LEFT) * deal / deals, 1)

        def y(chance: int) -> float:
            return round(BOTTOM - (BOTTOM - TOP) * chance / 100, 1)

        width = round(max(x(1) - x(0), _LEAST_BAND), 1)
        return render(
            "games/chances",
            chances=chances,
            names=scores.side_names(game.rules, seating.names()),
            side=side,
            is_viewer=seating.people == (seat,),
            lines=[[(x(n), y(chance)) for n, chance in enumerate(each)] for each in chances],
            levels=[(y(level), level) for level in _LEVELS],
            ticks=[(x(deal), deal) for deal in ticks_for(deals)],
            dots=deals <= MOST_DOTS,
            across=(LEFT, RIGHT),
            swing=swing,
            band=swing and (round(x(swing.deal) - width, 1), TOP, width, BOTTOM - TOP),
            address=address,
        )
