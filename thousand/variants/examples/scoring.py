"""Examples of the settings for the score of a deal."""

from __future__ import annotations

from thousand.text.phrases import N_
from thousand.variants.examples.deals import (
    FAILED,
    MADE,
    PORTABLE,
    ROUT,
    SWEEP,
    YOU_TAKE_15,
    YOU_TAKE_121,
)
from thousand.variants.examples.example import Example
from thousand.variants.scenarios import scenario

EXAMPLES = (
    Example(
        "scoring.round_to",
        (5, 10, 1),
        N_(
            "You make a contract of 100. Boris takes 61 card points and the club marriage, and "
            "Clara 15 card points."
        ),
        scenario(MADE),
    ),
    Example(
        "scoring.round_to",
        (5, 10, 1),
        N_("You defend against Boris, and take 23 card points."),
        scenario(PORTABLE.by(1)),
    ),
    Example(
        "scoring.round_declarer",
        (True, False),
        N_("You play for 140, and take 38 card points and the heart marriage: 138 in all."),
        scenario(PORTABLE.at(140)),
    ),
    Example(
        "scoring.round_declarer",
        (True, False),
        N_("You play for 145, and take 44 card points and the heart marriage: 144 in all."),
        scenario(MADE.at(145)),
    ),
    Example(
        "scoring.defenders_round_down",
        (False, True),
        N_("You defend against Boris, and take 23 card points."),
        scenario(PORTABLE.by(1)),
    ),
    Example(
        "scoring.defenders_round_down",
        (False, True),
        N_("You defend against Clara, and take 59 card points and the diamond marriage."),
        scenario(PORTABLE.by(2)),
    ),
    Example(
        "scoring.actual_points",
        (False, True),
        N_("You play for 100, and take 44 card points and the heart marriage: 144 in all."),
        scenario(MADE),
    ),
    Example(
        "scoring.pooled_defence",
        (False, True),
        N_("Boris makes a contract of 100. Your own defence is worth 15, and Clara's 120."),
        scenario(YOU_TAKE_15),
    ),
    Example(
        "scoring.failed_contract_to",
        ("nobody", "split", "each", "as-concession"),
        N_("You fail a contract of 150. Boris's own defence is worth 120, and Clara's 15."),
        scenario(FAILED),
        needs={"auction.concession": [0.7, 0.3]},
    ),
    Example(
        "scoring.last_trick",
        (None, 10, 20),
        N_(
            "You defend against Clara. You take 61 card points and the club marriage, and win the "
            "last trick."
        ),
        scenario(YOU_TAKE_121),
    ),
    Example(
        "scoring.sweep",
        (None, 60, 100, "double"),
        N_("You play for 200, announce hearts and take every trick."),
        scenario(SWEEP.at(200)),
    ),
    Example(
        "scoring.trickless_declarer",
        (None, 120, 60),
        N_("You are forced to 100, and take no trick."),
        scenario(ROUT, dealer=0),
    ),
    Example(
        "scoring.sitter",
        ("nothing", "points", "aces"),
        N_("You deal and sit out while Boris makes 100. The talon is A♠ Q♠ J♠."),
        scenario(MADE.with_sitter().by(1), dealer=0),
        needs={"table.layout": "four-dealer-out", "auction.forced": "none"},
    ),
)
