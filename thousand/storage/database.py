"""Opening the database, bringing it up to date, and reporting what goes wrong with it."""

from __future__ import annotations

import hashlib
import os
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path
from typing import Any

import platformdirs
from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, text
from sqlalchemy.exc import DBAPIError

from thousand.phrases import Phrase, Problem
from thousand.storage.schema import REVISION

DATA_DIR_VARIABLE = "THOUSAND_DATA_DIR"
URL_VARIABLE = "THOUSAND_DATABASE_URL"
PATIENCE_MS = 10_000
"""A whole class may write at once on a busy laptop. A page gives up on its kernel after 12 s."""

UNUSABLE = Phrase(
    "database-unusable", "The database {path} cannot be used ({cause}). Nothing in it was changed."
)
NEWER = Phrase(
    "database-newer", "The database {path} was written by a newer version of Thousand; update it."
)


def default_folder() -> Path:
    chosen = os.environ.get(DATA_DIR_VARIABLE)
    return Path(chosen) if chosen else platformdirs.user_data_path("thousand", appauthor=False)


def learner_id(token: str) -> str:
    """Only a digest of a browser's token is stored, so the database cannot give one away."""
    return hashlib.sha256(token.encode()).hexdigest()


class Database:
    def __init__(self, folder: Path | None = None) -> None:
        """The file in `folder`, unless `THOUSAND_DATABASE_URL` names a PostgreSQL database."""
        self.path = (folder or default_folder()).resolve() / "thousand.sqlite3"
        if url := os.environ.get(URL_VARIABLE, "").strip():
            from thousand.storage import postgres

            self._engine, self.name = postgres.engine_for(url)
        else:
            self._engine, self.name = _engine_for(self.path), str(self.path)
        self._reader = self._engine.execution_options(only_reads=True)
        with self.transaction() as connection:
            self._migrate(connection)

    def transaction(self) -> AbstractContextManager[Connection]:
        """All or nothing, and one at a time among all processes.

        A failure of the database becomes a `Problem` that names the cause.
        """
        return self._begun(self._engine)

    def reading(self) -> AbstractContextManager[Connection]:
        """For queries alone. It waits for no writer, and holds none up."""
        return self._begun(self._reader)

    def scrub(self) -> None:
        """Empty SQLite's log, which would otherwise keep deleted rows for a while."""
        if self._engine.name != "sqlite":
            return
        with closing(self._engine.raw_connection()) as connection:
            connection.cursor().execute("PRAGMA wal_checkpoint(TRUNCATE)")

    @contextmanager
    def _begun(self, engine: Engine) -> Iterator[Connection]:
        try:
            with engine.begin() as connection:
                yield connection
        except DBAPIError as error:
            raise Problem(UNUSABLE(path=self.name, cause=_cause(error))) from error

    def close(self) -> None:
        self._engine.dispose()

    def _migrate(self, connection: Connection) -> None:
        found = None
        if inspect(connection).has_table("alembic_version"):
            found = connection.scalar(text("SELECT version_num FROM alembic_version"))
        if found == REVISION:
            return
        if found and found > REVISION:
            raise Problem(NEWER(path=self.name))
        # Alembic is large, and only the process that finds an old database needs it.
        from alembic import command
        from alembic.config import Config

        config = Config(attributes={"connection": connection})
        scripts = Path(__file__).with_name("migrations")
        config.set_main_option("script_location", str(scripts).replace("%", "%%"))
        command.upgrade(config, "head")


def _cause(error: DBAPIError) -> str:
    """The first line alone, since PostgreSQL's further ones may quote someone else's row."""
    return " ".join(str(error.orig).partition("\n")[0].split())


def _engine_for(path: Path) -> Engine:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise Problem(UNUSABLE(path=path, cause=error.strerror)) from None
    engine = create_engine(URL.create("sqlite", database=str(path)))
    event.listen(engine, "connect", _tune)
    event.listen(engine, "begin", _begin)
    return engine


def _tune(connection: Any, _record: object) -> None:
    """Many kernels share the file. The driver's own transactions leave out table changes."""
    connection.isolation_level = None
    for pragma in (
        f"busy_timeout = {PATIENCE_MS}",
        "journal_mode = WAL",
        "foreign_keys = ON",
        "secure_delete = ON",
    ):
        connection.execute(f"PRAGMA {pragma}")


def _begin(connection: Connection) -> None:
    only_reads = connection.get_execution_options().get("only_reads")
    connection.exec_driver_sql("BEGIN" if only_reads else "BEGIN IMMEDIATE")
