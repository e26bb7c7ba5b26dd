"""A bot against two of commit f2ddd56's: its gain in single deals, and its share of late games.

    python -m benchmarks.against_baseline deals [--count N] [--seed N] [--bot NAME] [RULES...]
    python -m benchmarks.against_baseline games ...

Each shuffle, and each game from totals between 700 and 950, is played from every seat in turn and
counts as one observation.
"""

from __future__ import annotations

import argparse
from collections.abc import Callable
from random import Random
from statistics import fmean, stdev

from benchmarks.baseline import BaselineBot
from thousand import Game, Rules, bots
from thousand.bots.players import Bot

LATE_TOTALS = range(700, 951, 10)


class Match:
    """One of today's bots against the baseline's of the same name."""

    def __init__(self, name: str) -> None:
        self.bot: Bot = bots.create(name)
        self.baseline = BaselineBot(name)

    def play_deal(self, game: Game, seat: int) -> Game:
        while (turn := game.turn) is not None:
            legal = game.legal_actions()
            if len(legal) == 1:
                game = game.play(legal[0])
            elif turn == seat:
                game = game.play(self.bot.choose(game.view(seat)))
            else:
                game = game.play(self.baseline.move(game))
        return game

    def gain(self, rules: Rules, rng: Random) -> float:
        """The bot's score for one shuffle less the mean of its opponents', over all the seats."""
        start, leads = Game.new(rules, rng.getrandbits(48)), []
        for seat in range(rules.layout.seats):
            totals = list(self.play_deal(start, seat).totals)
            leads.append(totals.pop(seat) - fmean(totals))
        return fmean(leads)

    def wins(self, rules: Rules, rng: Random) -> float:
        """The per cent of the seats from which the bot wins one late game."""
        seats, won = rules.layout.seats, 0.0
        totals = [rng.choice(LATE_TOTALS) for _seat in range(seats)]
        start = Game.new(rules, rng.getrandbits(48), dealer=rng.randrange(seats), totals=totals)
        for seat in range(seats):
            game = self.play_deal(start, seat)
            while not game.winners:
                game = self.play_deal(game.next_deal(), seat)
            won += (seat in game.winners) / len(game.winners)
        return 100 * won / seats


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kind", choices=["deals", "games"])
    parser.add_argument("rules", nargs="*", default=["russian-common", "polish-kurnik"])
    parser.add_argument("--count", type=int, default=300)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--bot", choices=["normal", "hard"], default="hard")
    given = parser.parse_intermixed_args()
    match = Match(given.bot)
    measure: Callable[[Rules, Random], float] = match.gain if given.kind == "deals" else match.wins
    for name in given.rules:
        rng, found = Random(f"{given.kind}/{name}/{given.seed}"), []
        for count in range(1, given.count + 1):
            found.append(measure(Rules.load(name), rng))
            if count > 1 and (count % 25 == 0 or count == given.count):
                margin = 1.96 * stdev(found) / count**0.5
                print(f"{name}: {fmean(found):.1f} ± {margin:.1f} over {count}", flush=True)


if __name__ == "__main__":
    main()
