"""Opening the database, bringing it up to date, and its transactions."""

from __future__ import annotations

import hashlib
import json
import os
import re
import sqlite3
from collections.abc import Hashable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from functools import cache, partial
from pathlib import Path
from typing import Any, TypeVar, cast

from pydantic import TypeAdapter
from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, text
from sqlalchemy.exc import DBAPIError

from thousand.storage.faults import DAMAGED, FOREIGN, NEWER, READ_ONLY, DatabaseFault, fault_from
from thousand.storage.schema import REVISION

DATA_DIR_VARIABLE = "THOUSAND_DATA_DIR"
URL_VARIABLE = "THOUSAND_DATABASE_URL"
BUSY_TIMEOUT_MS = 10_000
"""How long SQLite waits for a lock.

A whole class may write at once on a busy laptop. A page gives up on its kernel after 12 s.
"""
MOST_LOG_BYTES = 4_000_000
"""The size past which the write-ahead log is checkpointed.

It is cut back when it is next started afresh.
"""

_OWN_TABLES = {"alembic_version", "games", "deals"}
_SMALLEST_BYTES = 512
_PRAGMAS = (
    "journal_mode = WAL",
    "wal_autocheckpoint = 0",
    f"journal_size_limit = {MOST_LOG_BYTES // 2}",
    "foreign_keys = ON",
    "secure_delete = ON",
)

_T = TypeVar("_T")
_adapter = cache(TypeAdapter)


def default_folder() -> Path:
    import platformdirs  # The static site names its folder, and does not have this package.

    chosen = os.environ.get(DATA_DIR_VARIABLE)
    return Path(chosen) if chosen else platformdirs.user_data_path("thousand", appauthor=False)


def learner_id(token: str) -> str:
    """The digest of a browser's token. Only this is stored, so the database cannot leak a token."""
    return hashlib.sha256(token.encode()).hexdigest()


