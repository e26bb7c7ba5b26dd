"""The `hard` bot with a note kept of its time and its chances, and those chances in bands."""

from __future__ import annotations

import time
from collections import defaultdict
from statistics import fmean

from thousand import Game, coach
from thousand.coach.advice import Option
from thousand.engine.actions import Action
from thousand.engine.view import View

BANDS = 5

Stated = list[tuple[float, float]]
"""Chances that were stated, each with whether the thing then happened."""


class RecordingBot:
    """The `hard` bot. It may sit in several seats at once."""

    def __init__(self) -> None:
        self.seconds: dict[str, list[float]] = defaultdict(list)
        self.stated: dict[str, Stated] = defaultdict(list)
        self._this_deal: list[tuple[View, Option]] = []
        self._this_game: list[tuple[int, float]] = []

    def choose(self, view: View) -> Action:
        if len(view.actions) == 1:
            return view.actions[0]
        start = time.process_time()
        advice = coach.advise(view)
        first_lead = view.trick is not None and not view.tricks and not view.trick.cards
        kind = "first lead" if first_lead else view.phase or ""
        self.seconds[kind].append(time.process_time() - start)
        self._this_deal.append((view, advice.options[0]))
        return advice.best

    def deal_over(self, game: Game) -> None:
        """Record each chance that was stated in the deal, with what happened.

        A bid's chance is judged where the seat won the auction, and a write-off counts against it.
        """
        made, end = game.finished[-1].score.made, game.view(0)
        for view, best in self._this_deal:
            self._this_game.append((view.seat, best.win_chance))
            if best.chance is None or end.contract is None:
                continue
            if view.phase != "auction" and made is not None:
                self.stated["contracts"].append((best.chance, made))
            elif view.phase == "auction" and end.contract.declarer == view.seat:
                enough = end.points(view.seat) >= game.rules.points_needed(best.action.number)
                self.stated["bids"].append((best.chance, made is not None and enough))
        self._this_deal = []

    def game_over(self, game: Game) -> None:
        """Record each chance of winning that was stated in the game, with who won."""
        sides = len({game.standing.side(seat) for seat in game.winners})
        won = ((chance, (seat in game.winners) / sides) for seat, chance in self._this_game)
        self.stated["games"] += won
        self._this_game = []


def bands(name: str, stated: Stated) -> str:
    """The mean stated and real chance in each band, and the band in which they differ most."""
    grouped = defaultdict(list)
    for chance, happened in stated:
        grouped[min(int(chance * BANDS), BANDS - 1)].append((chance, happened))
    means = [
        (*map(fmean, zip(*band, strict=True)), len(band)) for _, band in sorted(grouped.items())
    ]
    rows = ", ".join(f"{said:.1%} -> {real:.1%} ({count})" for said, real, count in means)
    worst = max((abs(said - real) for said, real, _count in means), default=0)
    return f"  {name}, stated -> happened: {rows}; worst {100 * worst:.1f}"
