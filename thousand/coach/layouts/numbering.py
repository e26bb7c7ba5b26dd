"""Every way of placing the unseen cards, counted, so that they can be listed or drawn evenly."""

from __future__ import annotations

import numpy as np

from thousand.coach.bits import Masks, mask_of
from thousand.engine.cards import DECK
from thousand.policy.knowledge import Knowledge


class LayoutNumbering:
    """The layouts that fit what is certain, numbered from 0 to `count`."""

    def __init__(self, known: Knowledge) -> None:
        self.places = list(known.sizes)
        self._sure = [mask_of(known.certain[place]) for place in self.places]
        self._free_slots = [known.sizes[p] - len(known.certain[p]) for p in self.places]
        holders = ((card, known.holders(card)) for card in DECK)
        self._loose = [
            (1 << card.place, [self.places.index(place) for place in places])
            for card, places in holders
            if len(places) > 1
        ]
        # `_ways[n][slots]` counts the ways to put the cards from the nth on into those slots.
        ways = np.zeros([slots + 1 for slots in self._free_slots], dtype=np.int64)
        ways.flat[0] = 1
        self._ways = [ways]
        for _bit, axes in reversed(self._loose):
            later, ways = ways, np.zeros_like(ways)
            for axis in axes:
                ways.swapaxes(0, axis)[1:] += later.swapaxes(0, axis)[:-1]
            self._ways.insert(0, ways)
        self.count = int(ways.flat[-1])

    def numbered(self, numbers: Masks) -> dict[int, Masks]:
        """The layouts with these numbers: for each place, its cards in each of them."""
        strides = [stride // self._ways[0].itemsize for stride in self._ways[0].strides]
        held = [np.full(len(numbers), sure, dtype=np.int64) for sure in self._sure]
        free_slots = [np.full(len(numbers), slots) for slots in self._free_slots]
        state, rest = np.full(len(numbers), self._ways[0].size - 1), numbers.copy()
        for (bit, axes), later in zip(self._loose, self._ways[1:], strict=True):
            unplaced = np.ones(len(numbers), dtype=bool)
            for axis in axes:
                fits = unplaced & (free_slots[axis] > 0)
                ways = later.ravel()[(state - strides[axis]) * fits] * fits
                here = fits & (rest < ways)
                unplaced &= ~here
                rest -= ways * unplaced
                held[axis] += bit * here
                free_slots[axis] -= here
                state -= strides[axis] * here
        return dict(zip(self.places, held, strict=True))
