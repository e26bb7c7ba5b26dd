"""How often a move graded mistake or blunder is not faulted with ten times the layouts.

    python -m benchmarks.grade_noise [--positions N]

Positions come from `easy` bots, and every option in each is graded.
"""

from __future__ import annotations

import argparse
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from random import Random

from thousand import Game, Rules, bots, coach
from thousand.coach.advising import advice_with
from thousand.coach.grading import label_of
from thousand.engine.view import View

RULES = ("russian", "russian-common", "polish-kurnik")
SHARE_OF_DECISIONS = 0.15


def positions() -> Iterator[View]:
    rng, easy = Random(0), bots.create("easy", seed=0)
    for seed in count():
        game = Game.new(Rules.load(RULES[seed % len(RULES)]), seed=seed)
        while game.turn is not None:
            view = game.view(game.turn)
            if len(view.actions) > 1 and rng.random() < SHARE_OF_DECISIONS:
                yield view
            game = game.play(easy.choose(view))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=600)
    faulted, cleared = Counter[str | None](), Counter[str | None]()
    for view in islice(positions(), parser.parse_args().positions):
        advice = coach.advise(view)
        bad = [a for a in view.actions if label_of(view, advice, a) in ("mistake", "blunder")]
        if bad:
            surer, _plan = advice_with(view, effort=10)
            faulted[view.phase] += len(bad)
            cleared[view.phase] += sum(label_of(view, surer, a) in ("best", "fine") for a in bad)
    for phase, moves in faulted.items():
        print(f"{phase}: {cleared[phase]} of {moves} ({cleared[phase] / moves:.2%})")


if __name__ == "__main__":
    main()
