"""The coach's grades of the people's decisions, kept with each deal since they are slow to find."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

from sqlalchemy import Connection, Row, exists, select, update

from thousand.engine import record
from thousand.engine.deal import Deal
from thousand.seating import Seating
from thousand.storage.database import Database
from thousand.storage.schema import deals, games

Stage = Literal["bidding", "play"]
STAGES: tuple[Stage, ...] = ("bidding", "play")
EDITION = 3
"""The version of the coach's grading.

Raise it when the coach grades differently. A game's report then grades its deals again.
"""


class GradedDecision(NamedTuple):
    """A move that had an alternative."""

    seat: int
    move: int
    """How many moves of the deal came before it."""
    action: str
    best: str
    cost: float
    """What it lost against the best, or 0 if the coach does not call it a fault."""
    label: str
    skill: str
    stage: Stage
    """The part of the deal. Bidding is everything before the first lead."""


Grades = tuple[GradedDecision, ...]
"""The graded decisions of one deal."""


class DealGrades(NamedTuple):
    """All that the coach has found in one deal."""

    decisions: Grades
    habits: Mapping[int, str]
    """The habit behind each fault that shows one, by the fault's `move`."""


class _Summary(NamedTuple):
    """A deal's `grades` column."""

    decisions: Grades
    drilled: bool
    edition: int = 1
    habits: tuple[tuple[int, str], ...] = ()

    @property
    def grades(self) -> DealGrades:
        return DealGrades(self.decisions, dict(self.habits))


class GradedGame(NamedTuple):
    """A game's id, its owner's seat, and the grades of each graded deal."""

    id: int
    owner: int
    deals: list[Grades]


class SavedGrades:
    """The stored grades of one learner's deals.

    A deal is named by its game, its number and its content, since an undo can change it.
    """

    def __init__(self, database: Database, learner: str) -> None:
        self._database = database
        self._own = games.c.learner == learner

    def of_game(self, game_id: int) -> dict[int, Grades]:
        """The grades of a game's graded deals, by the number of the deal."""
        return {number: each.decisions for number, each in self._summaries(game_id).items()}

    def up_to_date(self, game_id: int) -> dict[int, DealGrades]:
        """The grades and habits of the deals that this edition has graded, by number."""
        found = self._summaries(game_id).items()
        return {number: each.grades for number, each in found if each.edition == EDITION}

    def _summaries(self, game_id: int) -> dict[int, _Summary]:
        query = select(deals.c.number, deals.c.grades).join(games).where(self._own, _GRADED)
        with self._database.reading() as connection:
            rows = connection.execute(query.where(games.c.id == game_id)).all()
        return {row.number: self._database.decoded(_Summary, row.grades) for row in rows}

    def before(self, game_id: int, most: int) -> list[GradedGame]:
        """The latest graded games that were last played before this one, the oldest first."""
        this = games.alias()
        played = select(this.c.updated).where(this.c.id == game_id).scalar_subquery()
        query = (
            select(games.c.id, games.c.seating)
            .where(self._own, games.c.id != game_id, games.c.updated <= played)
            .where(exists().where(deals.c.game == games.c.id, _GRADED))
            .order_by(games.c.updated.desc(), games.c.id.desc())
        )
        with self._database.reading() as connection:
            rows = connection.execute(query.limit(most)).all()
        with self._database.decoding():
            owners = {row.id: Seating(seats=row.seating).owner for row in reversed(rows)}
        return [GradedGame(n, owner, [*self.of_game(n).values()]) for n, owner in owners.items()]

    def find(self, game_id: int, number: int, deal: Deal) -> DealGrades | None:
        """A deal's grades, or `None` if it has changed or has none of this edition."""
        with self._database.reading() as connection:
            row = self._row(connection, game_id, number, deal)
        found = self._database.decoded(_Summary, row.grades) if row and row.grades else None
        return found.grades if found and found.edition == EDITION else None

    def keep(self, game_id: int, number: int, deal: Deal, grades: DealGrades) -> None:
        """Store a deal's grades, unless it has changed, has gone or has its grades already."""
        summary = {
            "decisions": [each._asdict() for each in grades.decisions],
            "habits": [*grades.habits.items()],
            "edition": EDITION,
        }
        with self._database.transaction() as connection:
            row = self._row(connection, game_id, number, deal)
            if row and (old := row.grades or {}).get("edition") != EDITION:
                _write(connection, game_id, number, {"drilled": False, **old, **summary})

    def claim_for_drills(self, game_id: int, number: int, deal: Deal) -> bool:
        """Mark a graded deal as used for drills. True only the first time."""
        with self._database.transaction() as connection:
            row = self._row(connection, game_id, number, deal)
            if not (row and row.grades) or self._database.decoded(_Summary, row.grades).drilled:
                return False
            _write(connection, game_id, number, {**row.grades, "drilled": True})
        return True

    def _row(
        self, connection: Connection, game_id: int, number: int, deal: Deal
    ) -> Row[Any] | None:
        query = select(deals).filter_by(game=game_id, number=number).join(games).where(self._own)
        row = connection.execute(query).first()
        return row if row and row.deal == record.write_deal(deal) else None


_GRADED = deals.c.grades.is_not(None)


def grades_in(database: Database, summary: object) -> Grades:
    return database.decoded(_Summary, summary).decisions


def _write(connection: Connection, game_id: int, number: int, summary: dict[str, Any]) -> None:
    connection.execute(update(deals).filter_by(game=game_id, number=number).values(grades=summary))
