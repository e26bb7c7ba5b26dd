"""A score sheet: its rules, its players, and what was entered for each deal."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from thousand.engine import record
from thousand.engine.outcome import Offence
from thousand.engine.standing import Standing
from thousand.parsing.names import LONGEST_NAME, folded, tidy
from thousand.parsing.validation import explain
from thousand.rules import Rules
from thousand.rules.bidding import Named
from thousand.text.phrases import Counted, Phrase, Problem

FORMAT = 1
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

    def take(self, side: int) -> Take:
        return self.takes[side] if side < len(self.takes) else Take()

    def changed(self, **changes: Any) -> DealRow:
        return self.model_copy(update=changes)


@dataclass(frozen=True)
class ScoreSheet:
    """A game at a real table: its rules, its players, where it started, and its deals."""

    rules: Rules
    players: tuple[str, ...]
    start: Standing
    rows: tuple[DealRow, ...] = ()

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

    def to_content(self) -> dict[str, Any]:
        """The sheet as JSON data: a game record's head, with every setting, and then the rows."""
        head = record.write(record.Setup(self.rules, None, self.players, self.start), [])
        rows = [row.model_dump(mode="json", exclude_defaults=True) for row in self.rows]
        return {**head, "deals": rows}

    @classmethod
    def from_content(cls, content: object) -> ScoreSheet:
        setup, rows = record.read(content)
        try:
            entered = tuple(map(DealRow.model_validate, rows))
        except ValidationError as error:
            raise explain(error) from None
        return cls(setup.rules, setup.players or (), setup.standing, entered)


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
