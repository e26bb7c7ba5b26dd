"""Settings for the race to the target: the barrel and the other hurdles on the way."""

from __future__ import annotations

from typing import Annotated, Literal

from pydantic import Field

from thousand.parsing.validation import Whole
from thousand.rules.fields import Group, Points, Times, setting
from thousand.text.phrases import N_

GOLDEN_BID = 120


class BarrelSettings(Group):
    """The `barrel.*` settings."""

    at: Points | None = setting(
        N_("Barrel"),
        N_("A total from here up to the target is cut back to this number and frozen there."),
    )
    tries: Times | None = setting(
        N_("Tries on the barrel"),
        N_("How many scored deals a player has to win from the barrel before falling off."),
        {"null": N_("There is no limit.")},
        note=N_("A deal in which the player sits out uses a try too."),
    )
    fall: Points = setting(
        N_("Fall from the barrel"), N_("What a player loses on falling or being knocked off.")
    )
    exit: Literal["any-points", "own-contract"] = setting(
        N_("Winning from the barrel"),
        N_("What a player on the barrel must do to reach the target."),
        {
            "any-points": N_("Score the missing points in one deal, as declarer or in defence."),
            "own-contract": N_(
                "Make a contract of at least the missing points. A failed contract is a fall, "
                "and costs the contract and nothing more."
            ),
        },
    )
    collision: Literal["last", "first", "all-fall", "coexist"] = setting(
        N_("Two on the barrel"),
        N_("Who stays when more than one player is on the barrel."),
        {
            "last": N_("The newcomer knocks the sitter off."),
            "first": N_("The sitter stays, and the newcomer is knocked off."),
            "all-fall": N_("They are all knocked off."),
            "coexist": N_("They all stay."),
        },
        note=N_(
            "Of two who arrive together the declarer stays, else the first in bidding order. "
            "Being knocked off is not counted as a fall."
        ),
    )
    third_fall_to_zero: bool = setting(
        N_("Third fall"), N_("Every third fall from the barrel takes the player's total to 0.")
    )
    overshoot: bool = setting(
        N_("Falling with a high contract"),
        N_("A declarer who falls while failing more than was needed loses that whole contract."),
    )
    plain_fall: bool = setting(
        N_("Failing on the barrel"),
        N_("Any failed contract on the barrel is a fall at once, and costs only what a fall does."),
    )
    reverse: Annotated[Whole, Field(ge=-10_000, le=0)] | None = setting(
        N_("Reverse barrel"),
        N_("A mirror barrel lies below zero, and running out of tries on it leads to this total."),
        note=N_(
            "A player who reaches minus the target is out. That ends the game, and the highest "
            "of the other totals wins."
        ),
    )
    pit: Points | None = setting(
        N_("Pit"),
        N_("A rising total stops here until the player makes a contract or loses points."),
        note=N_("It stops every total that comes from below, even after a made contract."),
    )


class DumpTruck(Group):
    """The parts of `game.dump_truck`."""

    at: Points = 555
    negative: bool = True


class Golden(Group):
    """The parts of `game.golden`."""

    deals: Times = 3
    double_all: bool = False
    double_marriages: bool = False
    double_penalty: bool = False
    blind: bool = False
    if_all_fail: Literal["continue", "replay", "reset"] = "continue"


class GameSettings(Group):
    """The `game.*` settings."""

    lock: Points | None = setting(
        N_("Lock"), N_("A player who starts a deal on this total or more gains only as declarer.")
    )
    defence_stop: Points | None = setting(
        N_("Defenders' stop"),
        N_("A defender's total rises no higher than this, so only a declarer can win."),
        note=N_(
            "It also stops a player who sits out, or who is paid when the declarer gives up. A "
            "higher total, reached as declarer, is not cut back."
        ),
    )
    target: Points = setting(N_("Target"), N_("The total that wins the game."))
    exact: bool = setting(
        N_("Exact finish"),
        N_("The target must be hit exactly, and passing it leaves the player one short."),
        note=N_(
            "Where there is a barrel, one short of the target is a total that goes on it. With "
            "no barrel, round to 1, or a player who is one short can never finish."
        ),
    )
    tie: Literal["highest-then-declarer", "declarer-then-highest", "highest", "continue"] = setting(
        N_("Several at the target"),
        N_("Who wins when several players reach the target in the same deal."),
        {
            "highest-then-declarer": N_(
                "The highest total. Equal totals go to the declarer, or else are shared."
            ),
            "declarer-then-highest": N_("The declarer, or else the highest total."),
            "highest": N_("The highest total. Equal totals are shared."),
            "continue": N_("Nobody yet: the target and the barrel move up by 500."),
        },
    )
    dump_truck: DumpTruck | None = setting(
        N_("Dump truck"),
        N_("A total that lands exactly on one unlucky number becomes 0."),
        {"at": N_("The number."), "negative": N_("Its negative counts too.")},
    )
    golden: Golden | None = setting(
        N_("Golden deals"),
        N_("In the opening deals there is no auction, and the dealer's left is forced to 120."),
        {
            "deals": N_("How many deals are golden."),
            "double_all": N_("Everyone's score is doubled in them, but penalties are not."),
            "double_marriages": N_("Marriages are worth double in them."),
            "double_penalty": N_("A failed contract or a write-off costs double in them."),
            "blind": N_("The declarer may take the 120 blind, for the stakes of a blind bid."),
            "if_all_fail": N_(
                "If no golden contract is made: continue with the game, replay the golden "
                "deals, or reset the scores to 0 and replay them."
            ),
        },
        note=N_(
            "From the talon on, a golden deal is played as usual. Where the auction has no "
            "blind bids, a blind golden deal is for double stakes. Doubled marriages never "
            "allow a contract above the usual highest."
        ),
    )
