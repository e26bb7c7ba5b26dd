"""Examples of the settings for the barrel."""

from __future__ import annotations

from thousand.text.phrases import N_
from thousand.variants.examples.deals import FAILED, MADE, YOU_TAKE_15, YOU_TAKE_121
from thousand.variants.examples.example import Example
from thousand.variants.scenarios import scenario

_ON_BARREL = (880, 0, 0)
_TRY = YOU_TAKE_15
_EXITS = ("any-points", "own-contract")

EXAMPLES = (
    Example(
        "barrel.at",
        (880, 900, None),
        N_("You start on 800 and make a contract of 145."),
        scenario(MADE.at(145), totals=(800, 0, 0)),
    ),
    Example(
        "barrel.tries",
        (3, 2, None),
        N_("You start on the barrel, at 880, and take 15 in defence in each of three deals."),
        scenario(_TRY, _TRY, _TRY, totals=_ON_BARREL),
    ),
    Example(
        "barrel.fall",
        (120, 60),
        N_("You start on the barrel, at 880, and take 15 in defence in each of three deals."),
        scenario(_TRY, _TRY, _TRY, totals=_ON_BARREL),
    ),
    Example(
        "barrel.exit",
        _EXITS,
        N_("You are on the barrel, and your defence against Clara is worth 120."),
        scenario(YOU_TAKE_121, totals=_ON_BARREL),
        about=("totals", "winners"),
    ),
    Example(
        "barrel.exit",
        _EXITS,
        N_("On your first try on the barrel, you fail a contract of 150."),
        scenario(FAILED, totals=_ON_BARREL),
    ),
    Example(
        "barrel.collision",
        ("last", "first", "all-fall", "coexist"),
        N_("Clara is on the barrel. You start on 800 and make a contract of 100."),
        scenario(MADE, totals=(800, 0, 880)),
    ),
    Example(
        "barrel.third_fall_to_zero",
        (True, False),
        N_(
            "You fall from the barrel three times. After each of the first two falls, you climb "
            "back by making 120."
        ),
        scenario(_TRY, MADE.at(120), _TRY, MADE.at(120), _TRY, totals=_ON_BARREL),
        needs={"barrel.tries": 1},
    ),
    Example(
        "barrel.overshoot",
        (False, True),
        N_("On your third and last try on the barrel, you fail a contract of 150."),
        scenario(_TRY, _TRY, FAILED, totals=_ON_BARREL),
    ),
    Example(
        "barrel.plain_fall",
        (False, True),
        N_("On your first try on the barrel, you fail a contract of 150."),
        scenario(FAILED, totals=_ON_BARREL),
    ),
    Example(
        "barrel.reverse",
        (None, -760),
        N_("You start on −800 and fail a contract of 150."),
        scenario(FAILED, totals=(-800, 0, 0)),
    ),
    Example(
        "barrel.reverse",
        (None, -760, -700),
        N_(
            "You start on −800 and fail a contract of 150. Then you take 15 in defence in each of "
            "three deals."
        ),
        scenario(FAILED, _TRY, _TRY, _TRY, totals=(-800, 0, 0)),
    ),
    Example(
        "barrel.pit",
        (None, 700, 750),
        N_("You start on 650, and your defence against Clara is worth 120."),
        scenario(YOU_TAKE_121, totals=(650, 0, 0)),
    ),
)