class Database:
    """The SQLite file or the PostgreSQL database, migrated as it is opened."""

    def __init__(self, folder: Path | None = None) -> None:
        """Open the file in `folder`, unless `THOUSAND_DATABASE_URL` names a PostgreSQL database."""
        self.path = (folder or default_folder()).resolve() / "thousand.sqlite3"
        if url := os.environ.get(URL_VARIABLE, "").strip():
            from thousand.storage import postgres

            self._engine, self.name = postgres.engine_for(url)
        else:
            self._engine, self.name = _engine_for(self.path), str(self.path)
        self._reader = self._engine.execution_options(only_reads=True)
        try:
            with self.transaction() as connection:
                self._migrate(connection)
        except DatabaseFault:
            self.close()
            raise

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        """A connection for writing: all or nothing, and one at a time among all processes.

        A failure of the database becomes a `DatabaseFault` that names the cause.
        """
        with self._transaction_on(self._engine) as connection:
            yield connection
        # What was written is safe in the log, so a checkpoint that fails is left to a later one.
        with suppress(OSError, sqlite3.Error, DatabaseFault):
            if self._engine.name == "sqlite" and _size(_log_of(self.path)) > MOST_LOG_BYTES:
                with self._transaction_on(self._engine):
                    self._checkpoint("PASSIVE")

    def _checkpoint(self, mode: str) -> None:
        """Copy the log into the file.

        No writer may be at work meanwhile: up to 3.51.2, SQLite can then lose a transaction (its
        "WAL-reset" bug). So its automatic checkpoints are off.

        `TRUNCATE` takes the writers' lock itself. For `PASSIVE`, the caller must hold it.
        """
        with closing(self._engine.raw_connection()) as connection:
            connection.cursor().execute(f"PRAGMA wal_checkpoint({mode})")

    def reading(self) -> AbstractContextManager[Connection]:
        """A connection for queries alone. It waits for no writer, and holds none up."""
        return self._transaction_on(self._reader)

    def glance(self, sql: str) -> Any:
        """One value, at far less cost than `reading`. `None` if there is none, or a fault."""
        faults = (DatabaseFault, DBAPIError, self._engine.dialect.loaded_dbapi.Error)
        with suppress(*faults), closing(self._engine.raw_connection()) as connection:
            cursor = connection.cursor()
            cursor.execute(sql)
            return next((row[0] for row in cursor.fetchall()), None)
        return None

    def empty_log(self) -> None:
        """Empty SQLite's log, which would otherwise keep deleted rows for a while."""
        if self._engine.name != "sqlite":
            return
        # The rows are deleted by now. If the disk is full, SQLite empties its log later.
        with suppress(sqlite3.Error):
            self._checkpoint("TRUNCATE")

    def verify(self) -> None:
        """Read the whole file, to find damage at the start and not in the middle of a class."""
        if self._engine.name != "sqlite":
            return
        if not os.access(self.path, os.W_OK):
            raise DatabaseFault(READ_ONLY(path=self.name))
        with self.reading() as connection:
            if connection.scalar(text("PRAGMA quick_check(1)")) != "ok":
                raise self.damage()

    def damage(self) -> DatabaseFault:
        """The fault to raise when what is stored makes no sense."""
        return DatabaseFault(DAMAGED(path=self.name))

    def decoded(self, shape: type[_T], stored: object) -> _T:
        """A row's JSON as the type that it was written from. Any other shape is damage."""
        adapter = _adapter(cast(Hashable, shape))
        with self.decoding():
            value: _T = adapter.validate_python(stored)
        return value

    @contextmanager
    def decoding(self) -> Iterator[None]:
        """A context for taking a row's JSON apart, in which an error is reported as damage."""
        try:
            yield
        except DatabaseFault:
            raise
        except (ValueError, TypeError, LookupError) as error:
            raise self.damage() from error

    @contextmanager
    def _transaction_on(self, engine: Engine) -> Iterator[Connection]:
        try:
            with engine.begin() as connection:
                yield connection
        except DBAPIError as error:
            raise fault_from(error.orig, self.name) from error

    def close(self) -> None:
        self._engine.dispose()

    def _migrate(self, connection: Connection) -> None:
        found = None
        if inspect(connection).has_table("alembic_version"):
            found = connection.scalar(text("SELECT version_num FROM alembic_version"))
        if found == REVISION:
            return
        if found is not None and not re.fullmatch(r"(?!0000)[0-9]{4}", str(found)):
            raise DatabaseFault(FOREIGN(path=self.name))
        if found and found > REVISION:
            raise DatabaseFault(NEWER(path=self.name))
        # Alembic is large, and only the process that finds an old database needs it.
        from alembic import command
        from alembic.config import Config

        config = Config(attributes={"connection": connection})
        scripts = Path(__file__).with_name("migrations")
        config.set_main_option("script_location", str(scripts).replace("%", "%%"))
        command.upgrade(config, "head")


def _engine_for(path: Path) -> Engine:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        # The log first, since another process may be making the database at this moment.
        logged, size = _size(_log_of(path)), _size(path)
    except OSError as error:
        raise fault_from(error, path) from None
    # SQLite would take either for a new database, and delete the log.
    if size < _SMALLEST_BYTES and (size or logged):
        raise DatabaseFault(DAMAGED(path=path))
    url = URL.create("sqlite", database=str(path))
    engine = create_engine(url, json_deserializer=partial(_parse_json, path))
    event.listen(engine, "connect", partial(_configure_connection, path))
    event.listen(engine, "begin", _begin)
    return engine


def _log_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-wal")


def _size(path: Path) -> int:
    try:
        return path.stat().st_size
    except FileNotFoundError:
        return 0


def _parse_json(path: Path, stored: str) -> Any:
    try:
        return json.loads(stored)
    except ValueError:
        raise DatabaseFault(DAMAGED(path=path)) from None


def _configure_connection(path: Path, connection: Any, _record: object) -> None:
    """Set up a new SQLite connection, and refuse another program's database.

    Many kernels share the file. The driver's own transactions are turned off, since they leave out
    table changes.
    """
    connection.isolation_level = None
    connection.execute(f"PRAGMA busy_timeout = {BUSY_TIMEOUT_MS}")
    # Before the journal mode is set, which writes to the file.
    names = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
    if names and not names >= _OWN_TABLES:
        raise DatabaseFault(FOREIGN(path=path))
    for pragma in _PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")


def _begin(connection: Connection) -> None:
    only_reads = connection.get_execution_options().get("only_reads")
    connection.exec_driver_sql("BEGIN" if only_reads else "BEGIN IMMEDIATE")
