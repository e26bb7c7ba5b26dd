"""What can go wrong with the database, and what to do about it."""

from __future__ import annotations

import errno
import sqlite3

from thousand.text.phrases import Phrase, Problem

FULL = Phrase(
    "database-full",
    "Nothing can be saved: the disk is full. Free some space on the disk that holds {path}, "
    "and try again.",
)
DISK_FAILED = Phrase(
    "database-disk-failed",
    "The disk failed to read or write {path}. Check that it is connected and has free space, "
    "and try again.",
)
LOCKED = Phrase(
    "database-locked",
    "Nothing can be saved: the database {path} is locked. Close any other program that has it "
    "open, and try again.",
)
READ_ONLY = Phrase(
    "database-read-only",
    "Nothing can be saved: Thousand cannot write to {path}. Allow writing to that file and its "
    "folder, or choose another folder with --data-dir.",
)
DAMAGED = Phrase(
    "database-damaged",
    "The database {path} is damaged, and has been left as it is. Stop Thousand and restore a "
    "backup, or start afresh in another folder with --data-dir.",
)
FOREIGN = Phrase(
    "database-foreign",
    "The database {path} belongs to another program, and has been left as it is. "
    "Choose another folder with --data-dir.",
)
NEWER = Phrase(
    "database-newer", "The database {path} was written by a newer version of Thousand; update it."
)
UNUSABLE = Phrase(
    "database-unusable", "The database {path} cannot be used ({cause}). Nothing in it was changed."
)

DISK_FAULTS: dict[int | None, Phrase] = {
    errno.ENOSPC: FULL,
    errno.EDQUOT: FULL,
    errno.EFBIG: FULL,
    errno.EIO: DISK_FAILED,
}
_SQLITE_FAULTS = {
    sqlite3.SQLITE_FULL: FULL,
    sqlite3.SQLITE_IOERR: DISK_FAILED,
    sqlite3.SQLITE_BUSY: LOCKED,
    sqlite3.SQLITE_LOCKED: LOCKED,
    sqlite3.SQLITE_PROTOCOL: LOCKED,
    sqlite3.SQLITE_READONLY: READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: READ_ONLY,
    sqlite3.SQLITE_PERM: READ_ONLY,
    sqlite3.SQLITE_CORRUPT: DAMAGED,
    sqlite3.SQLITE_NOTADB: DAMAGED,
}
_POSTGRES_FAULTS = {"53100": FULL, "55P03": LOCKED}


class DatabaseFault(Problem):
    """A failure of the database and not of the request, which may therefore work later."""


def fault_from(error: BaseException | None, path: object) -> DatabaseFault:
    """The fault that explains an error of the driver or the file system."""
    if isinstance(error, OSError):
        return DatabaseFault(DISK_FAULTS.get(error.errno, READ_ONLY)(path=path))
    # The first line alone, since PostgreSQL's further ones may quote someone else's row.
    cause = " ".join(str(error).partition("\n")[0].split())
    if cause.startswith("Could not decode to UTF-8"):
        return DatabaseFault(DAMAGED(path=path))
    known = _SQLITE_FAULTS.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
    known = known or _POSTGRES_FAULTS.get(getattr(error, "sqlstate", ""))
    return DatabaseFault(known(path=path) if known else UNUSABLE(path=path, cause=cause))
