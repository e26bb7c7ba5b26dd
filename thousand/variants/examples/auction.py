"""Examples of the settings for the auction."""

from __future__ import annotations

from dataclasses import replace

from thousand.text.phrases import N_
from thousand.variants.examples.deals import BLIND_BID, DEALT, FAILED, FOUR_JACKS, MADE, ROUT, SWEEP
from thousand.variants.examples.example import Example
from thousand.variants.scenarios import OPEN, scenario

_CONTRA = {"auction.contra.times": 2}
_OPENED = scenario(DEALT.after(OPEN), dealer=1)
"""An auction that has just been opened, with the reader second to speak.

Unlike the first to speak, the second is the same seat whoever is forced.
"""
_MIZERE = replace(
    ROUT,
    auction="bid mizere, pass, pass",
    contract=None,
    tricks="9H AH 10S / 10H QS JH / KH KS JS / QH AS 9S / AC QC 9C / QD AD 9D / 10C JC KD / "
    "KC JD 10D",
)

EXAMPLES = (
    Example(
        "auction.minimum",
        (100, 110),
        N_("You are the first to speak."),
        scenario(DEALT),
        about=("actions",),
    ),
    Example(
        "auction.step",
        (5, 10),
        N_("You are the first to speak."),
        scenario(DEALT),
        about=("actions",),
    ),
    Example(
        "auction.step",
        (5, 10),
        N_("Clara has opened at 100, and it is your turn. Your one marriage is in hearts."),
        _OPENED,
        about=("actions",),
    ),
    Example(
        "auction.high_step",
        ({"from": 200, "step": 10}, None),
        N_("You won the auction at 100 and have given two cards away. Now you name the contract."),
        scenario(MADE.until_contract()),
        about=("actions",),
    ),
    Example(
        "auction.high_step.from",
        (200, 150),
        N_("You won the auction at 100 and have given two cards away. Now you name the contract."),
        scenario(MADE.until_contract()),
        about=("actions",),
    ),
    Example(
        "auction.high_step.step",
        (10, 20),
        N_("You won the auction at 100 and have given two cards away. Now you name the contract."),
        scenario(MADE.until_contract()),
        about=("actions",),
    ),
    Example(
        "auction.cap",
        (120, 150, "marriages", None),
        N_("You are the first to speak, and your one marriage is in hearts."),
        scenario(DEALT),
        about=("actions",),
    ),
    Example(
        "auction.cap",
        (120, 150, "marriages", None),
        N_("Clara has opened at 100, and it is your turn. Your one marriage is in hearts."),
        _OPENED,
        about=("actions",),
    ),
    Example(
        "auction.forced",
        ("dealer", "forehand", "none"),
        N_("You deal, and the first two players to speak both pass."),
        scenario(DEALT.after("pass, pass"), dealer=0),
        about=("turn", "phase"),
    ),
    Example(
        "auction.marriage_needed_from",
        (None, 120, 110),
        N_("You are the first to speak, and you hold no marriage."),
        scenario(FOUR_JACKS),
        about=("actions",),
    ),
    Example(
        "auction.blind",
        (None, {"win": 2, "loss": 2}),
        N_("The cards have just been dealt, and you are the first to speak."),
        scenario(DEALT),
        about=("hand", "actions"),
    ),
    Example(
        "auction.blind.win",
        (2, 3),
        N_("You bid 100 blind, and make it."),
        scenario(MADE.after(BLIND_BID)),
    ),
    Example(
        "auction.blind.loss",
        (2, 3),
        N_("You bid 100 blind, and take no trick."),
        scenario(ROUT.after(BLIND_BID)),
    ),
    Example(
        "auction.blind.defenders",
        (False, True),
        N_("You bid 100 blind, and make it. Boris's defence is worth 120, and Clara's 15."),
        scenario(MADE.after(BLIND_BID)),
    ),
    Example(
        "auction.re_entry",
        (False, True),
        N_("You pass, Boris bids 100, and Clara passes."),
        scenario(DEALT.after("pass, bid 100, pass")),
        about=("turn", "phase"),
    ),
    Example(
        "auction.contra",
        (None, {"times": 2, "redouble": None}),
        N_("Boris has named a contract of 150, and no card has been led yet."),
        scenario(FAILED.by(1).until_lead()),
        about=("turn", "phase"),
    ),
    Example(
        "auction.contra.times",
        (2, 3),
        N_("You call contra on Boris's contract of 150, and he fails."),
        scenario(FAILED.by(1).calling("contra")),
    ),
    Example(
        "auction.contra.redouble",
        (None, 2),
        N_("Boris has just called contra on your contract of 100."),
        scenario(MADE.until_lead().calling("contra")),
        about=("phase",),
        needs=_CONTRA,
    ),
    Example(
        "auction.contra.redouble",
        (2, 3),
        N_("Boris calls contra on your contract of 100. You redouble, and make it."),
        scenario(MADE.calling("contra, redouble")),
        needs=_CONTRA,
    ),
    Example(
        "auction.negative_barred",
        (False, True),
        N_("Your total is −50, and you are the first to speak."),
        scenario(DEALT, totals=(-50, 0, 0)),
        about=("actions",),
    ),
    Example(
        "auction.concession",
        ("off", "equal", "full", [0.7, 0.3]),
        N_("You deal a poor hand to yourself. Boris and Clara pass, which forces you to 100."),
        scenario(ROUT.until_talon(), dealer=0),
        about=("phase",),
    ),
    Example(
        "auction.concession",
        ("equal", "full", [0.7, 0.3], [0.4, 0.6]),
        N_("You are forced to 100, and give up without seeing the talon."),
        scenario(ROUT.until_talon().calling("concede"), dealer=0),
    ),
    Example(
        "auction.mizere",
        (None, 120),
        N_("You are the first to speak, and you hold only nines and jacks."),
        scenario(ROUT.as_dealt()),
        about=("actions",),
    ),
    Example(
        "auction.mizere",
        (120, 150),
        N_("You bid mizère, and take no trick."),
        scenario(_MIZERE),
    ),
    Example(
        "auction.slam",
        (None, 240),
        N_("You are the first to speak."),
        scenario(SWEEP.as_dealt()),
        about=("actions",),
    ),
    Example(
        "auction.slam",
        (240, 300),
        N_("You bid a slam, and take every trick."),
        scenario(SWEEP.after("bid slam, pass, pass").at(None)),
    ),
    Example(
        "auction.open_hand",
        (None, 200),
        N_("You are the first to speak."),
        scenario(DEALT),
        about=("actions",),
    ),
    Example(
        "auction.open_hand",
        (200, 150),
        N_(
            "You bid an open hand. With your cards face up, you take more than the 100 that it "
            "needs."
        ),
        scenario(MADE.after("bid open-hand, pass, pass").at(None)),
    ),
    Example(
        "auction.named_order",
        (["mizere", "open-hand", "slam"], ["slam", "open-hand", "mizere"]),
        N_("Clara has bid mizère, and it is your turn to speak."),
        scenario(ROUT.by(2).as_dealt().after("bid mizere"), dealer=1),
        about=("actions",),
        needs={"auction.mizere": 120, "auction.slam": 240},
    ),
)
