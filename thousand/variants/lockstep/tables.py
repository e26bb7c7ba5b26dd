"""Two tables with the same cards, on which every move is made twice."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, NamedTuple

from thousand.engine.actions import KEEP, LOOK, PASS, Action, Actions, Move
from thousand.engine.game import Game
from thousand.policy import suggest
from thousand.positions import Position
from thousand.positions.setup import standing_of
from thousand.rules import Rules
from thousand.variants.tried_moves import YOU, TriedMove, pending_decision

Parting = Literal["legal", "course", "trick", "score"]
"""How two tables diverge: in the reader's legal moves, who must do what, a trick or the score."""
Games = tuple[Game, Game]

_LONGEST_BRIDGE = 4


class Start(NamedTuple):
    """The shuffle and the totals from which both tables start."""

    seed: int
    totals: tuple[int, ...] | None = None

    def dealt(self, rules: Rules, shuffled_by: Rules) -> Game:
        """The game under `rules` with the cards that `shuffled_by` deals.

        The reader never sits out.
        """
        seats, out = rules.layout.seats, rules.layout.dealer_sits_out
        dealer = seats - 1 - self.seed % (seats - out)
        deal = Game.new(shuffled_by, self.seed, dealer=dealer).deal
        assert deal is not None
        standing = standing_of(rules, self.totals, dealer)
        return Position.dealt(rules, standing, deal.dealt.hands, deal.dealt.middle).game


class LoggedMove(NamedTuple):
    """A move made on both tables, or on one of them."""

    move: Move
    table: int | None = None
    """The table that alone needed the move to get back in step, or `None` for both."""


@dataclass(frozen=True)
class Lockstep:
    """One deal on two tables under different rules, with the moves made so far."""

    start: Start
    opening: Games
    games: Games
    log: tuple[LoggedMove, ...] = ()

    @classmethod
    def begin(cls, first: Rules, second: Rules, start: Start) -> Lockstep:
        games = start.dealt(first, first), start.dealt(second, first)
        return cls(start, games, games)._after_the_bots()

    @cached_property
    def shared(self) -> Actions:
        """The moves that both tables allow now."""
        return _shared_actions(self.games)

    @property
    def disputed(self) -> Actions:
        """The reader's moves that only one table allows. A bot's would give its cards away."""
        if self.parting != "legal":
            return ()
        either = [action for game in self.games for action in game.legal_actions()]
        return tuple(action for action in either if action not in self.shared)

    @property
    def steps(self) -> tuple[TriedMove, TriedMove]:
        """The whole deal so far, on each table."""
        return TriedMove(self.opening[0], self.games[0]), TriedMove(self.opening[1], self.games[1])

    @cached_property
    def parting(self) -> Parting | None:
        """How the tables diverge at this point, or `None` if they agree."""
        one, two = self.games
        if any(a != b for a, b in zip(trick_winners(one), trick_winners(two), strict=False)):
            return "trick"
        if one.turn is None and two.turn is None:
            return (
                "score"
                if deal_result(self.opening[0], one) != deal_result(self.opening[1], two)
                else None
            )
        if not self.shared:
            return "course"
        alike = set(one.legal_actions()) == set(two.legal_actions())
        return "legal" if one.turn == YOU and not alike else None

    @property
    def is_open(self) -> bool:
        """Whether the reader can make a move on both tables."""
        return bool(self.shared) and self.parting != "trick"

    @cached_property
    def bridge(self) -> tuple[LoggedMove, ...]:
        """The fewest moves of no consequence, such as passes, that put the tables in step again."""
        paths: list[tuple[Games, tuple[LoggedMove, ...]]] = [(self.games, ())]
        for _length in range(_LONGEST_BRIDGE if self.parting == "course" else 0):
            paths = [
                (_after_move(games, each), (*path, each))
                for games, path in paths
                for each in _harmless_moves(games)
            ]
            for games, path in paths:
                if _shared_actions(games) and _declarer_and_contract(
                    games[0]
                ) == _declarer_and_contract(games[1]):
                    return path
        return ()

    def play(self, action: Action) -> Lockstep:
        """The tables after one of the `shared` moves, and then the bots' moves."""
        return self._moved(action)._after_the_bots()

    def bridged(self) -> Lockstep:
        """The tables after the moves of `bridge`, and then the bots' moves."""
        games = self.games
        for each in self.bridge:
            games = _after_move(games, each)
        return replace(self, games=games, log=(*self.log, *self.bridge))._after_the_bots()

    def played_on(self) -> Lockstep:
        """The tables at the next difference or the end, with a `normal` bot in every seat."""
        if self.bridge:
            tables = self.bridged()
        else:
            tables = self.play(self._bot_move()) if self.is_open else self
        while tables.is_open and not tables.parting:
            tables = tables.play(tables._bot_move())
        return tables

    def _bot_move(self) -> Action:
        """The `normal` bot's move on the first table, else the second, else any shared one."""
        for game in self.games:
            assert game.turn is not None
            if (action := suggest(game.view(game.turn))) in self.shared:
                return action
        plain = Action("play", action.card)
        return plain if plain in self.shared else self.shared[0]

    def _moved(self, action: Action) -> Lockstep:
        seat = self.games[0].turn
        assert seat is not None
        each = LoggedMove(Move(seat, action))
        return replace(self, games=_after_move(self.games, each), log=(*self.log, each))

    def _after_the_bots(self) -> Lockstep:
        tables = self
        while tables.is_open and tables.games[0].turn != YOU:
            tables = tables._moved(tables._bot_move())
        return tables


def trick_winners(game: Game) -> list[int]:
    return [trick.winner for trick in game.deal.tricks] if game.deal else []


def deal_result(opening: Game, game: Game) -> object:
    """Each seat's change of score over a finished deal, and the next dealer.

    A deal that ends as it is dealt has changed no total.
    """
    step = TriedMove(opening, game)
    return [step.change(seat) for seat in range(len(game.totals))], game.standing.dealer


def _shared_actions(games: Games) -> Actions:
    one, two = games
    if pending_decision(one) != pending_decision(two):
        return ()
    return tuple(action for action in one.legal_actions() if action in two.legal_actions())


def _declarer_and_contract(game: Game) -> object:
    contract = game.view(YOU).contract
    return contract and (contract.declarer, contract.value)


def _after_move(games: Games, each: LoggedMove) -> Games:
    one, two = (
        game.play(each.move.action) if each.table in (None, table) else game
        for table, game in enumerate(games)
    )
    return one, two


def _harmless_moves(games: Games) -> Iterator[LoggedMove]:
    for table, game in enumerate(games):
        for action in (KEEP, LOOK, PASS, Action("bid", None, game.rules.auction.minimum)):
            if game.turn is not None and action in game.legal_actions():
                yield LoggedMove(Move(game.turn, action), table)
