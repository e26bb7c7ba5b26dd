"""Where the unseen cards may lie, and how likely each layout is, from one seat's view alone."""

from __future__ import annotations

import hashlib
import json
from typing import NamedTuple

import numpy as np

from thousand.coach.bits import Floats, Masks, card_flags, cards_of
from thousand.coach.layouts.deals import deal_of
from thousand.coach.layouts.histories import Histories, HistorySampler
from thousand.coach.layouts.legality import legal_layouts
from thousand.coach.layouts.likelihood import likelihood
from thousand.coach.layouts.numbering import LayoutNumbering
from thousand.coach.layouts.records import RecordMaker
from thousand.engine.cards import DECK, NO_CARDS, Card, Cards
from thousand.engine.deal import Deal
from thousand.engine.view import View
from thousand.policy.knowledge import Knowledge

CANDIDATES = 1024
FEWEST_CANDIDATES = 256
"""About the fewest candidates to try, however few layouts there are.

Even a single layout has many histories, and its weight is their average.
"""
ENOUGH_LEGAL = 32


class Sample(NamedTuple):
    """Some of the candidate layouts, with weights that add up to 1."""

    rows: Masks
    """Their indices among the candidates."""
    weights: Floats
    draws: int
    """How many random draws were made. It is 0 if every possible layout is there."""


def seeded_generator(view: View) -> np.random.Generator:
    """A random generator seeded by what the seat knows.

    So the same view gets the same advice in any process.
    """
    known = [view.seat, view.standing, view.hand, view.talons, view.stock_card, view.moves]
    content = json.dumps([view.rules.settings_for_hashing(), known])
    digest = hashlib.sha256(content.encode()).digest()
    return np.random.default_rng(int.from_bytes(digest, "big"))


class Layouts:
    """Candidate layouts of the unseen cards, each weighted by how likely it is.

    `effort` multiplies their number.
    """

    def __init__(self, view: View, effort: int = 1, candidates: int = CANDIDATES) -> None:
        self.view, self.rng = view, seeded_generator(view)
        self._known = Knowledge(view)
        self._numbering = LayoutNumbering(self._known)
        size = candidates * effort
        self.histories = self._candidates(size)
        # A hand such as four nines is rare among candidates, however sure it is to be there.
        for more in (8, 64):
            if np.count_nonzero(self.histories.weights) < ENOUGH_LEGAL:
                self.histories = self._candidates(size * more)
        self.maker = RecordMaker(view, self.histories, self.rng)
        weights, legal = self.histories.weights.copy(), np.flatnonzero(self.histories.weights)
        weights[legal] *= likelihood(self.maker, legal)
        self.weights: Floats = weights / weights.sum()

    def _candidates(self, size: int) -> Histories:
        count = self._numbering.count
        self._complete = count <= size
        if self._complete:
            numbers = np.tile(
                np.arange(count), max(1, size * FEWEST_CANDIDATES // CANDIDATES // count)
            )
        else:
            numbers = ((np.arange(size) + self.rng.random(size)) * count / size).astype(np.int64)
        histories = HistorySampler(self.view, self._known, self.rng).trace(
            self._numbering.numbered(numbers)
        )
        histories.weights *= legal_layouts(self.view, histories)
        self._numbers = numbers
        return histories

    def draw(self, count: int) -> Masks:
        """The indices of `count` candidates, drawn by weight.

        They are taken at even steps through the weights, which varies less than free draws.
        """
        order = np.argsort(self._numbers, kind="stable")
        running = self.weights[order].cumsum()
        steps = (np.arange(count) + self.rng.random(count)) / count * running[-1]
        drawn: Masks = order[np.searchsorted(running, steps, side="right")]
        return drawn

    def sample(self, most: int) -> Sample:
        """A sample of every layout if there are at most `most`, else of that many draws."""
        view, alive = self.view, np.flatnonzero(self.weights)
        # Before play, or with a stock, cards that lie aside also differ by which pile they are in.
        settled = view.phase == "play" and not view.stock_size
        listed = self._complete and settled and len(np.unique(self._numbers[alive])) <= most
        rows = alive if listed else self.draw(most)
        weights = self.weights[rows] if listed else np.full(most, 1 / most)
        if settled:
            likeliest = np.argsort(-self.weights[rows], kind="stable")
            rows, weights = rows[likeliest], weights[likeliest]
            _, first, index = np.unique(self._numbers[rows], return_index=True, return_inverse=True)
            rows, weights = rows[first], np.bincount(index, weights)
        return Sample(rows, weights, 0 if listed else most)

    def deal(self, row: int) -> Deal | None:
        """A candidate as a deal to play on from, or `None` if the engine will not replay it."""
        return deal_of(self.view, self.histories, row)

    def some_talon(self) -> Cards:
        """The talon that was taken in the likeliest layout, if there was one."""
        talons, chosen = self.histories.talons, self.view.chosen
        return NO_CARDS if chosen is None else cards_of(talons[chosen][self.weights.argmax()])

    def playable(self, most: int) -> tuple[Sample, list[Deal]]:
        """A sample of layouts that the engine can play on from, with their deals."""
        rows, weights, draws = self.sample(most)
        deals = [self.deal(row) for row in rows.tolist()]
        if None in deals:
            fits = [deal is not None for deal in deals]
            rows, weights = rows[fits], weights[fits] / weights[fits].sum()
            draws = draws and len(rows)
        return Sample(rows, weights, draws), [deal for deal in deals if deal]


def location_chances(view: View) -> dict[Card, dict[int, float]]:
    """For each unplayed card outside the seat's hand, the chance that it is at each place."""
    layouts = Layouts(view)
    chances = {p: layouts.weights @ card_flags(cards) for p, cards in layouts.histories.now.items()}
    return {
        card: {place: float(each[card.place]) for place, each in chances.items()}
        for card in DECK.without(*view.hand)
        if any(each[card.place] for each in chances.values())
    }
