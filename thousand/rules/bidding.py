"""Settings for the auction and the talon."""

from __future__ import annotations

import math
from typing import Annotated, Any, Literal, get_args

from pydantic import AfterValidator, BeforeValidator, Field, field_validator

from thousand.rules.fields import Group, Points, Times, each_once, setting
from thousand.text.phrases import N_, Phrase, Problem

Named = Literal["mizere", "open-hand", "slam"]
When = Literal["off", "any", "minimum"]

SHARES = Phrase("shares", "it must be a list of shares that add up to 1")


def _refuse_bools(shares: Any) -> Any:
    if isinstance(shares, list | tuple) and any(isinstance(share, bool) for share in shares):
        raise Problem(SHARES())
    return shares


def _sum_to_one(shares: tuple[float, ...]) -> tuple[float, ...]:
    if not math.isclose(sum(shares), 1, abs_tol=0.011) or min(shares) < 0:
        raise Problem(SHARES())
    return shares


Shares = Annotated[tuple[float, ...], BeforeValidator(_refuse_bools), AfterValidator(_sum_to_one)]


class HighStep(Group):
    """The parts of `auction.high_step`."""

    start: Points = Field(200, alias="from")
    step: Points = 10


class Blind(Group):
    """The parts of `auction.blind`."""

    win: Times = 2
    loss: Times = 2
    defenders: bool = False


class Contra(Group):
    """The parts of `auction.contra`."""

    times: Times = 2
    redouble: Times | None = None


_NAMED = N_(
    "It outranks every number and cannot be raised. The defenders score nothing, and get no "
    "mark toward a penalty."
)


class AuctionSettings(Group):
    """The `auction.*` settings."""

    minimum: Points = setting(N_("Lowest bid"), N_("The bidding starts at this number."))
    step: Points = setting(N_("Bidding step"), N_("Higher bids and contracts are its multiples."))
    high_step: HighStep | None = setting(
        N_("Step for high bids"),
        N_("From a certain height, bids and contracts go up in bigger steps."),
        {"from": N_("Where the bigger step starts."), "step": N_("The bigger step.")},
    )
    cap: Points | Literal["marriages"] | None = setting(
        N_("Highest bid"),
        N_("The most that a player may bid in the auction."),
        {
            "marriages": N_("All the card points, plus the marriages in the bidder's hand."),
            "null": N_("The same limit as for the contract."),
        },
    )
    forced: Literal["dealer", "forehand", "none"] = setting(
        N_("Forced bid"),
        N_("Who must play the lowest bid when nobody else wants it."),
        {
            "dealer": N_("The dealer, without speaking, once the others have passed."),
            "forehand": N_("The dealer's left holds it from the start, and the next seat speaks."),
            "none": N_("Nobody: the last seat may bid or pass too."),
        },
    )
    marriage_needed_from: Points | None = setting(
        N_("Bids that need a marriage"),
        N_("This bid and higher ones are only for a player who holds a marriage."),
    )
    blind: Blind | None = setting(
        N_("Blind bid"),
        N_("A player may make their first bid before looking, for higher stakes."),
        {
            "win": N_("Multiplies a made contract."),
            "loss": N_("Multiplies a failed contract or a write-off."),
            "defenders": N_("The defenders' scores are doubled too."),
        },
        note=N_(
            "Every seat may, on its first turn, unless it was asked about a redeal and so has "
            "seen its cards. A blind bid cannot count on a marriage."
        ),
    )
    re_entry: bool = setting(
        N_("Coming back after a pass"),
        N_("A player who passed in the first round may come back once."),
        note=N_("They are asked again when their turn comes, if someone has bid since."),
    )
    contra: Contra | None = setting(
        N_("Contra"),
        N_("Before the first lead, a defender may multiply what the declarer wins or loses."),
        {
            "times": N_("What a contra multiplies by."),
            "redouble": N_("What the declarer may multiply by again."),
        },
    )
    negative_barred: bool = setting(
        N_("No bids below zero"),
        N_("A player whose total is below zero cannot bid, but can still be forced to play."),
        note=N_("If nobody is forced and all the players are below zero, they may all bid."),
    )
    concession: Literal["off", "equal", "full"] | Shares = setting(
        N_("Giving up a forced bid"),
        N_("A forced declarer may give up before seeing the talon, and lose the bid."),
        {
            "off": N_("A forced declarer plays on."),
            "equal": N_("The opponents share the bid equally."),
            "full": N_("Each opponent gets the whole bid."),
        },
        note=N_(
            "A list gives each opponent's share, starting from the declarer's left. Shares are "
            "rounded like card points. It does not count as giving up after seeing the talon."
        ),
    )
    mizere: Points | None = setting(
        N_("Mizère"),
        N_("The value of a bid to take no trick, played with no trump and no marriages."),
        note=_NAMED,
    )
    slam: Points | None = setting(
        N_("Slam"), N_("The value of a bid to take every trick."), note=_NAMED
    )
    open_hand: Points | None = setting(
        N_("Open hand"),
        N_("The value of a bid to make the lowest contract with one's cards face up."),
        note=_NAMED,
    )
    named_order: tuple[Named, ...] = setting(
        N_("Order of the named bids"),
        N_("How mizère, open hand and slam outrank each other, from low to high."),
    )

    @field_validator("named_order", mode="before")
    @classmethod
    def _names(cls, order: Any) -> Any:
        if not isinstance(order, list | tuple):
            return order
        plain = (str(n).lower().replace("_", "-").replace(" ", "-") for n in order)
        return each_once(tuple(n.replace("è", "e") for n in plain), get_args(Named))

    @property
    def named(self) -> dict[str, int]:
        """The named bids on offer, from low to high, with their values."""
        values = {"mizere": self.mizere, "open-hand": self.open_hand, "slam": self.slam}
        return {name: value for name in self.named_order if (value := values[name])}

    def step_at(self, number: int) -> int:
        high = self.high_step
        return high.step if high and number >= high.start else self.step


