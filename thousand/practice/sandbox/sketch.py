"""Part of a position, as an exercise shows it, and the short text that carries it in a link."""

from __future__ import annotations

from typing import Any, NamedTuple

from pydantic import BaseModel

from thousand.engine.cards import NO_CARDS, Cards, Suit
from thousand.engine.dealing import check_distinct
from thousand.engine.standing import Standing
from thousand.positions import packing
from thousand.rules import Rules
from thousand.text.phrases import Problem


class Sketch(NamedTuple):
    """Part of a position, as seat 0 sees it."""

    rules: Rules
    standing: Standing
    hands: tuple[Cards, ...] = ()
    """The cards that are known to be held, from seat 0 on."""
    left: int = 0
    """The tricks still to come, with the one on the table. With none, play has not begun."""
    leader: int = 0
    trick: Cards = NO_CARDS
    trump: Suit | None = None
    declarer: int | None = None
    need: int | None = None
    """The points that the declarer's side has still to take."""


class _Packed(BaseModel):
    rules: str | dict[str, Any]
    standing: list[int]
    hands: list[str]
    left: int
    leader: int
    trick: str
    trump: str
    declarer: int | None
    need: int | None


def encode(sketch: Sketch) -> str:
    return packing.pack(
        _Packed(
            rules=packing.write_rules(sketch.rules),
            standing=packing.write_standing(sketch.standing),
            hands=[packing.write_cards(hand) for hand in sketch.hands],
            left=sketch.left,
            leader=sketch.leader,
            trick=packing.write_cards(sketch.trick),
            trump=sketch.trump or "",
            declarer=sketch.declarer,
            need=sketch.need,
        )
    )


def decode(code: str) -> Sketch:
    found = packing.unpack(_Packed, code)
    rules = packing.read_rules(found.rules)
    hands, trick = tuple(map(packing.read_cards, found.hands)), packing.read_cards(found.trick)
    check_distinct(*hands, trick)
    players = range(rules.layout.players)
    if (
        max(len(hands), len(trick)) > len(players)
        or not {found.leader, found.declarer or 0} <= set(players)
        or found.trump not in ("", *Suit)
    ):
        raise Problem(packing.DAMAGED())
    standing = packing.read_standing(found.standing, rules)
    trump = Suit(found.trump) if found.trump else None
    return Sketch(
        rules, standing, hands, found.left, found.leader, trick, trump, found.declarer, found.need
    )
