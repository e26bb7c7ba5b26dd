"""One learner's saved games."""

from __future__ import annotations

import time
from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Row, delete, func, insert, select, update

from thousand.engine import record
from thousand.engine.game import Game, deal_number
from thousand.seating import Seating
from thousand.storage.database import Database
from thousand.storage.progress_file import COACHED
from thousand.storage.schema import deals, games
from thousand.text.phrases import Phrase, Problem

CHANGED_ELSEWHERE = Phrase(
    "changed-elsewhere", "This game has moved on in another tab. The table now shows where it is."
)
DAMAGED = Phrase("damaged-game", "The saved game cannot be replayed ({cause}). It has been kept.")
NO_SUCH_GAME = Phrase("no-such-game", "There is no such saved game in this browser.")

AT_A_TABLE = "at a table"
"""What a person's copy of a shared table's game is filed as."""
_IS_WHOLE_GAME = ~games.c.rules.startswith(COACHED)


class ChangedElsewhere(Problem):
    """Another tab has saved the game since this one loaded it."""


Claims = Mapping[int, int]
"""For the number of each deal that ended with a claim, how many moves came before it."""
NO_CLAIMS: Claims = MappingProxyType({})


class SavedGame(NamedTuple):
    """A loaded game. `saves` counts its writes, to detect those of another tab."""

    id: int
    saves: int
    game: Game
    seating: Seating
    title: str = ""
    claims: Claims = NO_CLAIMS
    abandoned: bool = False

    def followed_by(self, game: Game, claimed: int | None = None) -> SavedGame:
        """This after one more write. `claimed` is as for `SavedGames.save`."""
        number = deal_number(game)
        claims = {each: moves for each, moves in self.claims.items() if each != number}
        claims |= {} if claimed is None else {number: claimed}
        return self._replace(saves=self.saves + 1, game=game, claims=claims, abandoned=False)


class GameListing(NamedTuple):
    """What is known of a game without replaying it."""

    id: int
    title: str
    rules: str
    seating: Seating
    totals: list[int]
    winners: list[int]
    deals: int
    updated: float
    over: bool

    @property
    def abandoned(self) -> bool:
        return self.over and not self.winners


