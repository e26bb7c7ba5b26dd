"""Games with the coach in every seat: how true its chances of the game and the contract are.

    python -m benchmarks.win_chances [--games N] [--seed N] [RULES...]

The games start from totals between 500 and 950, under each of the rules in turn.
"""

from __future__ import annotations

import argparse
from itertools import cycle, islice
from random import Random

from benchmarks.recording_bot import RecordingBot, bands
from thousand import Game, Rules
from thousand.bots import arena

FAMILIES = ["russian-common", "polish-kurnik", "ukrainian-lviv"]
TOTALS = range(500, 951, 10)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", nargs="*", default=FAMILIES)
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--seed", type=int, default=0)
    given, hard = parser.parse_args(), RecordingBot()
    rng = Random(f"win chances/{given.seed}")
    for count, rules in enumerate(islice(cycle(map(Rules.load, given.rules)), given.games), 1):
        seats = rules.layout.seats
        totals = [rng.choice(TOTALS) for _side in range(rules.sides)] * (seats // rules.sides)
        game = Game.new(rules, rng.getrandbits(48), dealer=rng.randrange(seats), totals=totals)
        while not (game := arena.play_deal(game, [hard] * seats)).winners:
            hard.deal_over(game)
            game = game.next_deal()
        hard.deal_over(game)
        hard.game_over(game)
        if count % 50 == 0 or count == given.games:
            print(
                f"{count} games",
                *map(bands, hard.stated, hard.stated.values()),
                sep="\n",
                flush=True,
            )


if __name__ == "__main__":
    main()
