"""Examples of the settings for the game as a whole."""

from __future__ import annotations

from thousand.text.phrases import N_
from thousand.variants.examples.deals import DEALT, FAILED, MADE, ROUT, YOU_TAKE_15, YOU_TAKE_121
from thousand.variants.examples.example import Example
from thousand.variants.scenarios import scenario

_NO_BARREL = {"barrel.at": None}
_TIES = ("highest-then-declarer", "declarer-then-highest", "highest", "continue")
_GOLDEN_MADE = MADE.after("").at(120)
_GOLDEN_FAILED = ROUT.after("").at(120)

EXAMPLES = (
    Example(
        "game.lock",
        (None, 800, 900),
        N_(
            "You start on 810 and take 15 in defence. Clara starts on 900, and her defence is "
            "worth 120."
        ),
        scenario(YOU_TAKE_15, totals=(810, 0, 900)),
        needs=_NO_BARREL,
    ),
    Example(
        "game.defence_stop",
        (None, 990, 960),
        N_("You start on 950, and your defence against Clara is worth 120."),
        scenario(YOU_TAKE_121, totals=(950, 0, 0)),
        about=("totals", "winners"),
        needs=_NO_BARREL,
    ),
    Example(
        "game.target",
        (1000, 1100),
        N_("You start on 950 and make a contract of 100."),
        scenario(MADE, totals=(950, 0, 0)),
        about=("winners",),
        needs=_NO_BARREL,
    ),
    Example(
        "game.exact",
        (False, True),
        N_("You start on 950 and make a contract of 100."),
        scenario(MADE, totals=(950, 0, 0)),
        about=("totals", "winners"),
        needs={**_NO_BARREL, "scoring.round_to": 1},
    ),
    Example(
        "game.tie",
        _TIES,
        N_(
            "You make your contract and reach 1010. In the same deal Boris, defending, reaches "
            "1020."
        ),
        scenario(MADE, totals=(910, 900, 0)),
        about=("winners",),
        needs=_NO_BARREL,
    ),
    Example(
        "game.tie",
        _TIES,
        N_(
            "You make your contract and reach 1020. In the same deal Boris, defending, reaches "
            "1020 too."
        ),
        scenario(MADE, totals=(920, 900, 0)),
        about=("winners",),
        needs=_NO_BARREL,
    ),
    Example(
        "game.dump_truck",
        ({"at": 555, "negative": True}, None),
        N_("You start on 455 and make a contract of 100."),
        scenario(MADE, totals=(455, 0, 0)),
    ),
    Example(
        "game.dump_truck.at",
        (555, 550),
        N_("You start on 455 and make a contract of 100."),
        scenario(MADE, totals=(455, 0, 0)),
    ),
    Example(
        "game.dump_truck.negative",
        (True, False),
        N_("You start on −405 and fail a contract of 150."),
        scenario(FAILED, totals=(-405, 0, 0)),
    ),
    Example(
        "game.golden",
        (None, {"deals": 3}),
        N_("The first deal of the game has just been dealt, and you are on the dealer's left."),
        scenario(DEALT),
        about=("phase", "contract"),
    ),
    Example(
        "game.golden.deals",
        (3, 1),
        N_("You made your 120 in the first deal. The second has just been dealt."),
        scenario(_GOLDEN_MADE, DEALT),
        about=("phase", "contract"),
    ),
    Example(
        "game.golden.double_all",
        (False, True),
        N_("You make your 120 in a golden deal. Boris's defence is worth 120, and Clara's 15."),
        scenario(_GOLDEN_MADE),
    ),
    Example(
        "game.golden.double_marriages",
        (False, True),
        N_(
            "You defend a golden deal against Clara, and take 61 card points and the club marriage."
        ),
        scenario(_GOLDEN_MADE.by(2), dealer=1),
    ),
    Example(
        "game.golden.double_penalty",
        (False, True),
        N_("You fail your 120 in a golden deal."),
        scenario(_GOLDEN_FAILED),
    ),
    Example(
        "game.golden.blind",
        (False, True),
        N_("A golden deal has just been dealt, and you are the one who must play 120."),
        scenario(DEALT),
        about=("phase", "hand"),
    ),
    Example(
        "game.golden.if_all_fail",
        ("continue", "replay", "reset"),
        N_("You failed your 120 in the only golden deal. The next deal has just been dealt."),
        scenario(_GOLDEN_FAILED, DEALT),
        about=("totals", "phase"),
        needs={"game.golden.deals": 1},
    ),
)
