"""The `hard` bot against OpenSpiel's Python ISMCTS at equal CPU time, in the play of the cards.

    pip install open-spiel
    python -m benchmarks.against_ismcts [--deals N]

The `normal` bot bids, gives and names the contract, under `russian`. From there each shuffle is
played six times: `hard` against two ISMCTS from every seat, and ISMCTS against two `hard`.
"""

from __future__ import annotations

import argparse
import math
import time
from collections.abc import Iterator
from itertools import count, islice
from statistics import fmean, stdev

from benchmarks.spiel_game import RULES, SEATS, IsmctsBot, leads
from thousand import Game, bots
from thousand.bots.arena import play_deal
from thousand.bots.players import Bot
from thousand.coach.advising import cached_advice
from thousand.engine.actions import Action
from thousand.engine.view import View

UCT_C = 100.0
"""The exploration constant, on the scale of the returns: a contract is a swing of 200 or more."""
CALIBRATION_DEALS = 8
CALIBRATION_SEED = 1_000_000
FIRST_GUESS = 100
HEADROOM = 1.15
"""The multiple of `hard`'s CPU time that ISMCTS gets, so that noise does not leave it less."""
Z_95 = 1.96


class TimedBot:
    """A bot that records the CPU time of each decision with more than one legal action."""

    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self.seconds: list[float] = []

    def choose(self, view: View) -> Action:
        if len(view.actions) == 1:
            return view.actions[0]
        # The same views recur in a shuffle's six plays, and remembered advice would look free.
        cached_advice.cache_clear()
        start = time.process_time()
        action = self._bot.choose(view)
        self.seconds.append(time.process_time() - start)
        return action


def first_leads(seed: int) -> Iterator[Game]:
    """Shuffles at the start of the play. Those that are written off are left out."""
    normal = bots.create("normal")
    for shuffle in count(seed):
        game = Game.new(RULES, shuffle)
        while game.turn is not None and (view := game.view(game.turn)).phase != "play":
            game = game.play(normal.choose(view))
        if game.turn is not None:
            yield game


def calibrate(uct_c: float) -> int:
    """The simulations that take ISMCTS as long as `hard`, on deals that are not in the match."""
    warm_up, *games = islice(first_leads(CALIBRATION_SEED), CALIBRATION_DEALS + 1)
    play_deal(warm_up, [bots.create("hard")] * SEATS)

    def seconds(bot: Bot) -> float:
        timed = TimedBot(bot)
        for game in games:
            play_deal(game, [timed] * SEATS)
        return fmean(timed.seconds)

    budget, simulations = HEADROOM * seconds(bots.create("hard")), FIRST_GUESS
    # A simulation in a larger tree has a different cost, so the first answer is tried too.
    for _ in range(2):
        taken = seconds(IsmctsBot(simulations, uct_c, seed=0))
        simulations = max(2, math.ceil(simulations * budget / taken))
    return simulations


def gain(game: Game, one: Bot, other: Bot) -> float:
    """The lone bot's lead over its opponents, averaged over the seats, which cancels the cards."""

    def lead(seat: int) -> float:
        deal = play_deal(game, [one if s == seat else other for s in range(SEATS)]).deal
        assert deal is not None
        return leads(deal)[seat]

    return fmean(map(lead, range(SEATS)))


def interval(gains: list[float]) -> str:
    return f"{fmean(gains):+.1f} ± {Z_95 * stdev(gains) / math.sqrt(len(gains)):.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description="Play `hard` against OpenSpiel's ISMCTS.")
    parser.add_argument("--deals", type=int, default=200, help="shuffles, each played six times")
    parser.add_argument("--seed", type=int, default=0, help="the first shuffle")
    parser.add_argument("--uct-c", type=float, default=UCT_C, help="ISMCTS's exploration constant")
    options = parser.parse_args()
    if options.deals < 2:
        parser.error("an interval needs at least two deals")

    simulations = calibrate(options.uct_c)
    print(f"ISMCTS: {simulations} simulations a decision, UCT constant {options.uct_c:g}")
    hard = TimedBot(bots.create("hard"))
    ismcts = TimedBot(IsmctsBot(simulations, options.uct_c, options.seed))
    games = list(islice(first_leads(options.seed), options.deals))
    hard_alone = [gain(game, hard, ismcts) for game in games]
    ismcts_alone = [gain(game, ismcts, hard) for game in games]

    print(f"Points a deal over {len(games)} shuffles, with the 95% interval:")
    print(f"  one hard against two ISMCTS: {interval(hard_alone)}")
    print(f"  one ISMCTS against two hard: {interval(ismcts_alone)}")
    for name, bot in (("hard", hard), ("ISMCTS", ismcts)):
        each = 1000 * fmean(bot.seconds)
        print(f"{name}: {each:.1f} CPU ms a decision, over {len(bot.seconds)} decisions")
    if fmean(ismcts.seconds) < fmean(hard.seconds):
        print("ISMCTS got less CPU time than hard, so this run does not count.")


if __name__ == "__main__":
    main()
