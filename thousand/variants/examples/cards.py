"""Examples of the settings for the cards."""

from __future__ import annotations

from thousand.text.phrases import N_
from thousand.variants.examples.deals import MADE, SWEEP
from thousand.variants.examples.example import Example
from thousand.variants.scenarios import scenario

_POINTS = {"A": 11, "10": 10, "K": 4, "Q": 3, "J": 2, "9": 0}

EXAMPLES = (
    *(
        Example(
            f"cards.points.{rank}",
            (points, points + 1),
            N_(
                "You make a contract of 100. Boris, defending, announces the club marriage and "
                "wins cards of every rank."
            ),
            scenario(MADE),
            needs={"scoring.round_to": 1},
        )
        for rank, points in _POINTS.items()
    ),
    Example(
        "cards.order",
        (["A", "10", "K", "Q", "J", "9"], ["A", "K", "Q", "J", "10", "9"]),
        N_("You lead 10♠. Boris plays K♠ and Clara Q♠."),
        scenario(SWEEP.playing("10S KS QS")),
        about=("trick_winner",),
    ),
)
