"""The move shorthand: `bid 100, pass, pass, give 9C 1, give 9D 2, AS 9S JS / KH! 9H JH`."""

from __future__ import annotations

import re
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache

from thousand.engine.actions import Action, Actions, parse_action
from thousand.engine.notation import parse_cards
from thousand.text.phrases import Problem

_MARRIAGE = re.compile(r"\b((?:10|[AKQJ9])[HDCS♥♦♣♠])!")


@lru_cache(maxsize=256)
def parse_moves(text: str) -> Actions:
    """The actions in `text`, parted by commas, semicolons or slashes.

    Bare cards are played, and `KH!` is short for `marry KH`.
    """
    with suppress(Problem):
        return _plays(text)
    found: list[Action] = []
    for part in filter(None, map(str.strip, re.split("[,;/]", _MARRIAGE.sub(r",marry \1,", text)))):
        try:
            found += _plays(part)
        except Problem:
            found.append(parse_action(part))
    return tuple(found)


def format_moves(actions: Iterable[Action], players: int) -> str:
    """The text that `parse_moves` reads as these actions, with a slash between two tricks."""
    text, played, after_card = "", 0, False
    for action in actions:
        is_card = action.verb in ("play", "marry")
        if text:
            text += (" " if played % players else " / ") if is_card and after_card else ", "
        text += f"{action.card}{'!' * (action.verb == 'marry')}" if is_card else str(action)
        played, after_card = played + is_card, is_card
    return text


def _plays(text: str) -> Actions:
    return tuple(Action("play", card) for card in parse_cards(text))
