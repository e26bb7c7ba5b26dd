"""Handling a list of players' names that was typed or pasted into one field of a form."""

from __future__ import annotations

from collections.abc import Sequence

from thousand.parsing.names import names_in, tidy
from thousand.scorekeeping.model import NAME_COUNT
from thousand.text.phrases import Problem


def names_from_list(fields: Sequence[str]) -> list[str] | None:
    """A name for each field, if just one field lists that many.

    Beside another player's name, “Nowak, Ewa” is one name.
    """
    lists = [names for text in fields if len(names := names_in(text, len(fields))) > 1]
    if len(lists) != 1 or len(lists[0]) != len(fields):
        return None
    return lists[0] if len(fields) > 2 or not all(map(tidy, fields)) else None


def refuse_lists(fields: Sequence[str]) -> None:
    """Raise a `Problem` if a field lists three names or more, which are never one player's."""
    for text in fields:
        if len(names := names_in(text)) > 2:
            raise Problem(NAME_COUNT(n=len(fields), names=", ".join(names)))
