"""Examples of the settings for the talon."""

from __future__ import annotations

from dataclasses import replace

from thousand.text.phrases import N_
from thousand.variants.examples.deals import DEALT, MADE, POOR_TALON, WRITTEN_OFF
from thousand.variants.examples.example import Example
from thousand.variants.scenarios import scenario

_SHOWN = ("always", "not-at-minimum", "not-when-forced")
_WRITE_OFFS = ("half", "split", "sixty", "first-free", "forfeit", "bomba")
_WHEN = ("off", "any", "minimum")
_WRITTEN_OFF_OF_TWO = replace(WRITTEN_OFF, hands=WRITTEN_OFF.hands[:2])

EXAMPLES = (
    Example(
        "talon.shown",
        _SHOWN,
        N_("Boris bids 100 of his own accord, and wins the auction."),
        scenario(MADE.by(1).until_talon()),
        about=("talon",),
    ),
    Example(
        "talon.shown",
        _SHOWN,
        N_("Boris deals. Clara and you pass, which forces him to 100."),
        scenario(MADE.by(1).until_talon(), dealer=1),
        about=("talon",),
    ),
    Example(
        "talon.flip_after_first_round",
        (False, True),
        N_("You bid 100, Boris bids 105 and Clara passes. It is your turn again."),
        scenario(DEALT.after("bid 100, bid 105, pass")),
        about=("talon",),
    ),
    Example(
        "talon.gifts_face_up",
        (False, True),
        N_("Boris, the declarer, gives one card to Clara and one to you."),
        scenario(MADE.by(1).until_contract()),
        about=("gifts",),
    ),
    Example(
        "talon.contract_cap",
        (None, "marriages"),
        N_(
            "You won the auction at 100 and kept one marriage, in hearts. Now you name the "
            "contract."
        ),
        scenario(MADE.until_contract()),
        about=("actions",),
    ),
    Example(
        "talon.write_off",
        ("half", "off", "split", "sixty", "first-free", "forfeit", "bomba"),
        N_("You have won the auction at 100 and taken the talon."),
        scenario(MADE.until_talon()),
        about=("actions",),
    ),
    Example(
        "talon.write_off",
        _WRITE_OFFS,
        N_(
            "You win the auction at 105, see the talon and write off, for the first time in the "
            "game."
        ),
        scenario(WRITTEN_OFF.after("bid 105, pass, pass")),
    ),
    Example(
        "talon.write_off",
        _WRITE_OFFS,
        N_("You play against Boris alone. You win two auctions at 100, and write off both times."),
        scenario(_WRITTEN_OFF_OF_TWO, _WRITTEN_OFF_OF_TWO),
        needs={"table.layout": "two-fixed"},
    ),
    Example(
        "talon.write_off_on_barrel",
        (True, False),
        N_("You are on the barrel. You have won the auction at 100 and taken the talon."),
        scenario(MADE.until_talon(), totals=(880, 0, 0)),
        about=("actions",),
    ),
    Example(
        "talon.buyback",
        (None, 50),
        N_("You have won the auction at 100 and taken the talon."),
        scenario(MADE.until_talon()),
        about=("actions",),
    ),
    Example(
        "talon.buyback",
        (50, 80),
        N_("You win the auction, see the talon and pay for a redeal."),
        scenario(POOR_TALON.calling("buyback")),
    ),
    Example(
        "talon.poor",
        _WHEN,
        N_("You win the auction at 100, and the talon has only 2 card points."),
        scenario(POOR_TALON),
        about=("phase",),
    ),
    Example(
        "talon.poor",
        _WHEN,
        N_("You win the auction at 110, and the talon has only 2 card points."),
        scenario(POOR_TALON.after("bid 110, pass, pass")),
        about=("phase",),
    ),
    Example(
        "talon.poor_below",
        (4, 2),
        N_("You win the auction, and the talon has exactly 2 card points."),
        scenario(POOR_TALON),
        about=("phase",),
        needs={"talon.poor": "any"},
    ),
    Example(
        "talon.two_nines",
        _WHEN,
        N_("You win the auction at 100, and the talon is two nines and a jack."),
        scenario(POOR_TALON),
        about=("phase",),
    ),
    Example(
        "talon.two_nines",
        _WHEN,
        N_("You win the auction at 110, and the talon is two nines and a jack."),
        scenario(POOR_TALON.after("bid 110, pass, pass")),
        about=("phase",),
    ),
    Example(
        "talon.rebuy",
        (None, 240),
        N_("Boris has won the auction at 100, and the talon is shown."),
        scenario(MADE.by(1).until_talon()),
        about=("turn", "phase"),
    ),
    Example(
        "talon.rebuy",
        (240, 200),
        N_("Boris wins the auction at 100. You see the talon, and take it over."),
        scenario(MADE.by(1).until_talon().calling("rebuy")),
        about=("contract",),
    ),
)
