"""Examples of the settings for the table."""

from __future__ import annotations

from thousand.text.phrases import N_
from thousand.variants.examples.deals import MADE
from thousand.variants.examples.example import Example
from thousand.variants.scenarios import Scenario, scenario

EXAMPLES = (
    Example(
        "table.layout",
        (
            "three",
            "three-short-talon",
            "two-stock",
            "two-fixed",
            "two-talons",
            "four-no-talon",
            "four-dealer-out",
        ),
        N_("The cards have just been shuffled and dealt."),
        Scenario(seed=1),
        about=("hand_sizes",),
        needs={"auction.forced": "none"},
    ),
    Example(
        "table.layout",
        ("three", "three-short-talon"),
        N_(
            "You win the auction at 100. The three cards left over from the deal are A♠, Q♠ and J♠."
        ),
        scenario(MADE.until_talon()),
        about=("hand", "talon"),
    ),
    Example(
        "table.partners",
        (False, True),
        N_(
            "Daria deals and sits out, and you play for 160. You take 44 card points and the "
            "heart marriage, and Clara, opposite you, takes 15."
        ),
        scenario(MADE.with_sitter().at(160)),
        needs={"table.layout": "four-dealer-out", "auction.forced": "none"},
    ),
)
