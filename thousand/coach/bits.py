"""Sets of cards as integers, so that numpy can handle a thousand hands at once."""

from __future__ import annotations

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from thousand.engine.cards import DECK, Card, Cards

Masks = NDArray[np.int64]
Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]

BITS = 1 << np.arange(len(DECK), dtype=np.int64)
"""The bit of each card, by its place in a fresh deck: six to a suit, as A 10 K Q J 9."""


def mask_of(cards: Iterable[Card]) -> int:
    return sum({1 << card.place for card in cards})


def cards_of(mask: int) -> Cards:
    mask = int(mask)
    return Cards([card for place, card in enumerate(DECK) if mask >> place & 1])


def card_flags(masks: Masks) -> Flags:
    """The masks as flags, with one column for each card."""
    flags: Flags = (masks[..., None] & BITS) != 0
    return flags


def holds(masks: Masks, cards: Iterable[Card]) -> Flags:
    wanted = mask_of(cards)
    flags: Flags = (masks & wanted) == wanted
    return flags


def logistic(x: Floats) -> Floats:
    result: Floats = 0.5 + 0.5 * np.tanh(x / 2)
    return result
