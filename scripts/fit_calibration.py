"""Fit the coach's chances to what happens with hidden cards, and write them into the package.

    python -m scripts.fit_calibration [--keep FOLDER]

`hard` plays against two `normal` bots on shuffles that no benchmark uses. `--keep` stores what was
seen, and reuses any found there.
"""

from __future__ import annotations

import argparse
import json
import pickle
from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from thousand import Game, Rules, coach
from thousand.coach import calibration, card_play, declaring
from thousand.coach.bits import Floats
from thousand.coach.calibration import Blend, Curve, LinearFit
from thousand.coach.estimator import points_needed
from thousand.coach.layouts import Layouts
from thousand.coach.search_before_play import open_points
from thousand.engine.view import View
from thousand.policy import suggest

DEALS = {"russian": 450, "polish-kurnik": 450, "russian-common": 900}
FIRST_SEED = 5_000_000
MOST_OUTRIGHT = 4.0
"""The upper limit of `outright`: seeing no exception does not make a contract certain."""
LEAST_SPREAD = 5.0
"""The lower limit of `spread`.

A flatter curve fits about as well, and makes the coach keep points in hand.
"""
IN_THE_BALANCE = (0.01, 0.995)

Seen = dict[str, list[tuple[Any, ...]]]


def _card_and_evidence(view: View) -> tuple[Any, tuple[Any, ...]]:
    """The coach's card, and what the search said of it on each layout."""
    assert view.contract is not None
    sample = card_play.layouts_for(view)
    hauls = card_play.search(view, sample)
    trials = card_play.trials_of(view, sample, hauls)
    column = int((trials.weights @ trials.values).argmax())
    surplus = hauls[:, column, view.contract.declarer, 0] - card_play.declarer_goal(view)
    evidence = surplus, card_play.in_doubt(view, sample), sample.weights, len(view.hand)
    return view.actions[column], evidence


def _observe_deal(game: Game, coached: int, seen: Seen) -> None:
    cards, ready = [], None
    while (seat := game.turn) is not None:
        view = game.view(seat)
        if view.phase == "contract":
            searched = seat == coached and open_points(Layouts(view).sample(128).deals, [()])
            ready = declaring.estimate_plans(view, [()], view.rules.ladder).chances[0], searched
        if seat != coached or len(view.actions) == 1:
            action = suggest(view)
        elif view.phase == "play":
            action, evidence = _card_and_evidence(view)
            cards.append(evidence)
        else:
            action = coach.advise(view).best
        game = game.play(action)
    view, made = game.view(coached), game.finished[-1].score.made
    if ready is None or view.contract is None:
        return
    ours = view.contract.declarer == coached
    seen["declaring" if ours else "defending"] += [(*each, made) for each in cards]
    taken, (chances, points) = view.points(view.contract.declarer), ready
    for number, chance in zip(game.rules.ladder, chances, strict=True):
        needed = points_needed(number, game.rules)
        if IN_THE_BALANCE[0] < chance < IN_THE_BALANCE[1]:
            seen["own" if ours else "rival"].append((chance, taken >= needed))
            if isinstance(points, np.ndarray):
                seen["ready"].append((chance, points[:, 0] - needed, taken >= needed))


def observed(name: str, deals: int, keep: Path | None) -> Seen:
    stored = keep and keep / f"calibration-{name}-{deals}.pickle"
    seen: Seen = defaultdict(list)
    if stored and stored.exists():
        seen.update(pickle.loads(stored.read_bytes()))
        return seen
    for number in range(deals):
        _observe_deal(Game.new(Rules.load(name), seed=FIRST_SEED + number), number % 3, seen)
    if stored:
        stored.write_bytes(pickle.dumps(dict(seen)))
    return seen


def likeliest(predict: Callable[..., Floats], happened: Sequence[bool], start: Any) -> list[float]:
    """The numbers under which what happened is likeliest, searching from a named tuple of them."""
    lowest = [{"bias": -np.inf, "spread": LEAST_SPREAD}.get(name, 0) for name in start._fields]
    highest = [MOST_OUTRIGHT if name == "outright" else np.inf for name in start._fields]

    def surprise(numbers: Floats) -> float:
        chances = predict(*numbers)
        return -float(np.log(np.where(happened, chances, 1 - chances).clip(1e-3)).mean())

    best = np.array(start, dtype=float)
    steps, least = np.diag(np.maximum(abs(best), 0.3) / 4), surprise(best)
    for _round in range(80):
        tries = np.vstack([best + steps, best - steps]).clip(lowest, highest)
        found, nearest = min((surprise(near), n) for n, near in enumerate(tries))
        best, least, steps = (
            (tries[nearest], found, steps) if found < least else (best, least, steps / 2)
        )
    return [round(float(number), 3) for number in best]


def fit_curve(seen: list[tuple[Any, ...]], start: Curve) -> Curve:
    surplus, doubt, weights, held, made = zip(*seen, strict=True)
    index = np.repeat(np.arange(len(seen)), list(map(len, weights)))
    layouts = np.concatenate(surplus), np.concatenate(doubt), np.array(held)[index]
    weight, always = np.concatenate(weights), np.array([each.min() >= 0 for each in surplus])

    def predict(*numbers: float) -> Floats:
        curve = Curve(*numbers)
        means = np.bincount(index, weight * curve.of_layouts(*layouts)).astype(float)
        return curve.of_mean(means, always)

    return Curve(*likeliest(predict, made, start))


def fit_blend(seen: list[tuple[Any, ...]], start: Blend) -> Blend:
    estimated, surplus, made = map(np.array, zip(*seen, strict=True))

    def predict(*numbers: float) -> Floats:
        blend = Blend(*numbers)
        searched = blend.of_layouts(surplus).mean(axis=1)
        return blend.of_means(estimated, searched, surplus.min(axis=1) >= 0)

    return Blend(*likeliest(predict, made.tolist(), start))


def fit_line(seen: list[tuple[Any, ...]], start: LinearFit) -> LinearFit:
    estimated, made = zip(*seen, strict=True)
    return LinearFit(*likeliest(lambda *n: LinearFit(*n).of(np.array(estimated)), made, start))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--keep", type=Path)
    keep = parser.parse_args().keep
    runs = defaultdict(list)
    for name, deals in DEALS.items():
        runs[calibration.family(Rules.load(name))].append(observed(name, deals, keep))
    fits: dict[type, Callable[..., Any]] = {Curve: fit_curve, Blend: fit_blend, LinearFit: fit_line}
    fitted = {
        family: {
            part: fits[type(start)]([each for run in seen for each in run[part]], start)._asdict()
            for part, start in calibration.fitted(family)._asdict().items()
        }
        for family, seen in runs.items()
    }
    calibration.FILE.write_text(json.dumps(fitted, indent=2) + "\n", encoding="utf-8")
    print(json.dumps(fitted))


if __name__ == "__main__":
    main()
