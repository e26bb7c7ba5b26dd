"""The course's method for bids and contracts, graded by the coach at totals of 0.

python -m benchmarks.hand_limit [RULES...] [--deals N] [--seed N]
"""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from random import Random
from statistics import fmean, stdev

from thousand import Rules, coach
from thousand.engine.actions import PASS, Action
from thousand.engine.view import View
from thousand.policy import suggest
from thousand.policy.hand_points import hand_points
from thousand.teaching.course_rules import COURSES
from thousand.teaching.drills.generating import deal_positions, random_deal
from thousand.teaching.hand_limit import method_move


def plain_count_move(view: View) -> Action:
    """The move by a plainer count, to compare with.

    It is 15 for each master and the best marriage if there is an ace, plus 30 for the talon in
    the auction, or 5 for each low card of a long suit for the contract. With no ace, a red
    marriage is still worth 100. A limit that reaches a fixed cap is bid at once.
    """
    points, cap = hand_points(view.hand, view.rules), view.rules.auction.cap
    marriage = max((view.rules.marriages.values.of[name] for name in points.marriages), default=0)
    count = 15 * len(points.masters) + marriage * bool(points.masters)
    numbers = [action for action in view.actions if isinstance(action.value, int)]
    if view.phase == "contract":
        return ([a for a in numbers if a.number <= count + points.for_low] or numbers[:1])[-1]
    within = [a for a in numbers if a.number <= max(count + 30, 100 * (marriage >= 80))]
    return within[-1 if within[-1].number == cap else 0] if within else PASS


def decisions(rules: Rules, deals: int, seed: int, write_offs: int) -> Iterator[View]:
    """Every choice of a bid or a contract in seeded deals among steady players."""
    rng = Random(seed)
    for _ in range(deals):
        start = random_deal(rules, rng, write_offs=[write_offs] * rules.layout.seats)
        for game in deal_positions(start, suggest):
            assert game.turn is not None
            view = game.view(game.turn)
            if view.phase == "play":
                break
            if view.phase in ("auction", "contract") and len(view.actions) > 1:
                yield view


def report(name: str, deals: int, seed: int, write_offs: int = 0) -> None:
    """Print how often each method's move is a mistake or worse, and the points that it loses."""
    grades: dict[tuple[str, str], list[tuple[bool, float]]] = {}
    for view in decisions(Rules.load(name), deals, seed, write_offs):
        for method, move in (("plain count", plain_count_move), ("course", method_move)):
            grade = coach.grade(view, move(view))
            is_mistake = grade.label in ("mistake", "blunder")
            grades.setdefault((str(view.phase), method), []).append((is_mistake, grade.option.loss))
    for (phase, method), found in sorted(grades.items()):
        mistakes, losses = zip(*found, strict=True)
        margin = 1.96 * stdev(losses) / len(losses) ** 0.5
        print(
            f"{name}{', bomba used' * write_offs}, {phase}, {method}: "
            f"mistakes {fmean(mistakes):.1%}, points lost {fmean(losses):.1f} ± {margin:.1f} "
            f"({len(found)} decisions)",
            flush=True,
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", nargs="*", default=COURSES)
    parser.add_argument("--deals", type=int, default=150)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    for name in options.rules:
        report(name, options.deals, options.seed)
        if Rules.load(name).talon.write_off == "bomba":
            report(name, options.deals, options.seed, write_offs=1)
