"""The `seed` parameter of an address."""

from __future__ import annotations

import re

from thousand.text.phrases import Phrase, Problem

BAD_SEED = Phrase("bad-seed", "The seed in this link, “{seed}”, is not a whole number.")


def seed_in(text: str) -> int:
    """The whole number in a `seed` parameter. Any other text is a `Problem`."""
    plain = text.strip().replace("−", "-")
    if not re.fullmatch(r"-?[0-9]{1,30}", plain):
        raise Problem(BAD_SEED(seed=text[:40]))
    return int(plain)
