"""Examples of the settings for marriages."""

from __future__ import annotations

from dataclasses import replace

from thousand.text.phrases import N_
from thousand.variants.examples.deals import MADE, ROUT, SWEEP
from thousand.variants.examples.example import Example
from thousand.variants.scenarios import scenario

_VALUES = {"H": 100, "D": 80, "C": 60, "S": 40}
_ACES = replace(
    SWEEP,
    contract=300,
    tricks="10H JH 9H / AH! 9S 9D / KH QD 9C / QH KC JC / AS KS JS / 10S KD QS / AD 10D JD / "
    "AC 10C QC",
)

EXAMPLES = (
    *(
        Example(
            f"marriages.values.{suit}",
            (points, points + 20),
            N_(
                "You fail a contract of 100. Boris announces the marriages in hearts and diamonds, "
                "and Clara those in clubs and spades."
            ),
            scenario(ROUT, dealer=0),
        )
        for suit, points in _VALUES.items()
    ),
    Example(
        "marriages.needs_trick",
        (True, False),
        N_("You hold K♥ and Q♥, and are about to lead to the first trick."),
        scenario(MADE.until_lead()),
        about=("actions",),
    ),
    Example(
        "marriages.trump_from",
        ("next-trick", "at-once"),
        N_(
            "Hearts are trump when Boris leads Q♣ and announces clubs. Clara plays K♦, and you, "
            "with no club, play 9♥."
        ),
        scenario(MADE.until("9H")),
        about=("trick_winner",),
    ),
    Example(
        "marriages.announce",
        ("by-leading", "from-hand", "before-play"),
        N_("You hold K♥ and Q♥ and have just named the contract. No card has been led yet."),
        scenario(MADE.until_lead()),
        about=("actions",),
        needs={"marriages.needs_trick": False},
    ),
    Example(
        "marriages.one_trump",
        (False, True),
        N_("You announced hearts earlier in the deal. Now Boris announces clubs."),
        scenario(MADE.until("QC")),
        about=("trump",),
    ),
    Example(
        "marriages.drowned",
        (False, True),
        N_(
            "You play for 100 and take 44 card points. You announce hearts and Boris clubs, and "
            "each of you captures the other's queen."
        ),
        scenario(MADE),
    ),
    Example(
        "marriages.capture_bonus",
        (None, 20, 40),
        N_(
            "You defend against Boris. Your tricks hold the king and queen of hearts, and those "
            "of diamonds too."
        ),
        scenario(ROUT.by(1), dealer=1),
    ),
    Example(
        "marriages.aces",
        (None, {"points": 200, "sets_trump": False}),
        N_("You have won the first trick, and still hold all four aces."),
        scenario(_ACES.until("9H")),
        about=("actions",),
    ),
    Example(
        "marriages.aces.points",
        (200, 150),
        N_(
            "You play for 300. You announce four aces and no other marriage, and take all 120 "
            "card points."
        ),
        scenario(_ACES),
    ),
    Example(
        "marriages.aces.sets_trump",
        (False, True),
        N_("There is no trump yet. You announce four aces by leading A♥."),
        scenario(_ACES.until("AH")),
        about=("trump",),
    ),
)
