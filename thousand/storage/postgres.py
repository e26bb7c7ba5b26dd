"""PostgreSQL, made to keep the promises of SQLite that the rest of the code relies on."""

from __future__ import annotations

import functools
import re
from typing import Any

from sqlalchemy import Connection, Engine, create_engine, event
from sqlalchemy.dialects.postgresql.base import PGTypeCompiler

from thousand.text.phrases import Phrase, Problem

NO_DRIVER = Phrase(
    "no-database-driver",
    'PostgreSQL needs its driver. In the folder of Thousand, run: pip install ".[postgres]"',
)
BAD_URL = Phrase(
    "bad-database-url",
    "THOUSAND_DATABASE_URL must look like postgresql://user:password@host:5432/database, "
    "with any punctuation in the password percent-encoded.",
)

# A stray @ or / would make part of the password a host or a port, which an error then names.
_URL = re.compile(r"postgres(ql)?://([^@/]*@)?[^@]*")
_DEFAULTS = {"connect_timeout": "5", "tcp_user_timeout": "15000", "application_name": "thousand"}

_READING = "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY"
# Writers take turns, and a frozen one is cut off before those behind it give up.
_WRITING = f"""
    SET TRANSACTION ISOLATION LEVEL READ COMMITTED;
    SET LOCAL idle_in_transaction_session_timeout = '20s';
    SET LOCAL lock_timeout = '30s';
    SELECT pg_advisory_xact_lock({int.from_bytes(b"thousand")})
"""


@functools.cache
def engine_for(url: str) -> tuple[Engine, str]:
    """This process's one pool, and a name for the database that is safe to show."""
    settings = _settings(url)
    engine = create_engine(
        "postgresql+psycopg://",
        connect_args={**_DEFAULTS, **settings, "client_encoding": "utf8"},
        pool_size=1,
        max_overflow=3,
        pool_pre_ping=True,
        hide_parameters=True,
    )
    engine.dialect.type_compiler_instance = _AnyLength(engine.dialect)
    event.listen(engine, "connect", _configure_connection)
    event.listen(engine, "begin", _begin)
    server = ":".join(settings[part] for part in ("host", "port") if part in settings)
    return engine, f"postgresql://{server}/{settings.get('dbname', '')}"


def _settings(url: str) -> dict[str, Any]:
    try:
        from psycopg import ProgrammingError
        from psycopg.conninfo import conninfo_to_dict
    except ImportError:
        raise Problem(NO_DRIVER()) from None
    try:
        settings = conninfo_to_dict(url) if _URL.fullmatch(url) else None
    except (ProgrammingError, UnicodeError):
        settings = None  # The driver's own message quotes the URL.
    if settings is None or not re.fullmatch(r"[0-9,]*", str(settings.get("port", ""))):
        raise Problem(BAD_URL())
    return settings


class _AnyLength(PGTypeCompiler):
    """Declares texts with no length, since SQLite keeps a text whole whatever its column says."""

    def visit_string(self, type_: Any, **options: Any) -> str:
        return "VARCHAR"


def _configure_connection(connection: Any, _record: object) -> None:
    """Have a connection write U+FFFD for a NUL, which PostgreSQL holds in JSON but not in text."""
    from psycopg.types.string import StrDumperUnknown

    class WithoutNul(StrDumperUnknown):
        def dump(self, obj: str) -> Any:
            return super().dump(obj.replace("\0", "\ufffd"))

    connection.adapters.register_dumper(str, WithoutNul)


def _begin(connection: Connection) -> None:
    only_reads = connection.get_execution_options().get("only_reads")
    connection.exec_driver_sql(_READING if only_reads else _WRITING)