class SavedGames:
    """One learner's games in the database."""

    def __init__(self, database: Database, learner: str) -> None:
        self.database, self.learner = database, learner

    def add(
        self,
        game: Game,
        seating: Seating | None = None,
        filed_as: str = "",
        title: str = "",
        claims: Claims = NO_CLAIMS,
    ) -> SavedGame:
        """Store a new game. `latest` knows its rules as `filed_as`, or else by their name."""
        seating = seating or Seating.alone(game.rules.layout.seats)
        content = game.to_record()
        row = insert(games).values(
            learner=self.learner,
            rules=(filed_as or game.rules.name)[:200],
            seed=str(game.setup.seed)[:40],
            head={**content, "deals": []},
            seating=seating.model_dump(mode="json")["seats"],
            title=title,
            saves=0,
            **_listing_columns(game),
        )
        with self.database.transaction() as connection:
            game_id = connection.execute(row.returning(games.c.id)).scalar_one()
            for number, deal in enumerate(content["deals"], 1):
                _add_deal(connection, game_id, number, deal, claims)
        return SavedGame(game_id, 0, game, seating, title, claims)

    def save(self, old: SavedGame, game: Game, claimed: int | None = None) -> SavedGame:
        """Store a game that differs from the saved one only in its latest deal.

        If a claim has just ended that deal, `claimed` is the number of moves before it.
        """
        assert game.deal is not None
        number = deal_number(game)
        saved = old.followed_by(game, claimed)
        same = update(games).where(self._own(old.id), games.c.saves == old.saves)
        entry = record.write_deal(game.deal)
        with self.database.transaction() as connection:
            if not connection.execute(
                same.values(saves=saved.saves, **_listing_columns(game))
            ).rowcount:
                raise ChangedElsewhere(CHANGED_ELSEWHERE())
            connection.execute(delete(deals).filter_by(game=old.id, number=number))
            _add_deal(connection, old.id, number, entry, saved.claims)
        return saved

    def latest(
        self, *, rules: str | None = None, seed: int | None = None, unfinished: bool = False
    ) -> int | None:
        """The id of the game most recently played, among those that fit and are not abandoned.

        A coached game is found only by the `rules` that it is filed as.
        """
        is_live = ~games.c.over
        if not unfinished:
            is_live |= func.json_array_length(games.c.winners) > 0
        query = select(games.c.id).where(games.c.learner == self.learner, is_live)
        is_practice = _IS_WHOLE_GAME & (games.c.rules != AT_A_TABLE)
        query = query.where(is_practice if rules is None else games.c.rules == rules)
        if seed is not None:
            query = query.where(games.c.seed == str(seed))
        with self.database.reading() as connection:
            found: int | None = connection.scalar(query.order_by(*_LATEST_FIRST).limit(1))
        return found

    def all(self, most: int | None = None, *, coached: bool = True) -> list[GameListing]:
        """The learner's games, the most recently played first."""
        count = select(func.count()).where(deals.c.game == games.c.id).scalar_subquery()
        query = select(games, count.label("deals")).where(games.c.learner == self.learner)
        query = query if coached else query.where(_IS_WHOLE_GAME)
        with self.database.reading() as connection:
            rows = connection.execute(query.order_by(*_LATEST_FIRST).limit(most)).all()
        return [self._listing(row) for row in rows]

    def _listing(self, row: Row[Any]) -> GameListing:
        with self.database.decoding():
            named = {"rules": row.head["rules"]["name"], "seating": {"seats": row.seating}}
        stored = row._asdict() | named
        listed = self.database.decoded(GameListing, [stored[name] for name in GameListing._fields])
        seats = range(len(listed.seating.seats))
        if len(listed.totals) != len(seats) or not set(listed.winners) <= set(seats):
            raise self.database.damage()
        return listed

    def load(self, game_id: int) -> SavedGame:
        in_order = select(deals.c.deal, deals.c.claimed).filter_by(game=game_id).order_by("number")
        with self.database.reading() as connection:
            row = connection.execute(select(games).where(self._own(game_id))).first()
            if row is None:
                raise Problem(NO_SUCH_GAME())
            rows = connection.execute(in_order).all()
        played = [each.deal for each in rows]
        claims = {n: each.claimed for n, each in enumerate(rows, 1) if each.claimed is not None}
        with self.database.decoding():
            content, seating = {**row.head, "deals": played}, Seating(seats=row.seating)
        try:
            game = Game.from_record(content)
        except Problem as problem:
            raise Problem(DAMAGED(cause=problem.reason)) from None
        if len(seating.seats) != game.rules.layout.seats:
            raise self.database.damage()
        abandoned = row.over and not game.winners
        return SavedGame(game_id, row.saves, game, seating, row.title, claims, abandoned)

    def extend(self, game_id: int, game: Game, seating: Seating, claims: Claims) -> None:
        """Give a saved game the finished deals that it lacks, unless it has been deleted."""
        held = select(func.count()).where(deals.c.game == game_id)
        seats = seating.model_dump(mode="json")["seats"]
        counted = update(games).where(self._own(game_id)).values(saves=games.c.saves + 1)
        with self.database.transaction() as connection:
            if not connection.execute(counted).rowcount:
                return
            first = connection.execute(held).scalar_one() + 1
            for number, done in enumerate(game.finished[first - 1 :], first):
                _add_deal(connection, game_id, number, record.write_deal(done.deal), claims)
            if len(game.finished) >= first:
                listed = update(games).where(self._own(game_id))
                connection.execute(listed.values(seating=seats, **_listing_columns(game)))

    def abandon(self, game_id: int) -> None:
        """Mark a game as given up. It stays saved, and its next move takes it up again."""
        with self.database.transaction() as connection:
            connection.execute(update(games).where(self._own(game_id)).values(over=True))

    def rename(self, game_id: int, title: str) -> None:
        with self.database.transaction() as connection:
            connection.execute(update(games).where(self._own(game_id)).values(title=title))

    def delete(self, game_id: int) -> None:
        with self.database.transaction() as connection:
            connection.execute(delete(games).where(self._own(game_id)))

    def _own(self, game_id: int) -> ColumnElement[bool]:
        return (games.c.id == game_id) & (games.c.learner == self.learner)


_LATEST_FIRST = (games.c.updated.desc(), games.c.id.desc())


def _add_deal(
    connection: Connection, game_id: int, number: int, deal: dict[str, Any], claims: Claims
) -> None:
    row = {"game": game_id, "number": number, "deal": deal, "claimed": claims.get(number)}
    connection.execute(insert(deals).values(row))


def _listing_columns(game: Game) -> dict[str, Any]:
    """The columns that let a game be listed without replaying it."""
    return {
        "totals": list(game.totals),
        "winners": list(game.winners),
        "over": bool(game.winners),
        "updated": time.time(),
    }


def game_id(text: str) -> int:
    """A game's id from its text in an address, or a `Problem`."""
    if not (text.isascii() and text.isdecimal() and len(text) < 10):
        raise Problem(NO_SUCH_GAME())
    return int(text)
