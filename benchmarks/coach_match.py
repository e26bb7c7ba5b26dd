"""`hard` against two `normal` bots: its gain, how long it thinks, and how true its chances are.

    python -m benchmarks.coach_match [--deals N] [--seed N] [RULES...]

The shuffles are those of `thousand arena hard normal`, so the gain is the same figure.
"""

from __future__ import annotations

import argparse
import time
from collections import defaultdict
from statistics import fmean, median, quantiles

from thousand import Game, Rules, bots, coach
from thousand.bots import arena
from thousand.coach.advice import Advice
from thousand.engine.actions import Action
from thousand.engine.scoring.contract import counted
from thousand.engine.view import View

BANDS = 5


class RecordingBot:
    """The `hard` bot, with a note kept of each real decision."""

    def __init__(self) -> None:
        self.seconds: dict[str, list[float]] = defaultdict(list)
        self.stated: dict[str, list[tuple[float, bool]]] = defaultdict(list)
        self._this_deal: list[tuple[View, Advice]] = []

    def choose(self, view: View) -> Action:
        if len(view.actions) == 1:
            return view.actions[0]
        coach.advise.cache_clear()
        start = time.process_time()
        advice = coach.advise(view)
        first_lead = view.trick is not None and not view.tricks and not view.trick.cards
        kind = "first lead" if first_lead else view.phase or ""
        self.seconds[kind].append(time.process_time() - start)
        self._this_deal.append((view, advice))
        return advice.best

    def deal_over(self, game: Game) -> None:
        """Record each chance that was stated in the deal, with what happened.

        A bid's chance is judged where the seat went on to play the deal as declarer.
        """
        made, end = game.finished[-1].score.made, game.view(0)
        for view, advice in self._this_deal:
            chance = advice.options[0].chance
            if chance is None or made is None or end.contract is None:
                continue
            if view.phase != "auction":
                self.stated["contracts"].append((chance, made))
            elif end.contract.declarer == view.seat:
                taken = counted(end.hauls[view.standing.side(view.seat)], game.rules, golden=False)
                self.stated["bids"].append((chance, taken >= advice.best.number))
        self._this_deal = []


def _times(name: str, seconds: list[float]) -> str:
    slow = 1000 * quantiles(seconds, n=20)[-1] if len(seconds) > 1 else float("nan")
    return f"  {name}: median {1000 * median(seconds):.0f} ms, p95 {slow:.0f} ms ({len(seconds)})"


def _bands(name: str, stated: list[tuple[float, bool]]) -> str:
    bands = defaultdict(list)
    for chance, made in stated:
        bands[min(int(chance * BANDS), BANDS - 1)].append((chance, made))
    rows = (
        f"{fmean(c for c, _ in band):.1%} -> {fmean(m for _, m in band):.1%} ({len(band)})"
        for _index, band in sorted(bands.items())
    )
    return f"  {name}, stated -> happened: {', '.join(rows)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", nargs="*", default=["russian", "russian-common", "polish-kurnik"])
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0, help="other shuffles than the arena's")
    given = parser.parse_args()
    for name in given.rules:
        hard, normal, rules = RecordingBot(), bots.create("normal"), Rules.load(name)
        arena.play_deal(
            Game.new(rules, seed=0), [RecordingBot()] * rules.layout.seats
        )  # Loads numba.
        result = arena.play_between(hard, normal, rules, given.deals, given.seed, hard.deal_over)
        print(f"{name}: {result.gain:+.1f} ± {result.margin:.1f} over {result.deals} shuffles")
        every = [each for seconds in hard.seconds.values() for each in seconds]
        for kind, seconds in {"every decision": every, **hard.seconds}.items():
            print(_times(kind, seconds))
        for kind, stated in hard.stated.items():
            print(_bands(kind, stated), flush=True)


if __name__ == "__main__":
    main()
