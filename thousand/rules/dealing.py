"""Settings for the cards, the table and the deal."""

from __future__ import annotations

from functools import cached_property
from typing import Annotated, Any, Literal, get_args

from pydantic import Field, field_validator

from thousand.parsing.validation import Whole
from thousand.rules.fields import Group, Lookup, Points, each_once, setting
from thousand.rules.layouts import LayoutName
from thousand.text.phrases import N_

Rank = Literal["A", "10", "K", "Q", "J", "9"]
Worth = Annotated[Whole, Field(ge=0, le=100)]
Redeal = Literal["off", "optional", "mandatory"]


class RankPoints(Lookup):
    """The card points of each rank."""

    ace: Worth = Field(alias="A")
    ten: Worth = Field(alias="10")
    king: Worth = Field(alias="K")
    queen: Worth = Field(alias="Q")
    jack: Worth = Field(alias="J")
    nine: Worth = Field(alias="9")


class CardSettings(Group):
    """The `cards.*` settings."""

    points: RankPoints = setting(
        N_("Card points"), N_("What each rank is worth to the player who wins it in a trick.")
    )
    order: tuple[Rank, ...] = setting(
        N_("Order of the ranks"), N_("Which rank beats which within a suit, from high to low.")
    )

    @field_validator("order", mode="before")
    @classmethod
    def _ranks(cls, order: Any) -> Any:
        if not isinstance(order, list | tuple):
            return order
        return each_once(tuple(str(r).upper() for r in order), get_args(Rank))

    @cached_property
    def strength(self) -> dict[str, int]:
        """Each rank's place in the order: the greater beats the less."""
        return {rank: place for place, rank in enumerate(reversed(self.order))}

    @cached_property
    def total(self) -> int:
        """The card points in the whole deck."""
        return 4 * sum(self.points.of.values())


class TableSettings(Group):
    """The `table.*` settings."""

    layout: LayoutName = setting(
        N_("Players and cards"),
        N_("How many people play, and how the cards are laid out for them."),
        {
            "three": N_("Three players with seven cards each, and a talon of three."),
            "three-short-talon": N_(
                "Three players. The declarer gives away a talon of two and takes one spare "
                "card, and cannot raise."
            ),
            "two-stock": N_(
                "Two players with nine cards each draw from a stock, whose last card names "
                "the first trump. While the stock lasts, any card may be played."
            ),
            "two-fixed": N_(
                "Two players with seven cards each and a talon of three. The declarer gives "
                "one card and discards one, which counts for the declarer. Seven stay unseen."
            ),
            "two-talons": N_(
                "Two players with ten cards each. The declarer takes one of two talons and "
                "discards two cards. The last trick wins the four cards set aside."
            ),
            "four-no-talon": N_("Four players with six cards each, no talon and no raise."),
            "four-dealer-out": N_("Four at the table. The dealer sits out while three play."),
        },
    )
    partners: bool = setting(
        N_("Partners"),
        N_("Opposite seats add their points together and share one total."),
        note=N_("Where points go to each opponent, the other pair counts as one opponent."),
    )


_REDEAL = {
    "off": N_("The hand is played."),
    "optional": N_("Before the auction, the holder may ask for a redeal."),
    "mandatory": N_("The cards are dealt again."),
}


class DealSettings(Group):
    """The `deal.*` settings."""

    four_nines: Redeal = setting(
        N_("Four nines"), N_("Whether a hand with all four nines is dealt again."), _REDEAL
    )
    three_nines: Redeal = setting(
        N_("Three nines"), N_("Whether a hand with three nines or more is dealt again."), _REDEAL
    )
    four_jacks: Redeal = setting(
        N_("Four jacks"), N_("Whether a hand with all four jacks is dealt again."), _REDEAL
    )
    weak_hand: Literal["off", "strict", "loose", "counted"] = setting(
        N_("Weak hand"),
        N_("Which weak hands let their holder ask for a redeal."),
        {
            "off": N_("None."),
            "strict": N_("A hand of only nines and tens."),
            "loose": N_("A hand with no ace and no marriage."),
            "counted": N_("A hand with too few card points."),
        },
    )
    weak_hand_below: Points = setting(
        N_("Points in a weak hand"), N_("A counted hand is weak with fewer card points than this.")
    )
    bottom_card: Literal["guarded", "any", "cut"] = setting(
        N_("Bottom card"),
        N_("What happens when the shuffle leaves a nine or a jack at the bottom of the deck."),
        {
            "guarded": N_("The deck is shuffled until another card is at the bottom."),
            "any": N_("Nothing: any card may be at the bottom."),
            "cut": N_(
                "The next player to the right cuts again. The third bad cut costs the dealer "
                "120, and the deal goes on."
            ),
        },
        note=N_("A deal that ends in a redeal scores nothing, so its bad cuts cost nothing."),
    )
    all_pass: Literal["redeal", "next-dealer", "raspasy"] = setting(
        N_("When everyone passes"),
        N_("What happens to a deal in which nobody bids."),
        {
            "redeal": N_("The same dealer deals again."),
            "next-dealer": N_("The next player deals."),
            "raspasy": N_(
                "It is played with no trump and no marriages, and everyone loses the card "
                "points they take."
            ),
        },
        note=N_(
            "In raspasy the talon stays aside, the points lost are rounded as usual, and no "
            "bolts or no-wins are counted."
        ),
    )
