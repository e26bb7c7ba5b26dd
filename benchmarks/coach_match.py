"""`hard` against two `normal` bots: its gain, how long it thinks, and how true its chances are.

    python -m benchmarks.coach_match [--deals N] [--seed N] [RULES...]

The shuffles are those of `thousand arena hard normal`, so the gain is the same figure.
"""

from __future__ import annotations

import argparse
from statistics import median, quantiles

from benchmarks.recording_bot import RecordingBot, bands
from thousand import Game, Rules, bots
from thousand.bots import arena


def _times(name: str, seconds: list[float]) -> str:
    slow = 1000 * quantiles(seconds, n=20)[-1] if len(seconds) > 1 else float("nan")
    return f"  {name}: median {1000 * median(seconds):.0f} ms, p95 {slow:.0f} ms ({len(seconds)})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", nargs="*", default=["russian", "russian-common", "polish-kurnik"])
    parser.add_argument("--deals", type=int, default=300)
    parser.add_argument("--seed", type=int, default=0, help="other shuffles than the arena's")
    given, contracts = parser.parse_args(), []
    for name in given.rules:
        hard, normal, rules = RecordingBot(), bots.create("normal"), Rules.load(name)
        # This loads numba.
        arena.play_deal(Game.new(rules, seed=0), [RecordingBot()] * rules.layout.seats)
        result = arena.play_between(hard, normal, rules, given.deals, given.seed, hard.deal_over)
        print(f"{name}: {result.gain:+.1f} ± {result.margin:.1f} over {result.deals} shuffles")
        every = [each for seconds in hard.seconds.values() for each in seconds]
        for kind, seconds in {"every decision": every, **hard.seconds}.items():
            print(_times(kind, seconds))
        for kind, stated in hard.stated.items():
            print(bands(kind, stated), flush=True)
        contracts += hard.stated["contracts"]
    print(bands("contracts under all these rules", contracts))


if __name__ == "__main__":
    main()
