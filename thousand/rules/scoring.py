"""Settings for the score of a deal, and for penalties."""

from __future__ import annotations

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator

from thousand.parsing.validation import refuse_bool
from thousand.rules.fields import Group, Points, Times, setting
from thousand.text.phrases import N_


def _unquoted(value: Any) -> Any:
    return int(value) if isinstance(value, str) and value.isdecimal() else refuse_bool(value)


class ScoringSettings(Group):
    """The `scoring.*` settings."""

    round_to: Annotated[Literal[5, 10, 1], BeforeValidator(_unquoted)] = setting(
        N_("Rounding"), N_("Card points are rounded to the nearest multiple of this, a half up.")
    )
    round_declarer: bool = setting(
        N_("Rounding for the declarer"),
        N_("The declarer's card points are rounded before they are set against the contract."),
    )
    defenders_round_down: bool = setting(
        N_("Rounding down for defenders"),
        N_("A defender's card points are always rounded down."),
        note=N_("So are the shares of a pooled defence, but no other shares."),
    )
    actual_points: bool = setting(
        N_("Scoring all the points taken"),
        N_("A declarer who makes the contract scores the points taken, not just the contract."),
    )
    pooled_defence: bool = setting(
        N_("Pooled defence"),
        N_("The defenders add up their scores and share the sum equally."),
        note=N_("Shares are rounded like card points."),
    )
    failed_contract_to: Literal["nobody", "split", "each", "as-concession"] = setting(
        N_("Who gets a failed contract"),
        N_("What the defenders gain, on top of their own points, when the contract fails."),
        {
            "nobody": N_("Nothing."),
            "split": N_("They share the contract equally."),
            "each": N_("Each gets the whole contract."),
            "as-concession": N_("The same shares as when a forced bid is given up, if it may be."),
        },
    )
    last_trick: Points | None = setting(
        N_("Last trick"),
        N_("The winner of the last trick takes this many extra points."),
        note=N_("For the declarer they count toward the contract."),
    )
    sweep: Points | Literal["double"] | None = setting(
        N_("Every trick"),
        N_("The bonus for a declarer who takes every trick and makes the contract."),
        {"double": N_("The contract scores twice.")},
    )
    trickless_declarer: Points | None = setting(
        N_("Declarer with no trick"), N_("A further penalty for a declarer who takes no trick.")
    )
    sitter: Literal["nothing", "points", "aces"] = setting(
        N_("Score for sitting out"),
        N_("What a dealer who sits out gets from the talon."),
        {
            "nothing": N_("Nothing."),
            "points": N_("Its card points, rounded, plus the value of a marriage in it."),
            "aces": N_("50 for each ace, plus the value of a marriage in it."),
        },
        note=N_(
            "Nothing is paid if the declarer gives up or plays a named bid. Nor is anything paid "
            "to the declarer's partner, or to a player whose total is frozen or locked."
        ),
    )


class Penalty(Group):
    """A penalty of so many `points` for `every` so many occurrences."""

    every: Times = 3
    points: Points = 120


class NoWins(Penalty):
    """The parts of `penalties.no_wins`."""

    in_a_row: bool = False


class Bolts(NoWins):
    """The parts of `penalties.bolts`."""

    on_barrel: bool = True
    declarer_exempt: bool = False
    double_golden: bool = False
    double_blind: bool = False


class Crosses(Penalty):
    """The parts of `penalties.crosses`."""

    every: Times = 2


_PENALTY = {"every": N_("How many bring the penalty."), "points": N_("The penalty.")}
_RUN = _PENALTY | {"in_a_row": N_("A played deal without one clears the count.")}


class PenaltySettings(Group):
    """The `penalties.*` settings."""

    bolts: Bolts | None = setting(
        N_("Bolts"),
        N_("A played deal with no trick is a bolt, and enough bolts bring a penalty."),
        _RUN
        | {
            "on_barrel": N_("Bolts are counted on the barrel too."),
            "declarer_exempt": N_("The declarer gets no bolt."),
            "double_golden": N_("A bolt in a golden deal counts as two."),
            "double_blind": N_("A bolt in a blind deal counts as two."),
        },
    )
    no_wins: NoWins | None = setting(
        N_("No-wins"),
        N_("A failed contract or a defence that scores 0 is a no-win, and enough bring a penalty."),
        _RUN,
    )
    write_offs: Penalty | None = setting(
        N_("Too many write-offs"), N_("Enough write-offs by one player bring a penalty."), _PENALTY
    )
    crosses: Crosses | None = setting(
        N_("Crosses"),
        N_("A failed contract earns a cross instead of its loss, and enough bring a penalty."),
        _PENALTY,
    )
