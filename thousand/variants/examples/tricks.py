"""Examples of the settings for the duties in a trick."""

from __future__ import annotations

from thousand.text.phrases import N_
from thousand.variants.examples.deals import MADE, OUTRUFFED, RUFFED_HIGH, RUFFED_LOW
from thousand.variants.examples.example import Example
from thousand.variants.scenarios import scenario

_TRUMP_DUTIES = ("yes", "no", "if-winning", "only-to-win")

EXAMPLES = (
    Example(
        "tricks.beat",
        ("yes", "no", "highest"),
        N_("Clara leads Q♠, and your spades are A♠ K♠ 9♠."),
        scenario(RUFFED_LOW.until("QS")),
        about=("actions",),
    ),
    Example(
        "tricks.trump",
        _TRUMP_DUTIES,
        N_(
            "Hearts are trump. Boris leads 10♦, Clara, the declarer, trumps with J♥, and you hold "
            "A♥ Q♥ 9♥ K♠ 9♠."
        ),
        scenario(RUFFED_LOW),
        about=("actions",),
    ),
    Example(
        "tricks.trump",
        _TRUMP_DUTIES,
        N_(
            "Hearts are trump. Boris leads 10♦, Clara, the declarer, trumps with A♥, and you hold "
            "Q♥ J♥ 9♥ K♠ 9♠."
        ),
        scenario(RUFFED_HIGH),
        about=("actions",),
    ),
    Example(
        "tricks.trump",
        _TRUMP_DUTIES,
        N_(
            "You are the declarer, and hearts are trump. Boris leads A♠, Clara trumps with 10♥, "
            "and you hold Q♥ 9♥ A♦ K♦ 9♦ 10♣."
        ),
        scenario(OUTRUFFED),
        about=("actions",),
    ),
    Example(
        "tricks.overtrump",
        ("yes", "no", "highest"),
        N_(
            "Hearts are trump. Boris leads 10♦, Clara, the declarer, trumps with J♥, and you hold "
            "A♥ Q♥ 9♥ K♠ 9♠."
        ),
        scenario(RUFFED_LOW),
        about=("actions",),
    ),
    Example(
        "tricks.overtrump_declarer",
        (False, True),
        N_(
            "Hearts are trump. Boris leads 10♦, Clara, the declarer, trumps with J♥, and you hold "
            "A♥ Q♥ 9♥ K♠ 9♠."
        ),
        scenario(RUFFED_LOW),
        about=("actions",),
        needs={"tricks.overtrump": "no"},
    ),
    Example(
        "tricks.lead_trump_after_marriage",
        (False, True),
        N_("You announced hearts with K♥ and won that trick. Now you lead again."),
        scenario(MADE.until("QD")),
        about=("actions",),
    ),
)
