"""Examples of the settings for penalties."""

from __future__ import annotations

from thousand.text.phrases import N_
from thousand.variants.examples.deals import (
    BLIND_BID,
    FAILED,
    MADE,
    ROUT,
    WRITTEN_OFF,
    YOU_TAKE_15,
    YOU_TAKE_NOTHING,
)
from thousand.variants.examples.example import Example
from thousand.variants.scenarios import scenario

_BOLT = YOU_TAKE_NOTHING
_BOLTS_ONLY = {"penalties.no_wins": None}
"""The change that leaves the penalty for bolts on its own.

A defence with no trick is a no-win too, and that penalty would fall in the same deal.
"""

EXAMPLES = (
    Example(
        "penalties.bolts",
        ({"every": 3, "points": 120}, None),
        N_("You defend three deals running without taking a trick."),
        scenario(_BOLT, _BOLT, _BOLT),
        needs=_BOLTS_ONLY,
    ),
    Example(
        "penalties.bolts.every",
        (3, 2),
        N_("You defend two deals running without taking a trick."),
        scenario(_BOLT, _BOLT),
        needs=_BOLTS_ONLY,
    ),
    Example(
        "penalties.bolts.points",
        (120, 60),
        N_("You defend three deals running without taking a trick."),
        scenario(_BOLT, _BOLT, _BOLT),
        needs=_BOLTS_ONLY,
    ),
    Example(
        "penalties.bolts.in_a_row",
        (False, True),
        N_(
            "You defend four deals. In the third you take 15, and in the other three no trick at "
            "all."
        ),
        scenario(_BOLT, _BOLT, YOU_TAKE_15, _BOLT),
        needs=_BOLTS_ONLY,
    ),
    Example(
        "penalties.bolts.on_barrel",
        (True, False),
        N_(
            "You take no trick in two of your three tries on the barrel, and fall to 760. In the "
            "next deal you again take no trick."
        ),
        scenario(_BOLT, _BOLT, YOU_TAKE_15, _BOLT, totals=(880, 0, 0)),
        needs=_BOLTS_ONLY,
    ),
    Example(
        "penalties.bolts.declarer_exempt",
        (False, True),
        N_(
            "You defend two deals without taking a trick. Then you play for 100 yourself, and "
            "again take none."
        ),
        scenario(_BOLT, _BOLT, ROUT),
        needs=_BOLTS_ONLY,
    ),
    Example(
        "penalties.bolts.double_golden",
        (False, True),
        N_("You defend a golden deal and then an ordinary one, and take no trick in either."),
        scenario(_BOLT.after("").at(120), _BOLT, dealer=0),
        needs={**_BOLTS_ONLY, "game.golden.deals": 1},
    ),
    Example(
        "penalties.bolts.double_blind",
        (False, True),
        N_(
            "You defend against a blind bid and then against an ordinary one, and take no trick "
            "in either deal."
        ),
        scenario(_BOLT.after(BLIND_BID), _BOLT.after("look, pass, look, pass"), dealer=0),
        needs={**_BOLTS_ONLY, "auction.blind": {"win": 2, "loss": 2}},
    ),
    Example(
        "penalties.no_wins",
        ({"every": 3, "points": 120}, None),
        N_("You fail a contract of 150 in three deals running."),
        scenario(FAILED, FAILED, FAILED),
    ),
    Example(
        "penalties.no_wins.every",
        (3, 2),
        N_("You fail a contract of 150 in two deals running."),
        scenario(FAILED, FAILED),
    ),
    Example(
        "penalties.no_wins.points",
        (120, 60),
        N_("You fail a contract of 150 in three deals running."),
        scenario(FAILED, FAILED, FAILED),
    ),
    Example(
        "penalties.no_wins.in_a_row",
        (False, True),
        N_("You fail 150 twice, make 100, and then fail 150 again."),
        scenario(FAILED, FAILED, MADE, FAILED),
    ),
    Example(
        "penalties.write_offs",
        ({"every": 3, "points": 120}, None),
        N_("You write off a bid of 100 in three deals running."),
        scenario(WRITTEN_OFF, WRITTEN_OFF, WRITTEN_OFF),
    ),
    Example(
        "penalties.write_offs.every",
        (3, 2),
        N_("You write off a bid of 100 in two deals running."),
        scenario(WRITTEN_OFF, WRITTEN_OFF),
    ),
    Example(
        "penalties.write_offs.points",
        (120, 60),
        N_("You write off a bid of 100 in three deals running."),
        scenario(WRITTEN_OFF, WRITTEN_OFF, WRITTEN_OFF),
    ),
    Example(
        "penalties.crosses",
        (None, {"every": 2, "points": 120}),
        N_("You fail a contract of 150, your first failure of the game."),
        scenario(FAILED),
    ),
    Example(
        "penalties.crosses.every",
        (2, 3),
        N_("You fail a contract of 150 in two deals running."),
        scenario(FAILED, FAILED),
    ),
    Example(
        "penalties.crosses.points",
        (120, 60),
        N_("You fail a contract of 150 in two deals running."),
        scenario(FAILED, FAILED),
    ),
)
