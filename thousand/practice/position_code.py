"""A position as a short text: the rules, the standing, the cards, the moves and a seat."""

from __future__ import annotations

from typing import Any

from pydantic import BaseModel

from thousand.engine import record
from thousand.engine.actions import Action, parse_action
from thousand.engine.cards import Cards
from thousand.engine.game import Game
from thousand.engine.standing import Standing
from thousand.practice import packing
from thousand.rules import Rules
from thousand.text.phrases import Problem


class _Position(BaseModel):
    rules: str | dict[str, Any]
    standing: list[int]
    cards: str
    """Each hand and then the middle, with spaces between them."""
    bad_cuts: int
    moves: str
    """In their notation, with commas between them. A run of plain plays is just its cards."""
    seat: int


def table_at(rules: Rules, standing: Standing) -> Game:
    """A game that starts from any standing, counters and all, with no cards dealt yet."""
    return Game(record.Setup(rules, None, None, standing))


def encode(game: Game, seat: int) -> str:
    """The game's latest deal as it now stands. The text is safe in an address."""
    deal = game.deal
    assert deal is not None
    position = _Position(
        rules=packing.write_rules(deal.rules),
        standing=packing.write_standing(deal.standing),
        cards=" ".join(map(packing.write_cards, (*deal.dealt.hands, deal.dealt.middle))),
        bad_cuts=deal.dealt.bad_cuts,
        moves=_written([move.action for move in deal.moves]),
        seat=seat,
    )
    return packing.pack(position)


def decode(code: str) -> tuple[Game, int]:
    """A game of that one deal, and the seat. Any fault in the text raises a `Problem`."""
    position = packing.unpack(_Position, code)
    rules = packing.read_rules(position.rules)
    game = table_at(rules, packing.read_standing(position.standing, rules))
    *hands, middle = map(packing.read_cards, position.cards.split(" "))
    try:
        game = game.next_deal(hands, middle, bad_cuts=position.bad_cuts)
        for action in _read(position.moves):
            game = game.play(action)
        game.view(position.seat)
    except Problem:
        # The engine's reason could name a hidden card.
        raise Problem(packing.DAMAGED()) from None
    return game, position.seat


def _written(actions: list[Action]) -> str:
    parts: list[str] = []
    for action in actions:
        if action.verb != "play" or action.card is None:
            parts.append(str(action))
            continue
        if not parts or not parts[-1].startswith("."):
            parts.append(".")
        parts[-1] += packing.write_cards(Cards([action.card]))
    return ",".join(parts)


def _read(moves: str) -> list[Action]:
    actions: list[Action] = []
    for part in filter(None, moves.split(",")):
        if part.startswith("."):
            actions += [Action("play", card) for card in packing.read_cards(part[1:])]
        else:
            actions.append(parse_action(part))
    return actions
