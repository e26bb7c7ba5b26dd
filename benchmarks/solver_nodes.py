"""How much work the open-hand search does at the first lead.

    python benchmarks/solver_nodes.py [--deals N] [--lines]

A position is counted for every card that the search plays, table hits included. Each deal starts
from an empty table. The exit status is 1 if a mean is over its limit.
"""

from __future__ import annotations

import argparse
import sys
import time
from random import Random
from statistics import mean

import numpy as np

from thousand import Game, Rules
from thousand.engine import flow
from thousand.engine.cards import Cards
from thousand.engine.deal import Deal
from thousand.rules.templates import built_ins
from thousand.solver import compiled, scope

LIMITS = {"yes": 30_000, "no": 80_000}
"""The most positions that a deal may take on average under `russian`, by `tricks.beat`."""
LAYOUTS = 64


def first_lead(rules: Rules, rng: Random) -> Deal:
    """A deal at its first lead, after an auction and gifts that pay no heed to the cards."""
    while True:
        game = Game.new(rules, rng.getrandbits(32))
        while game.deal and game.deal.phase and not scope.in_play(game.deal):
            actions = [a for a in game.legal_actions() if a.verb not in ("write-off", "redeal")]
            game = game.play(rng.choice(actions))
        if game.deal and scope.covers(game.deal):
            return game.deal


def reshuffled(deal: Deal, rng: Random) -> Deal:
    """The deal with the other hands and the stock dealt again."""
    piles = [*deal.hands, deal.stock]
    hidden = [index for index in range(len(piles)) if index != deal.undertaking.declarer]
    cards = [card for index in hidden for card in piles[index]]
    rng.shuffle(cards)
    for index in hidden:
        piles[index] = Cards(cards.pop() for _ in piles[index])
    return deal._replace(hands=tuple(hand.plus() for hand in piles[:-1]), stock=piles[-1])


def report_values(deals: int) -> bool:
    within = True
    print(f"{'Exact value':26}{'mean':>9}{'median':>9}{'most':>10}{'limit':>9}{'ms of CPU':>11}")
    for beat, limit in LIMITS.items():
        rules, rng = Rules.load().changed({"tricks.beat": beat}), Random(0)
        sample = [first_lead(rules, rng) for _ in range(deals)]
        began = time.process_time()
        _, nodes = compiled.values(sample)
        each = 1000 * (time.process_time() - began) / deals
        print(
            f"{'russian, tricks.beat: ' + beat:26}{nodes.mean():9,.0f}{np.median(nodes):9,.0f}"
            f"{nodes.max():10,}{limit:9,}{each:11.2f}"
        )
        within &= bool(nodes.mean() <= limit)
    return within


def seconds_for_lines(rules: Rules, rng: Random) -> float:
    deal = first_lead(rules, rng)
    layouts = [reshuffled(deal, rng) for _ in range(LAYOUTS)]
    began = time.process_time()
    compiled.lines(layouts, flow.legal_actions(deal))
    return time.process_time() - began


def report_lines() -> None:
    print(f"\n{f'All leads, {LAYOUTS} layouts':26}{'mean s':>9}{'most s':>9}")
    for name in built_ins():
        rules, rng = Rules.load(name), Random(0)
        seconds = [seconds_for_lines(rules, rng) for _ in range(3 if rules.layout.stock else 12)]
        print(f"{name:26}{mean(seconds):9.3f}{max(seconds):9.3f}")


def main() -> int:
    parser = argparse.ArgumentParser(description="Measure the open-hand search.")
    parser.add_argument("--deals", type=int, default=500)
    parser.add_argument("--lines", action="store_true", help="also time the coach's best lines")
    options = parser.parse_args()
    within = report_values(options.deals)
    if options.lines:
        report_lines()
    return 0 if within else 1


if __name__ == "__main__":
    sys.exit(main())
