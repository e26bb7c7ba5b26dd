"""The moves of one deal, and how many of them are on the table."""

from __future__ import annotations

from typing import NamedTuple

from thousand.engine.actions import Action, Move
from thousand.engine.game import Game, rewound


class MoveHistory(NamedTuple):
    """A deal's moves, with a current position among them.

    Going back loses nothing: the later moves stay until a different one is made.
    """

    game: Game
    """The position on the table."""
    end: Game
    """The position after the last of the moves."""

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
        """The moves that were taken back, and can be made again."""
        return self.moves[self.made :]

    def at(self, made: int) -> MoveHistory:
        """The history with so many of its moves on the table."""
        return MoveHistory(rewound(self.end, made), self.end)

    def after(self, action: Action) -> MoveHistory:
        """The history after an action. The later moves stay only if it is the next of them."""
        game = self.game.play(action)
        follows = self.ahead and self.ahead[0].action == action
        return MoveHistory(game, self.end if follows else game)
