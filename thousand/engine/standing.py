"""Where a game stands between deals: totals, counters and the dealer."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from thousand.rules import Rules
from thousand.text.phrases import Phrase, Problem

TOTAL_EACH = Phrase("total-each", "“totals” must have one number for each of the {seats} seats")
PARTNER_TOTALS = Phrase("partner-totals", "“totals” must be the same for partners")
ALREADY_OVER = Phrase("already-over", "“totals” cannot start at {total}, which ends the game")
NO_SUCH_DEALER = Phrase("no-such-dealer", "“dealer” must be a seat from 0 to {last}")


class Account(NamedTuple):
    """One side's total and counters."""

    total: int = 0
    tries_used: int | None = None
    """The tries used while frozen on the barrel or the reverse barrel; otherwise `None`."""
    falls: int = 0
    bolts: int = 0
    no_wins: int = 0
    write_offs: int = 0
    crosses: int = 0

    @property
    def frozen(self) -> bool:
        return self.tries_used is not None

    @property
    def on_barrel(self) -> bool:
        return self.tries_used is not None and self.total > 0


class Standing(NamedTuple):
    """The totals, counters and dealer between two deals."""

    accounts: tuple[Account, ...]
    """An account for each side: each seat, or each pair of partners."""
    dealer: int
    winners: tuple[int, ...] = ()
    golden_left: int = 0
    golden_made: bool = False
    extended: int = 0
    """How far ties have moved the target and the barrel up."""

    @property
    def golden(self) -> bool:
        """Whether the deal that starts from here is a golden one."""
        return self.golden_left > 0

    def side(self, seat: int) -> int:
        return seat % len(self.accounts)

    def of(self, seat: int) -> Account:
        return self.accounts[seat % len(self.accounts)]

    def totals(self, rules: Rules) -> tuple[int, ...]:
        return tuple(self.of(seat).total for seat in range(rules.layout.seats))

    def target(self, rules: Rules) -> int:
        return rules.game.target + self.extended

    def anyone_is_held(self, rules: Rules) -> bool:
        """Whether a side is on the barrel, or gains only as declarer."""
        lock = rules.held_from
        return any(each.on_barrel or (lock and each.total >= lock) for each in self.accounts)

    def bidding_order(self, rules: Rules) -> tuple[int, ...]:
        """The seats that play this deal, from the dealer's left."""
        layout = rules.layout
        return tuple((self.dealer + 1 + n) % layout.seats for n in range(layout.players))

    def playing_sides(self, rules: Rules) -> list[int]:
        """The sides that hold cards in this deal, in bidding order."""
        return list(dict.fromkeys(map(self.side, self.bidding_order(rules))))


def opening(
    rules: Rules, totals: Sequence[int] | None = None, dealer: int | None = None
) -> Standing:
    """The standing before the first deal. A total on the barrel has all its tries."""
    seats = rules.layout.seats
    totals = [0] * seats if totals is None else totals
    if len(totals) != seats:
        raise Problem(TOTAL_EACH(seats=seats))
    if any(total != totals[seat % rules.sides] for seat, total in enumerate(totals)):
        raise Problem(PARTNER_TOTALS())
    if dealer is not None and dealer not in range(seats):
        raise Problem(NO_SUCH_DEALER(last=seats - 1))
    return Standing(
        accounts=tuple(_account(rules, total) for total in totals[: rules.sides]),
        dealer=seats - 1 if dealer is None else dealer,
        golden_left=rules.game.golden.deals if rules.game.golden else 0,
    )


def _account(rules: Rules, total: int) -> Account:
    barrel = rules.barrel
    height = abs(total) if barrel.at and barrel.reverse is not None else total
    if height >= rules.game.target:
        raise Problem(ALREADY_OVER(total=total))
    if barrel.at and height >= barrel.at:
        return Account(barrel.at if total > 0 else -barrel.at, tries_used=0)
    return Account(total)