_WHEN = {
    "off": N_("Never."),
    "any": N_("At any bid."),
    "minimum": N_("Only at the lowest bid."),
}


class TalonSettings(Group):
    """The `talon.*` settings."""

    shown: Literal["always", "not-at-minimum", "not-when-forced"] = setting(
        N_("Showing the talon"),
        N_("When the defenders get to see the talon."),
        {
            "always": N_("Always."),
            "not-at-minimum": N_("Unless the auction ended at the lowest bid."),
            "not-when-forced": N_("Unless the declarer was forced to play."),
        },
    )
    flip_after_first_round: bool = setting(
        N_("Talon turned up early"),
        N_("The talon is turned face up if the auction reaches a second round."),
        note=N_("Where there are two talons, both are turned up."),
    )
    gifts_face_up: bool = setting(
        N_("Gifts face up"), N_("Everyone sees the cards that the declarer gives away.")
    )
    contract_cap: Literal["marriages"] | None = setting(
        N_("Highest contract"),
        N_("How far the declarer may raise after taking the talon."),
        {
            "marriages": N_("All the card points plus the marriages kept. The bid may stand."),
            "null": N_("All the card points plus all the marriages in the deck."),
        },
    )
    write_off: Literal["half", "off", "split", "sixty", "first-free", "forfeit", "bomba"] = setting(
        N_("Write-off"),
        N_("What it costs a declarer to give up after seeing the talon."),
        {
            "half": N_("The declarer loses the bid, and each opponent gets half of it."),
            "off": N_("The declarer may not give up."),
            "split": N_("The declarer loses the bid, and the opponents share it equally."),
            "sixty": N_("The declarer loses the bid, and each opponent gets 60."),
            "first-free": N_(
                "Each opponent gets 60. A player's first costs them nothing, and each later one "
                "loses the bid."
            ),
            "forfeit": N_("The declarer loses the bid, and nobody gains."),
            "bomba": N_(
                "The declarer loses nothing. A player's first is free; each later one gives "
                "every other player 60, or 40 with four at the table."
            ),
        },
        note=N_(
            "Shares are rounded like card points. A dealer who sits out is no opponent, and gets "
            "none."
        ),
    )
    write_off_on_barrel: bool = setting(
        N_("Write-off on the barrel"), N_("A declarer who is on the barrel may write off.")
    )
    buyback: Points | None = setting(
        N_("Buying a redeal"),
        N_("Having seen the talon, the declarer may pay this much for a redeal."),
        note=N_("A player whose total is frozen cannot pay, and so cannot buy."),
    )
    poor: When = setting(
        N_("Poor talon"),
        N_("When the declarer may ask for a redeal because the talon has too few points."),
        _WHEN,
    )
    poor_below: Points = setting(
        N_("Points in a poor talon"), N_("A talon is poor with fewer card points than this.")
    )
    two_nines: When = setting(
        N_("Two nines in the talon"),
        N_("When the declarer may ask for a redeal because the talon has exactly two nines."),
        _WHEN,
    )
    rebuy: Points | None = setting(
        N_("Taking over the talon"),
        N_("Once the talon is shown, each defender in turn may take it over at this bid."),
        note=N_("It is offered only over a lower number, and the first taker gets it."),
    )

    @property
    def first_write_off_is_free(self) -> bool:
        """Whether a player's first write-off costs them nothing, and so differs from later ones."""
        return self.write_off in ("bomba", "first-free")
