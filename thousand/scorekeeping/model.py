"""A score sheet: its rules, its players, and what was entered for each deal."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from thousand.engine import record
from thousand.engine.outcome import Offence
from thousand.engine.standing import Standing
from thousand.parsing.names import LONGEST_NAME, folded, tidy
from thousand.parsing.validation import explain
from thousand.rules import Rules
from thousand.rules.bidding import Named
from thousand.scorekeeping.starting_counts import Counts, counts_in, with_counts
from thousand.text.phrases import Counted, Phrase, Problem

FORMAT = 2
"""The newest format of a sheet's file. It has rows of scores, starting counts and games won."""
MOST_ROWS = 500

NAME_COUNT = Counted(
    "sheet-seats",
    "These rules are for {n} player, but the names are {names}.",
    "These rules are for {n} players, but the names are {names}.",
)
NO_NAME = Phrase("sheet-no-name", "Every player needs a name.")
LONG_NAME = Phrase("sheet-long-name", "“{name}” is too long. The limit in characters is {most}.")
SAME_NAME = Phrase("sheet-same-name", "Two players are called “{name}”. Give each their own name.")
TOO_MANY = Counted(
    "sheet-too-long", "A sheet holds at most {n} deal.", "A sheet holds at most {n} deals."
)
PARTNER_TOTALS = Phrase("sheet-partners", "Partners must start from the same total.")
ALREADY_OVER = Phrase("sheet-over", "A total cannot start at {total}, which ends the game.")

Kind = Literal["played", "written-off", "conceded", "bought-back", "redeal", "passed"]
Marriages = tuple[Literal["H", "D", "C", "S", "aces"], ...]
Seat = Annotated[int, Field(ge=0, le=3)]


class EnteredModel(BaseModel):
    """The base of what people enter: it is frozen, and refuses unknown fields."""

    model_config = ConfigDict(frozen=True, extra="forbid")


class Take(EnteredModel):
    """What one side took."""

    points: int | None = None
    """The card points. Left out, they are found by subtraction."""
    trick: bool | None = None
    """Whether the side took a trick. Left out, it has one if it has card points."""
    marriages: Marriages = ()
    drowned: Marriages = ()
    captured: Marriages = ()
    last_trick: bool = False


class DealRow(EnteredModel):
    """One deal as it was entered. It names no dealer, since that follows from the rows above."""

    kind: Kind = "played"
    declarer: Seat | None = None
    contract: int | Named | None = None
    blind: bool = False
    contra: Literal["", "contra", "redouble"] = ""
    takes: tuple[Take, ...] = ()
    """What each side took: one for each side, or none at all."""
    talon: str = ""
    third_bad_cut: bool = False
    misdeal: bool = False
    offences: tuple[Offence, ...] = ()
    """The offences other than a misdeal, which is always the dealer's."""
    scores: tuple[int, ...] = ()
    """Each side's score, in a row that gives only those and no card points."""
    bolts: tuple[Seat, ...] = ()
    """The sides whose score is marked as a bolt."""
    is_quick: bool = False
    """Whether the scores were typed at the table, and so leave any penalty to be added."""

    def take(self, side: int) -> Take:
        return self.takes[side] if side < len(self.takes) else Take()

    def changed(self, **changes: Any) -> DealRow:
        return self.model_copy(update=changes)


class _Extras(EnteredModel):
    """What a stored sheet has beyond a game record's head."""

    counts: dict[str, tuple[int, ...]] = {}
    wins: tuple[int, ...] = ()


@dataclass(frozen=True)
class ScoreSheet:
    """A game at a real table: its rules, its players, where it started, and its deals."""

    rules: Rules
    players: tuple[str, ...]
    start: Standing
    rows: tuple[DealRow, ...] = ()
    earlier_wins: tuple[int, ...] = ()
    """How many games each side had won before this one, if it is a rematch."""

    def __post_init__(self) -> None:
        if len(self.rows) > MOST_ROWS:
            raise Problem(TOO_MANY(n=MOST_ROWS))

    @classmethod
    def new(
        cls,
        rules: Rules,
        players: Sequence[str],
        dealer: int | None = None,
        totals: Sequence[int] | None = None,
        rows: Sequence[DealRow] = (),
    ) -> ScoreSheet:
        """A sheet with checked names and starting totals.

        As in a game record, the last seat deals first unless `dealer` is given.
        """
        if len(players) != rules.layout.seats:
            raise Problem(
                NAME_COUNT(n=rules.layout.seats, names=", ".join(map(tidy, players))[:200])
            )
        try:
            start = record.set_up(rules, dealer=dealer, totals=totals).standing
        except Problem as problem:
            plainer = {"partner-totals": PARTNER_TOTALS, "already-over": ALREADY_OVER}
            phrase = plainer.get(problem.reason.id, problem.reason.phrase)
            raise Problem(phrase(**problem.reason.values)) from None
        return cls(rules, checked_names(players), start, tuple(rows))

    def with_counts(self, counts: Counts) -> ScoreSheet:
        """The sheet, starting from these counts. One that is impossible is a `Problem`."""
        return replace(self, start=with_counts(self.rules, self.start, counts))

    def to_content(self) -> dict[str, Any]:
        """The sheet as JSON data: a game record's head, with every setting, and then the rows."""
        head = record.write(record.Setup(self.rules, None, self.players, self.start), [])
        rows = [row.model_dump(mode="json", exclude_defaults=True) for row in self.rows]
        extras = _Extras(counts=counts_in(self.start), wins=self.earlier_wins)
        return {**head, **extras.model_dump(mode="json", exclude_defaults=True), "deals": rows}

    @classmethod
    def from_content(cls, content: dict[str, Any]) -> ScoreSheet:
        more = {name: content[name] for name in _Extras.model_fields if name in content}
        setup, rows = record.read({name: content[name] for name in content if name not in more})
        try:
            extras = _Extras.model_validate(more)
            entered = tuple(map(DealRow.model_validate, rows))
        except ValidationError as error:
            raise explain(error) from None
        sheet = cls(setup.rules, setup.players or (), setup.standing, entered, extras.wins)
        return sheet.with_counts(extras.counts)


def checked_names(players: Sequence[str]) -> tuple[str, ...]:
    names = tuple(map(tidy, players))
    for seat, name in enumerate(names):
        if not name:
            raise Problem(NO_NAME())
        if len(name) > LONGEST_NAME:
            raise Problem(LONG_NAME(name=name[:80], most=LONGEST_NAME))
        if folded(name) in map(folded, names[:seat]):
            raise Problem(SAME_NAME(name=name))
    return names
