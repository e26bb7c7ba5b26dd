"""A position and a seat as the short code that links and stored exercises carry."""

from __future__ import annotations

from typing import Any

from pydantic import BaseModel

from thousand.engine.actions import Action, Actions, parse_action
from thousand.engine.cards import Cards
from thousand.positions import packing
from thousand.positions.position import Position
from thousand.text.phrases import Problem


class _Packed(BaseModel):
    """The fields of a code, in the order in which it has them."""

    rules: str | dict[str, Any]
    standing: list[int]
    cards: str
    """Each hand and then the middle, with spaces between them."""
    bad_cuts: int
    moves: str
    """In their notation, with commas between them. A run of plain plays is just its cards."""
    seat: int


def encode(position: Position, seat: int) -> str:
    """The code of a position as seen from a seat. It is safe in an address."""
    packed = _Packed(
        rules=packing.write_rules(position.rules),
        standing=packing.write_standing(position.standing),
        cards=" ".join(map(packing.write_cards, (*position.hands, position.talon))),
        bad_cuts=position.bad_cuts,
        moves=_write_moves(position.moves),
        seat=seat,
    )
    return packing.pack(packed)


def decode(code: str) -> tuple[Position, int]:
    """The position and the seat in a code. Any fault in it raises a `Problem`."""
    packed = packing.unpack(_Packed, code)
    rules = packing.read_rules(packed.rules)
    standing = packing.read_standing(packed.standing, rules)
    *hands, talon = map(packing.read_cards, packed.cards.split(" "))
    try:
        start = Position.dealt(rules, standing, hands, talon, packed.bad_cuts)
        position = start.then(_read_moves(packed.moves))
        position.game.view(packed.seat)
    except Problem:
        # The engine's reason could name a hidden card.
        raise Problem(packing.DAMAGED()) from None
    return position, packed.seat


def _write_moves(actions: Actions) -> str:
    parts: list[str] = []
    for action in actions:
        if action.verb != "play" or action.card is None:
            parts.append(str(action))
            continue
        if not parts or not parts[-1].startswith("."):
            parts.append(".")
        parts[-1] += packing.write_cards(Cards([action.card]))
    return ",".join(parts)


def _read_moves(moves: str) -> list[Action]:
    actions: list[Action] = []
    for part in filter(None, moves.split(",")):
        if part.startswith("."):
            actions += [Action("play", card) for card in packing.read_cards(part[1:])]
        else:
            actions.append(parse_action(part))
    return actions
