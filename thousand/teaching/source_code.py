"""An exercise or a figure as Python, with nothing left to work out and its words translated."""

from __future__ import annotations

import json
import re
import textwrap
from collections.abc import Iterator, Mapping
from dataclasses import fields
from typing import Any, NamedTuple

from thousand.engine.cards import Cards, Suit
from thousand.positions import Position
from thousand.positions.setup import COUNTERS
from thousand.positions.shorthand import format_moves
from thousand.rules import Rules
from thousand.teaching.arguments import KeepsArguments
from thousand.teaching.results import Result
from thousand.teaching.task import Task
from thousand.text import words
from thousand.text.phrases import FilledText, Reason

WIDTH, INDENT = 100, "    "

_CARD = re.compile(r"\b(10|[9JQKA])([HDCS])\b")


class _Brackets(NamedTuple):
    """A call, a list or a dictionary. Each item is what precedes a value, and the value."""

    opening: str
    items: list[tuple[str, _Brackets | str]]
    closing: str


def source_of(made: KeepsArguments, rules: Rules) -> str:
    """The call that makes this again, in a notebook that uses `rules`."""
    return _laid_out(_expression(made, rules), "", 0)


def _expression(value: Any, rules: Rules) -> _Brackets | str:
    if isinstance(value, KeepsArguments):
        keywords = dict(value.keywords)
        if isinstance(value, Task):
            # A drill may be given these once it has been made.
            keywords |= {"ask": value.ask} if "ask" in keywords else {}
            keywords |= {"skill": value.skill} if value.skill != type(value).skill else {}
        return _call(type(value).__name__, value.arguments, keywords, rules)
    if isinstance(value, Position):
        return _call("Position", *_position_arguments(value), rules)
    if isinstance(value, Result):
        given = {each.name: getattr(value, each.name) for each in fields(value)}
        return _call("Result", (given.pop("contract"),), given, rules)
    if isinstance(value, Mapping):
        pairs = [(f"{_expression(k, rules)}: ", _expression(v, rules)) for k, v in value.items()]
        return _Brackets("{", pairs, "}")
    if isinstance(value, list | tuple) and not isinstance(value, Cards | Reason):
        return _Brackets("[", [("", _expression(each, rules)) for each in value], "]")
    return _literal(value)


def _literal(value: Any) -> str:
    if isinstance(value, Reason):
        value = words.say(value, [words.noun(name) for name in words.SEAT_NAMES])
    elif isinstance(value, FilledText):
        value = words.translate(value)
    elif isinstance(value, Rules):
        value = value.name
    elif isinstance(value, str | Cards):
        value = _CARD.sub(lambda card: card[1] + Suit(card[2]).symbol, str(value))
    return json.dumps(value, ensure_ascii=False) if isinstance(value, str) else repr(value)


def _call(name: str, arguments: Any, keywords: Mapping[str, Any], rules: Rules) -> _Brackets:
    """A call, without the keywords that are empty or that name the notebook's own rules."""
    items = [("", _expression(value, rules)) for value in arguments]
    for key, value in keywords.items():
        if value not in (None, "", {}, rules):
            items.append((f"{key}=", _expression(value, rules)))
    return _Brackets(f"{name}(", items, ")")


def _position_arguments(position: Position) -> tuple[list[str], dict[str, Any]]:
    """The arguments for a position. It is easier to edit with no more hands than it needs."""
    rules, standing = position.rules, position.standing
    accounts = [standing.of(seat) for seat in range(rules.layout.seats)]
    counts = {name: [getattr(each, name) for each in accounts] for name in ("total", *COUNTERS)}
    counts["totals"] = counts.pop("total")
    setting: dict[str, Any] = {
        "dealer": standing.dealer,
        **{name: each for name, each in counts.items() if any(each)},
        "tries_used": max(each.tries_used or 0 for each in accounts) or None,
        "rules": rules,
    }
    setting = {name: value for name, value in setting.items() if value is not None}
    hands, talon = next(
        (hands, talon)
        for hands, talon in _ways_to_deal(position)
        if _same_cards(Position(*hands, talon=talon, **setting), position)
    )
    moves = format_moves(position.moves, rules.layout.players)
    return hands, {"talon": talon, "moves": moves, **setting}


def _ways_to_deal(position: Position) -> Iterator[tuple[list[str], str]]:
    """The hands and the talon, from the fewest named to all of them."""
    hands = [str(hand) for hand in position.hands]
    for count in range(len(hands) + 1):
        yield from ((hands[:count], talon) for talon in ("", str(position.talon)))


def _same_cards(first: Position, second: Position) -> bool:
    return first.talon == second.talon and [*map(set, first.hands)] == [*map(set, second.hands)]


def _on_one_line(expression: _Brackets | str) -> str:
    if isinstance(expression, str):
        return expression
    inside = ", ".join(lead + _on_one_line(value) for lead, value in expression.items)
    return expression.opening + inside + expression.closing


def _laid_out(expression: _Brackets | str, indent: str, used: int) -> str:
    """An expression on as many lines as it needs, when its first line has `used` characters."""
    whole, inner = _on_one_line(expression), indent + INDENT
    if used + len(whole) < WIDTH:
        return whole
    if isinstance(expression, str):
        pieces = textwrap.wrap(
            whole[1:-1],
            WIDTH - len(inner) - 2,
            drop_whitespace=False,
            break_long_words=False,
            break_on_hyphens=False,
        )
        return "(\n" + "".join(f'{inner}"{piece}"\n' for piece in pieces) + f"{indent})"
    lines = (
        f"{inner}{lead}{_laid_out(value, inner, len(inner + lead))},\n"
        for lead, value in expression.items
    )
    return f"{expression.opening}\n{''.join(lines)}{indent}{expression.closing}"
