"""Where the unseen cards may lie, and how likely each layout is, from one seat's view alone."""

from __future__ import annotations

import hashlib
import json
from typing import NamedTuple

import numpy as np

from thousand.coach.bits import Floats, Masks, spread
from thousand.coach.layouts.deals import deal_of
from thousand.coach.layouts.legality import lawful
from thousand.coach.layouts.likelihood import likelihood
from thousand.coach.layouts.origins import Origins, Tracer
from thousand.coach.layouts.placing import Placings
from thousand.engine.cards import DECK, Card
from thousand.engine.deal import Deal
from thousand.engine.view import View
from thousand.policy.knowledge import Knowledge

CANDIDATES = 1024
FEWEST_CANDIDATES = 256
"""Even a single layout has many histories, and its weight is their average."""
ENOUGH_LAWFUL = 32


class Sample(NamedTuple):
    deals: list[Deal]
    weights: Floats
    draws: int
    """It is 0 if every possible layout is there."""


def generator(view: View) -> np.random.Generator:
    """Seeded by what the seat knows, so that the same view gets the same advice in any process."""
    known = [view.seat, view.standing, view.hand, view.talons, view.stock_card, view.moves]
    digest = hashlib.sha256(json.dumps([view.rules.settings(), known]).encode()).digest()
    return np.random.default_rng(int.from_bytes(digest, "big"))


class Layouts:
    """Weighted candidates. `effort` multiplies their number."""

    def __init__(self, view: View, effort: int = 1, candidates: int = CANDIDATES) -> None:
        self.view, self.rng = view, generator(view)
        self._known = Knowledge(view)
        self._placings = Placings(self._known)
        size = candidates * effort
        self.found = self._candidates(size)
        # A hand such as four nines is rare among candidates, however sure it is to be there.
        for more in (8, 64):
            if np.count_nonzero(self.found.weights) < ENOUGH_LAWFUL:
                self.found = self._candidates(size * more)
        weights = self.found.weights * likelihood(view, self.found)
        self.weights: Floats = weights / weights.sum()

    def _candidates(self, size: int) -> Origins:
        count = self._placings.count
        self._complete = count <= size
        if self._complete:
            numbers = np.tile(
                np.arange(count), max(1, size * FEWEST_CANDIDATES // CANDIDATES // count)
            )
        else:
            numbers = ((np.arange(size) + self.rng.random(size)) * count / size).astype(np.int64)
        found = Tracer(self.view, self._known, self.rng).trace(self._placings.numbered(numbers))
        found.weights *= lawful(self.view, found)
        self._numbers = numbers
        return found

    def draw(self, count: int) -> Masks:
        """Candidates at even steps through the weights, which varies less than free draws."""
        order = np.argsort(self._numbers, kind="stable")
        running = self.weights[order].cumsum()
        steps = (np.arange(count) + self.rng.random(count)) / count * running[-1]
        drawn: Masks = order[np.searchsorted(running, steps, side="right")]
        return drawn

    def sample(self, most: int) -> Sample:
        """Every layout if there are few enough, else that many draws."""
        view, alive = self.view, np.flatnonzero(self.weights)
        # Before play, or with a stock, cards that lie aside also differ by which pile they are in.
        settled = view.phase == "play" and not view.stock_size
        listed = self._complete and settled and len(np.unique(self._numbers[alive])) <= most
        rows = alive if listed else self.draw(most)
        weights = self.weights[rows] if listed else np.full(most, 1 / most)
        if settled:
            _, first, index = np.unique(self._numbers[rows], return_index=True, return_inverse=True)
            rows, weights = rows[first], np.bincount(index, weights)
        deals = [deal_of(view, self.found, row) for row in rows.tolist()]
        if None in deals:
            weights = weights[[deal is not None for deal in deals]]
            weights, most = weights / weights.sum(), len(weights)
        return Sample([deal for deal in deals if deal], weights, 0 if listed else most)


def whereabouts(view: View) -> dict[Card, dict[int, float]]:
    """For each unplayed card outside the seat's hand, the chance that it is at each place."""
    layouts = Layouts(view)
    chances = {p: layouts.weights @ spread(cards) for p, cards in layouts.found.now.items()}
    return {
        card: {place: float(each[card.place]) for place, each in chances.items()}
        for card in DECK.without(*view.hand)
        if any(each[card.place] for each in chances.values())
    }
