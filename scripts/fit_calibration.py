"""Fit the coach's chances, and its idea of how others bid, to its own play under every built-in.

    python -m scripts.fit_calibration [--keep FILE]

In some deals the coach has every seat, and in the rest it plays against `normal` bots. No benchmark
uses these shuffles. `--keep` stores what was seen, or reuses it if the file is there.
"""

from __future__ import annotations

import argparse
import json
import pickle
from collections import defaultdict
from collections.abc import Collection
from pathlib import Path
from random import Random

import numpy as np

from thousand import Game, Rules, coach
from thousand.coach import calibration
from thousand.coach.bits import Floats, logistic
from thousand.coach.calibration import BiddingHabit, LinearFit
from thousand.coach.evaluation import try_actions
from thousand.coach.layouts import Layouts
from thousand.engine.actions import Action
from thousand.engine.view import View
from thousand.policy import suggest
from thousand.rules.templates import built_ins

DEALS = {"russian": 320, "russian-common": 480, "polish-kurnik": 480}
OTHER_DEALS = 60
SELF_PLAY, LATE = 0.25, 0.25
"""The share of deals in which the coach has every seat, and the share that come late in a game."""
PRIOR = 4.0
"""How firmly a fit is held to "no correction", where the deals say little."""

Seen = dict[str, list[tuple[float, bool]]]
"""By kind of decision: a chance that was in it, and whether the thing then happened."""


def _bidders_chance(view: View, bid: Action) -> float:
    """The chance of making a bid that the seat sees in its own hand."""
    layouts = Layouts(view, candidates=1)
    deals = layouts.maker.as_dealt(view.seat, np.array([layouts.weights.argmax()]))
    return float(layouts.maker.player.bidding(deals, [view.rules.points_needed(bid.number)])[0, 0])


def observe_deal(game: Game, coached: Collection[int], seen: Seen) -> None:
    stated = []
    while (seat := game.turn) is not None:
        view = game.view(seat)
        action = suggest(view)
        if seat in coached and len(view.actions) > 1:
            action, trials = coach.advise(view).best, try_actions(view, 1)
            column = view.actions.index(action)
            if not np.broadcast_to(trials.settled, len(view.actions))[column]:
                stated.append((view, action, float(trials.made()[column])))
        if bid := next((each for each in view.actions if each.verb == "bid"), None):
            kind = calibration.bidder_kind(view, seat)
            seen[kind].append((_bidders_chance(view, bid), action.verb == "bid"))
        game = game.play(action)
    end, made = game.view(0), game.finished[-1].score.made
    for view, action, chance in stated:
        if end.contract is None or np.isnan(chance):
            continue
        if action.verb != "bid" and made is not None:
            seen[calibration.moment(view)].append((chance, made))
        elif action.verb == "bid" and end.contract.declarer == view.seat:
            reached = end.points(view.seat) >= view.rules.points_needed(action.number)
            seen["bidding"].append((chance, made is not None and reached))


def observed() -> Seen:
    seen: Seen = defaultdict(list)
    for name in built_ins():
        rules, rng = Rules.load(name), Random(f"calibration/{name}")
        seats = range(rules.layout.seats)
        for _deal in range(DEALS.get(name, OTHER_DEALS)):
            totals = [rng.randrange(500, 951, 10) for _side in range(rules.sides)]
            late = totals * (len(seats) // rules.sides) if rng.random() < LATE else None
            game = Game.new(rules, rng.getrandbits(48), totals=late)
            observe_deal(game, seats if rng.random() < SELF_PLAY else [rng.choice(seats)], seen)
    return dict(seen)


def logistic_fit(inputs: Floats, happened: Floats, start: Floats, prior: float) -> Floats:
    """The slope and the bias of the log-odds, by Newton's method."""
    rows, fit = np.column_stack([inputs, np.ones(len(inputs))]), start
    for _step in range(25):
        chances = logistic(rows @ fit)
        gradient = rows.T @ (chances - happened) + prior * (fit - start)
        curvature = rows.T @ (rows * (chances * (1 - chances))[:, None]) + prior * np.eye(2)
        fit = fit - np.linalg.solve(curvature, gradient)
    return fit


def fit_chances(seen: list[tuple[float, bool]]) -> LinearFit:
    chances, happened = np.array(seen).T
    fit = logistic_fit(calibration.log_odds(chances), happened, np.array([1.0, 0.0]), PRIOR)
    return LinearFit(*fit.round(3).tolist())


def fit_bids(seen: list[tuple[float, bool]]) -> BiddingHabit:
    chances, bid = np.array(seen).T
    slope, bias = logistic_fit(chances, bid, np.zeros(2), 0.01).tolist()
    return BiddingHabit(round(-bias / slope, 3), round(1 / slope, 3))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--keep", type=Path)
    keep = parser.parse_args().keep
    seen = pickle.loads(keep.read_bytes()) if keep and keep.exists() else observed()
    if keep:
        keep.write_bytes(pickle.dumps(seen))
    before = calibration.fitted()
    fitted = {
        "chances": {kind: fit_chances(seen[kind])._asdict() for kind in before["chances"]},
        "bids": {kind: fit_bids(seen[kind])._asdict() for kind in before["bids"]},
    }
    calibration.FILE.write_text(json.dumps(fitted, indent=2) + "\n", encoding="utf-8")
    print(json.dumps(fitted))


if __name__ == "__main__":
    main()
