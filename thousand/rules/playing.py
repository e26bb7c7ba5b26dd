"""Settings for marriages and for the duties in a trick."""

from __future__ import annotations

from typing import Literal

from pydantic import Field

from thousand.rules.fields import Group, Lookup, Points, PointsOrZero, setting
from thousand.text.phrases import N_


class SuitValues(Lookup):
    """The value of each suit's marriage."""

    hearts: PointsOrZero = Field(alias="H")
    diamonds: PointsOrZero = Field(alias="D")
    clubs: PointsOrZero = Field(alias="C")
    spades: PointsOrZero = Field(alias="S")


class Aces(Group):
    """The parts of `marriages.aces`."""

    points: Points = 200
    sets_trump: bool = False


class MarriageSettings(Group):
    """The `marriages.*` settings."""

    values: SuitValues = setting(
        N_("Marriage values"), N_("What the king and queen of each suit are worth when announced.")
    )
    needs_trick: bool = setting(
        N_("A trick before a marriage"),
        N_("A player must have won a trick before announcing a marriage."),
    )
    trump_from: Literal["next-trick", "at-once"] = setting(
        N_("When the trump changes"),
        N_("From which trick the suit of a new marriage is trump."),
        {
            "next-trick": N_("From the next trick, so the old trump can still take this one."),
            "at-once": N_("At once, in the trick where it is announced."),
        },
    )
    announce: Literal["by-leading", "from-hand", "before-play"] = setting(
        N_("Announcing a marriage"),
        N_("How and when a player announces a marriage."),
        {
            "by-leading": N_("By leading its king or its queen."),
            "from-hand": N_("By showing it when on lead. Any card may then be led."),
            "before-play": N_("Only before the first lead."),
        },
        note=N_(
            "From the hand, one marriage may be shown at each lead. Before play, every player "
            "is asked in turn, the declarer first, and the last suit announced is trump."
        ),
    )
    one_trump: bool = setting(
        N_("One trump a deal"), N_("Marriages after the first score, but do not change the trump.")
    )
    drowned: bool = setting(
        N_("Drowned marriage"),
        N_("A marriage scores nothing if an opponent captures one of its cards."),
        note=N_("Its suit stays trump. Everyone but a partner counts as an opponent."),
    )
    capture_bonus: Points | None = setting(
        N_("Capturing a marriage"),
        N_("A defender who wins the king and queen of one suit in tricks scores this bonus."),
        note=N_("The marriage need not have been announced."),
    )
    aces: Aces | None = setting(
        N_("Ace marriage"),
        N_("Four aces in one hand may be announced like a marriage."),
        {
            "points": N_("What the four aces are worth."),
            "sets_trump": N_("The first of them to be led names the trump."),
        },
        note=N_("They count as a marriage wherever marriages raise a limit or allow a bid."),
    )


class TrickSettings(Group):
    """The `tricks.*` settings."""

    beat: Literal["yes", "no", "highest"] = setting(
        N_("Duty to beat"),
        N_("Whether a player who follows suit must beat the best card in the trick."),
        {
            "yes": N_("You must beat it if you can."),
            "no": N_("Any card of the suit will do."),
            "highest": N_("If you can beat it, you must play your highest card of the suit."),
        },
    )
    trump: Literal["yes", "no", "if-winning", "only-to-win"] = setting(
        N_("Duty to trump"),
        N_("Whether a player with no card of the suit led must play a trump."),
        {
            "yes": N_("You must play a trump if you have one."),
            "no": N_("You may play any suit."),
            "if-winning": N_("You must, except that a defender who cannot overtrump may discard."),
            "only-to-win": N_("You must, except that anyone who cannot overtrump may discard."),
        },
    )
    overtrump: Literal["yes", "no", "highest"] = setting(
        N_("Duty to overtrump"),
        N_("Which trump a player must choose when trumping another suit."),
        {
            "yes": N_("One that beats any trump in the trick, if you can."),
            "no": N_("Any trump."),
            "highest": N_("Always your highest trump."),
        },
    )
    overtrump_declarer: bool = setting(
        N_("Overtrumping the declarer"),
        N_("When the declarer is winning with a trump, a void defender must beat it if able."),
    )
    lead_trump_after_marriage: bool = setting(
        N_("Trump lead after a marriage"),
        N_("The trick after a marriage must be led with a trump, if the leader has one."),
    )
