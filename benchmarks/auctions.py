"""How lively the auction is among `normal` bots, in single deals from totals of 0.

python benchmarks/auctions.py [RULES...] [--deals N] [--seed N]
"""

from __future__ import annotations

import argparse
from random import Random
from statistics import fmean

from thousand import Game, Rules, bots
from thousand.bots.arena import play_deal
from thousand.engine.deal import Deal, Ending

TABLES = ["russian-common", "polish-kurnik", "ukrainian-lviv", "russian"]


def bidders(deal: Deal) -> int:
    """How many seats bid of their own will. A forced bid is not a move."""
    return len({move.seat for move in deal.moves if move.action.verb in ("bid", "blind")})


def figures(rules: Rules, deals: int, seed: int) -> str:
    """The figures of the deals that had an auction. A contract that is given up is not made."""
    rng, table = Random(seed), [bots.create("normal")] * rules.layout.seats
    counts, bids, made, given_up = [], [], [], []
    for _ in range(deals):
        game = play_deal(Game.new(rules, rng.getrandbits(64)), table)
        deal = game.finished[0].deal
        if any(move.action.verb in ("bid", "blind", "pass") for move in deal.moves):
            counts.append(bidders(deal))
        if deal.contract and deal.ending is not Ending.REDEAL:
            played = deal.ending is Ending.PLAYED
            bids.append(deal.contract.bid)
            made.append(played and game.totals[deal.contract.declarer] > 0)
            given_up.append(not played)
    return (
        f"no voluntary bid {fmean(n == 0 for n in counts):.1%}, "
        f"two or more bidders {fmean(n > 1 for n in counts):.1%}, "
        f"mean winning bid {fmean(bids):.1f}, "
        f"contracts made {fmean(made):.1%}, given up {fmean(given_up):.1%} "
        f"({len(counts)} auctions)"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", nargs="*", default=TABLES)
    parser.add_argument("--deals", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    for name in options.rules:
        print(f"{name}: {figures(Rules.load(name), options.deals, options.seed)}", flush=True)
