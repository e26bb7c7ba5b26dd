"""Feed spoiled cards, actions, files and links to the parsers.

This is the long run of `tests/test_spoiled_input.py`, where each finding is kept. An input is named
by its parser and its seed, so `PARSER --first SEED --inputs 1` repeats a failure.
"""

from __future__ import annotations

import argparse
import sys
import time
import traceback
from importlib import import_module
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

fuzzing = import_module("tests.support.fuzzing")

SLOW_SECONDS = 2


def failures_of(parser: str, seeds: range) -> int:
    """Feed the parser one spoiled input for each seed, and return the number of failures.

    Only the first failure from each line of code is printed.
    """
    accepted = failures = 0
    places = set()
    for seed in seeds:
        given, start = fuzzing.spoiled(parser, seed), time.process_time()
        try:
            accepted += fuzzing.is_accepted(parser, given)
            if time.process_time() - start > SLOW_SECONDS:
                raise TimeoutError
        except Exception as error:
            failures += 1
            place = tuple(traceback.extract_tb(error.__traceback__)[-1])[:2]
            if place not in places:
                places.add(place)
                print(f"{parser} {seed}: {given!a:.300}", file=sys.stderr)
                traceback.print_exception(error, limit=-3, chain=False)
    print(f"{parser}: {len(seeds)} inputs, {accepted} accepted, {failures} failures", flush=True)
    return failures


def main() -> int:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("parsers", nargs="*", help=f"of {', '.join(fuzzing.PARSERS)}")
    options.add_argument("--inputs", type=int, default=20_000, help="how many for each parser")
    options.add_argument("--first", type=int, default=0, help="the seed of the first")
    chosen = options.parse_args()
    seeds = range(chosen.first, chosen.first + chosen.inputs)
    return bool(sum(failures_of(parser, seeds) for parser in chosen.parsers or fuzzing.PARSERS))


if __name__ == "__main__":
    sys.exit(main())
