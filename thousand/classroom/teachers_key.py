"""The teacher's key, kept in the data folder where only its owner can read it."""

from __future__ import annotations

import os
import re
import secrets
import tempfile
from pathlib import Path

from thousand.storage.database import URL_VARIABLE, Database
from thousand.storage.teachers import add_teacher, all_teachers, replace_teachers, teacher_id
from thousand.text.phrases import Phrase, Problem

KEY_FILE = "teacher.key"

DAMAGED = Phrase("key-damaged", "this is not a teacher's key. Make another with --new-key")
CANNOT_KEEP = Phrase("key-cannot-be-kept", "the teacher's key cannot be kept there ({cause})")


def teachers_key(database: Database, folder: Path, *, renew: bool = False) -> str:
    """The key in `folder`, or a new one that takes over the old one's classes."""
    path = folder / KEY_FILE
    try:
        stored = path.read_text("ascii", "replace").strip() if path.exists() else None
        is_sound = bool(stored and re.fullmatch(r"[0-9a-f]{32}", stored))
        if stored and is_sound and not renew:
            add_teacher(database, teacher_id(stored))
            return stored
        if stored is not None and not renew:
            raise Problem(DAMAGED()).at(path)
        # In a database of the folder's own, any classes are this teacher's, though the key be lost.
        is_shared = bool(os.environ.get(URL_VARIABLE, "").strip())
        own = [teacher_id(stored)] if stored and is_sound else []
        return _new_key(database, path, own if is_shared else all_teachers(database))
    except OSError as error:
        raise Problem(CANNOT_KEEP(cause=error.strerror)).at(path) from None


def _new_key(database: Database, path: Path, replaced: list[str]) -> str:
    """Make a key that takes over from the `replaced` teachers.

    It is written down before it takes effect. `mkstemp` makes a file for its owner alone.
    """
    key = secrets.token_hex(16)
    path.parent.mkdir(parents=True, exist_ok=True)
    handle, name = tempfile.mkstemp(prefix=f"{path.name}.", dir=path.parent)
    with os.fdopen(handle, "w", encoding="ascii") as draft:
        draft.write(key + "\n")
    try:
        replace_teachers(database, replaced, teacher_id(key))
    except Problem:
        Path(name).unlink()
        raise
    Path(name).replace(path)
    return key
