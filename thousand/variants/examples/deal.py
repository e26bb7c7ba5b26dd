"""Examples of the settings for the deal."""

from __future__ import annotations

from dataclasses import replace

from thousand.text.phrases import N_
from thousand.variants.examples.deals import DEALT, FOUR_JACKS, NINES_AND_TENS, ROUT, YOU_TAKE_15
from thousand.variants.examples.example import Example
from thousand.variants.scenarios import Scenario, scenario

_REDEAL = ("off", "optional", "mandatory")
_WEAK = ("off", "strict", "loose", "counted")

EXAMPLES = (
    Example(
        "deal.four_nines",
        _REDEAL,
        N_("You are dealt all four nines."),
        scenario(ROUT.as_dealt()),
        about=("actions",),
    ),
    Example(
        "deal.three_nines",
        _REDEAL,
        N_("You are dealt three nines."),
        scenario(DEALT),
        about=("actions",),
    ),
    Example(
        "deal.four_jacks",
        _REDEAL,
        N_("You are dealt all four jacks."),
        scenario(FOUR_JACKS),
        about=("actions",),
    ),
    Example(
        "deal.weak_hand",
        _WEAK,
        N_("You are dealt four nines and three tens: 30 card points, with no ace and no marriage."),
        scenario(NINES_AND_TENS),
        about=("actions",),
    ),
    Example(
        "deal.weak_hand",
        _WEAK,
        N_("You are dealt four nines and three jacks: 6 card points, with no ace and no marriage."),
        scenario(ROUT.as_dealt()),
        about=("actions",),
    ),
    Example(
        "deal.weak_hand_below",
        (14, 6),
        N_("You are dealt a hand with exactly 6 card points."),
        scenario(ROUT.as_dealt()),
        about=("actions",),
        needs={"deal.weak_hand": "counted"},
    ),
    Example(
        "deal.bottom_card",
        ("guarded", "any", "cut"),
        N_(
            "You are the dealer, so the bottom card comes to you. Your first shuffle leaves 9♠ "
            "there."
        ),
        Scenario(dealer=0, seed=41),
        about=("hand",),
    ),
    Example(
        "deal.bottom_card",
        ("any", "cut"),
        N_(
            "You deal, and the deck is cut three times, each time leaving a nine or a jack at the "
            "bottom. You go on to take 15 in defence."
        ),
        scenario(replace(YOU_TAKE_15, bad_cuts=3), dealer=0),
    ),
    Example(
        "deal.all_pass",
        ("redeal", "next-dealer", "raspasy"),
        N_("Clara deals, and all three of you pass."),
        scenario(DEALT.after("pass, pass, pass")),
        about=("phase", "next_dealer"),
        needs={"auction.forced": "none"},
    ),
)
