"""Finding the data that ships with the package, and reading users' JSON files."""

from __future__ import annotations

import errno
import json
import os
import re
from pathlib import Path
from typing import Any

from thousand.parsing.json_faults import explain_json_error
from thousand.text.phrases import Phrase, Problem, Reason

PACKAGE = Path(__file__).parents[1]
MEGABYTE = 1_000_000
MOST_BYTES = 5 * MEGABYTE
"""The size limit of a file.

An upload travels in base64, and Voilà drops a message of over 10 MiB without a word.
"""
MOST_LEVELS = 50

NO_FILE = Phrase("no-file", "there is no such file")
A_FOLDER = Phrase("a-folder", "this is a folder, not a file")
FORBIDDEN = Phrase("file-forbidden", "you may not read this file, or another program has it open")
TOO_LARGE = Phrase("upload-too-large", "the file is larger than {megabytes} MB")
UNREADABLE = Phrase("unreadable", "the file cannot be read ({cause})")
NOT_TEXT = Phrase("not-text", "this is not a Unicode text file; save it as UTF-8")
NOT_JSON = Phrase("not-json", "line {line}, column {column}: this is not valid JSON ({cause})")
TOO_DEEP = Phrase("too-deep", "the JSON is nested too deeply; the limit in levels is {most}")
LONG_NUMBER = Phrase("long-number", "the JSON holds a number that is too long")
BROKEN_TEXT = Phrase("broken-text", "“{text}” holds a code that is not a character")
NOT_AN_OBJECT = Phrase("not-an-object", "expected a JSON object, with names and values in braces")
REPEATED = Phrase("repeated-name", "“{name}” is given twice, with different values")
NO_FORMAT = Phrase("no-format", "“format” must be given, as the number {known}")
NEWER_FORMAT = Phrase(
    "newer-format",
    "“format” is {found}, but this version of Thousand reads up to format {known}; update it",
)

_NO_CHARACTER = re.compile(r"[\x00\ud800-\udfff]")


def shipped(folder: str) -> Path:
    """A data folder: inside the package in a wheel, beside it in a checkout."""
    packaged = PACKAGE / "data" / folder
    return packaged if packaged.is_dir() else PACKAGE.parent / folder


def read_json(path: Path, most: int = MOST_BYTES) -> dict[str, Any]:
    """The object in a JSON file. A `Problem` gives the cause; the caller adds the file."""
    return parse_json(read_bytes(path, most))


def read_bytes(path: Path, most: int = MOST_BYTES) -> bytes:
    """A file's bytes. One of more than `most` is refused without being read to its end."""
    try:
        with path.open("rb") as file:
            data = file.read(most + 1)
    except OSError as error:
        raise Problem(_why_unreadable(path, error)) from None
    except ValueError:
        raise Problem(NO_FILE()) from None
    if len(data) > most:
        raise Problem(TOO_LARGE(megabytes=most // MEGABYTE))
    return data


def _why_unreadable(path: Path, error: OSError) -> Reason:
    if error.errno in (errno.ENOENT, errno.ENOTDIR, errno.ENAMETOOLONG, errno.EINVAL):
        return NO_FILE()
    # Windows refuses a folder as it does a forbidden file.
    if os.path.isdir(path):  # noqa: PTH112 - `Path.is_dir` may raise
        return A_FOLDER()
    return FORBIDDEN() if isinstance(error, PermissionError) else UNREADABLE(cause=error.strerror)


def parse_json(data: bytes) -> dict[str, Any]:
    try:
        content = json.loads(data, object_pairs_hook=_without_repeats)
    except UnicodeDecodeError:
        raise Problem(NOT_TEXT()) from None
    except json.JSONDecodeError as error:
        raise Problem(
            NOT_JSON(line=error.lineno, column=error.colno, cause=explain_json_error(error))
        ) from None
    except Problem:
        raise
    except RecursionError:
        raise Problem(TOO_DEEP(most=MOST_LEVELS)) from None
    except ValueError:
        raise Problem(LONG_NUMBER()) from None
    check_json_content(content)
    if not isinstance(content, dict):
        raise Problem(NOT_AN_OBJECT())
    return content


def check_json_content(value: object, level: int = 1) -> None:
    """Refuse deep nesting, and text that a database or a page could not hold."""
    if isinstance(value, str) and _NO_CHARACTER.search(value):
        raise Problem(BROKEN_TEXT(text=quotable(value)))
    if isinstance(value, dict | list):
        if level > MOST_LEVELS:
            raise Problem(TOO_DEEP(most=MOST_LEVELS))
        for each in [*value, *value.values()] if isinstance(value, dict) else value:
            check_json_content(each, level + 1)


def quotable(text: str, most: int = 80) -> str:
    """Text cut short enough for a message, and made safe to print."""
    return _NO_CHARACTER.sub("\ufffd", text[:most])


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    content: dict[str, Any] = {}
    for name, value in pairs:
        if name in content and content[name] != value:
            raise Problem(REPEATED(name=quotable(name)))
        content[name] = value
    return content


def check_format(content: object, known: int) -> None:
    """Refuse anything but an object in a format that this version reads."""
    if not isinstance(content, dict):
        raise Problem(NOT_AN_OBJECT())
    found = str(content.get("format")).strip().removesuffix(".0")[:20]
    if not found.isdecimal() or int(found) < 1:
        raise Problem(NO_FORMAT(known=known))
    if int(found) > known:
        raise Problem(NEWER_FORMAT(found=found, known=known))
