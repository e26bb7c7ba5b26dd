"""Settings for offences at a real table. The table on the screen cannot commit them."""

from __future__ import annotations

from typing import Literal

from thousand.rules.fields import Group, Points, setting
from thousand.text.phrases import N_


class OffenceSettings(Group):
    """The `offences.*` settings."""

    misdeal: Literal["next-dealer", "same-dealer"] | Points = setting(
        N_("Misdeal"),
        N_("What follows a faulty deal, where a number is a fine for the dealer."),
        {
            "next-dealer": N_("The next player deals."),
            "same-dealer": N_("The same dealer deals again."),
        },
        note=N_(
            "A misdeal uses no barrel try, and its fine leaves a total on the barrel as it is."
        ),
    )
    misdeal_passes: bool = setting(
        N_("Next dealer after a fine"),
        N_("After a fine for a misdeal, the next player deals."),
    )
    revoke: Literal["bid"] | Points = setting(
        N_("Revoke"),
        N_("What it costs to play a card that the rules do not allow."),
        {"bid": N_("The contract goes to the other side.")},
        note=N_(
            "Where the contract goes to the other side, the deal ends. After a defender's revoke "
            "the contract counts as made and the defenders score nothing. After the declarer's it "
            "is lost, and the defenders share its value equally. No bolts or no-wins are counted. "
            "In raspasy the offender pays the lowest bid instead. A number is a fine: the card is "
            "put right and the deal goes on."
        ),
    )
    lazy_revoke: bool = setting(
        N_("Late call of a revoke"),
        N_("A revoke counts only if it is called before the next lead."),
        note=N_("Called later, it costs nothing and the deal is scored as it was played."),
    )
    talon_look: Points | Literal["forfeit"] = setting(
        N_("Looking at the talon"),
        N_("What it costs to look at the talon too early, where a number is a fine and a redeal."),
        {"forfeit": N_("The bid goes to the other side.")},
        note=N_(
            "A fine leaves a total on the barrel as it is. Where the bid goes to the other side, "
            "the offender loses the highest bid so far, or else the lowest bid, and the opponents "
            "share it equally. That ends the deal and uses a barrel try."
        ),
    )
    showing_hand: Points | Literal["bid"] = setting(
        N_("Showing a hand"),
        N_("What it costs to show one's cards to another player."),
        {"bid": N_("The bid.")},
        note=N_(
            "The deal goes on, and the fine is one of its penalties. The bid means the value of "
            "the contract, or the lowest bid if there is none."
        ),
    )
