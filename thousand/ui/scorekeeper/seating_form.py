"""The form for who plays, who deals first, and the totals and counts that they start from."""

from __future__ import annotations

from collections.abc import Sequence

from markupsafe import Markup
from pydantic import Field

from thousand.parsing.names import names_in, tidy
from thousand.rules import Rules
from thousand.scorekeeping.csv_file.notation import whole_number
from thousand.scorekeeping.model import DealRow, ScoreSheet
from thousand.scorekeeping.starting_counts import TITLES, counts_in, counts_kept, title_of
from thousand.text import scores, words
from thousand.ui.kit.component import Component, Event
from thousand.ui.kit.forms import MOST_TYPED, FormState, field_of, index_in
from thousand.ui.kit.markup import render
from thousand.ui.kit.name_lists import names_from_list, refuse_lists

_MOST_SEATS = 4


class SeatingState(FormState):
    """What has been entered in the seating form."""

    names: dict[int, str] = Field(default_factory=dict)
    dealer: int = Field(default=0, ge=0)
    totals: dict[int, str] = Field(default_factory=dict)
    counts: dict[str, dict[int, str]] = Field(default_factory=dict)

    @classmethod
    def of(cls, sheet: ScoreSheet) -> SeatingState:
        totals = {side: str(a.total) for side, a in enumerate(sheet.start.accounts) if a.total}
        counts = {
            name: {side: str(number) for side, number in enumerate(numbers) if number}
            for name, numbers in counts_in(sheet.start).items()
        }
        names = dict(enumerate(sheet.players))
        return cls(names=names, dealer=sheet.start.dealer, totals=totals, counts=counts)


class SeatingForm(Component):
    """The form for the players of a new sheet, or for changing those of a stored one."""

    def __init__(self, rules: Rules, seats: SeatingState) -> None:
        self.rules, self.seats = rules, seats
        self._totals_shown, self._spreads = bool(seats.totals or seats.counts), 0

    @property
    def _fields(self) -> list[str]:
        return [self.seats.names.get(seat, "") for seat in range(self.rules.layout.seats)]

    @property
    def _names(self) -> list[str]:
        return [tidy(text) or words.seat_name(seat) for seat, text in enumerate(self._fields)]

    @property
    def _dealer(self) -> int:
        return self.seats.dealer % self.rules.layout.seats

    def sheet(self, rows: Sequence[DealRow] = ()) -> ScoreSheet:
        """A sheet for these players, with `rows` as its deals. Bad input is a `Problem`."""
        self._spread_names()
        refuse_lists(self._fields)
        names, typed = self._names, self.seats.totals
        totals = [typed.get(seat % self.rules.sides, "").strip() for seat in range(len(names))]
        numbers = [whole_number(total or "0") for total in totals]
        sheet = ScoreSheet.new(self.rules, names, self._dealer, numbers, rows)
        return sheet.with_counts({name: self._count(name) for name in counts_kept(self.rules)})

    def _count(self, name: str) -> list[int]:
        typed = self.seats.counts.get(name, {})
        return [
            whole_number(typed.get(side, "").strip() or "0") for side in range(self.rules.sides)
        ]

    def on_field(self, event: Event) -> None:
        name, text = field_of(event)
        kind, _space, number = name.partition(" ")
        if (seat := index_in(number, _MOST_SEATS)) is None:
            return
        if kind in TITLES:
            self.seats.counts.setdefault(kind, {})[seat] = text
        else:
            (self.seats.names if kind == "name" else self.seats.totals)[seat] = text

    def on_names(self, event: Event) -> None:
        self._spread_names()

    def _spread_names(self) -> None:
        """Share out a list of names in one field among the seats."""
        if names := names_from_list(self._fields):
            self.seats.names.update(enumerate(names))
            self._spreads += 1

    def on_dealer(self, event: Event) -> None:
        self.seats.dealer = index_in(event.value, _MOST_SEATS) or 0

    def on_totals(self, event: Event) -> None:
        self._totals_shown = True

    def render(self) -> Markup:
        # A list that is still being typed would not fit on the dealer's button.
        names = [
            words.seat_name(seat) if len(names_in(name)) > 2 else name
            for seat, name in enumerate(self._names)
        ]
        return render(
            "scorekeeper/seating_form",
            seats=self.seats,
            names=names,
            sides=scores.side_names(self.rules, names),
            partners=self.rules.table.partners,
            dealer=self._dealer,
            totals_shown=self._totals_shown,
            counts={name: title_of(name, self.rules) for name in counts_kept(self.rules)},
            most_typed=MOST_TYPED,
            spreads=self._spreads,
        )
