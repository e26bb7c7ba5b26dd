"""A moment in a real deal, written as the cards and the moves that led to it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import suppress
from random import Random
from typing import Any

from thousand.engine import dealing, record
from thousand.engine.actions import Action, parse_action
from thousand.engine.cards import DECK, Cards
from thousand.engine.game import Game
from thousand.engine.notation import parse_cards
from thousand.engine.standing import Standing, opening
from thousand.rules import Rules
from thousand.rules.templates import DEFAULT
from thousand.teaching.task import as_rules
from thousand.text.phrases import Phrase, Problem

COUNTERS = ("bolts", "no_wins", "write_offs", "falls")

UNKNOWN_COUNTER = Phrase("unknown-counter", "“{name}” is not an argument of this exercise")
COUNT_EACH = Phrase("count-each", "“{name}” must have one number for each of the {seats} seats")
AT_MOVE = Phrase("at-move", "move “{move}”")


def standing_of(
    rules: Rules,
    totals: Sequence[int] | None = None,
    dealer: int | None = None,
    tries_used: int = 0,
    **counters: Sequence[int],
) -> Standing:
    """`tries_used` belongs to whoever is on the barrel. Each counter has a number per seat."""
    standing = opening(rules, totals, dealer)
    for name, counts in counters.items():
        if name not in COUNTERS:
            raise Problem(UNKNOWN_COUNTER(name=name))
        if len(counts) != rules.layout.seats:
            raise Problem(COUNT_EACH(name=name, seats=rules.layout.seats))
    accounts = []
    for side, account in enumerate(standing.accounts):
        own: dict[str, Any] = {name: counts[side] for name, counts in counters.items()}
        accounts.append(account._replace(tries_used=tries_used if account.frozen else None, **own))
    return standing._replace(accounts=tuple(accounts))


def moves_in(text: str) -> list[Action]:
    """Actions parted by commas, semicolons or slashes. Bare cards are played: `A♠ 9♠ J♠`."""
    with suppress(Problem):
        return [Action("play", card) for card in parse_cards(text)]
    found = []
    for part in filter(None, map(str.strip, re.split("[,;/]", text))):
        try:
            found += [Action("play", card) for card in parse_cards(part)]
        except Problem:
            found.append(parse_action(part))
    return found


class Position:
    """The learner has the first of `hands`. Cards that are left out are dealt from the rest."""

    def __init__(
        self,
        *hands: str,
        talon: str = "",
        moves: str = "",
        rules: Rules | str = DEFAULT,
        **standing: Any,
    ) -> None:
        played_by = as_rules(rules)
        before = standing_of(played_by, **standing)
        game = Game(record.Setup(played_by, None, None, before))
        self.game = _after(game.next_deal(*_filled(played_by, before, hands, talon)), moves)

    @classmethod
    def of(cls, game: Game) -> Position:
        position = cls.__new__(cls)
        position.game = game
        return position

    def then(self, moves: str) -> Position:
        return Position.of(_after(self.game, moves))


def _after(game: Game, moves: str) -> Game:
    for action in moves_in(moves):
        try:
            game = game.play(action)
        except Problem as problem:
            raise problem.at(AT_MOVE(move=str(action))) from None
    return game


def _filled(
    rules: Rules, standing: Standing, hands: Sequence[str], talon: str
) -> tuple[list[Cards], Cards]:
    layout, order = rules.layout, standing.bidding_order(rules)
    piles = [parse_cards(text) for text in (*hands, *[""] * (layout.seats - len(hands)))]
    piles.append(parse_cards(talon))
    dealing.check_distinct(*piles)
    lot = Random(0)
    rest = sorted(DECK.without(*(c for pile in piles for c in pile)), key=lambda _: lot.random())
    sizes = [layout.hand * (seat in order) for seat in range(len(piles) - 1)] + [layout.middle]
    for n, size in enumerate(sizes):
        lacking = max(size - len(piles[n]), 0)
        piles[n], rest = Cards([*piles[n], *rest[:lacking]]), rest[lacking:]
    return piles[:-1], piles[-1]
