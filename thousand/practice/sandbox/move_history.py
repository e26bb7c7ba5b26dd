"""A line of play through one deal, and the point in it that is on the table."""

from __future__ import annotations

from typing import NamedTuple

from thousand.engine.actions import Action, Move
from thousand.engine.game import Game, rewound


class MoveHistory(NamedTuple):
    """Going back loses nothing: the later moves stay until a different one is made."""

    game: Game
    end: Game
    """The furthest that this line has gone."""

    @classmethod
    def of(cls, game: Game) -> MoveHistory:
        return cls(game, game)

    @property
    def moves(self) -> tuple[Move, ...]:
        assert self.end.deal is not None
        return self.end.deal.moves

    @property
    def made(self) -> int:
        """How many of the moves are on the table."""
        assert self.game.deal is not None
        return len(self.game.deal.moves)

    @property
    def ahead(self) -> tuple[Move, ...]:
        return self.moves[self.made :]

    def at(self, made: int) -> MoveHistory:
        return MoveHistory(rewound(self.end, made), self.end)

    def after(self, action: Action) -> MoveHistory:
        game = self.game.play(action)
        follows = self.ahead and self.ahead[0].action == action
        return MoveHistory(game, self.end if follows else game)
