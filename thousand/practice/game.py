"""A practice game: one person, bots in the other seats, and every change saved first."""

from __future__ import annotations

import secrets
from functools import partial

from thousand import bots
from thousand.engine.actions import Action, IllegalAction
from thousand.engine.game import Game, rewound
from thousand.engine.view import View
from thousand.phrases import Phrase, Who
from thousand.practice.thinking import Thought
from thousand.rules import Rules
from thousand.seating import Seating
from thousand.storage.games import ChangedElsewhere, Saved, SavedGames

SEAT = 0

NOT_YOUR_TURN = Phrase("not-your-turn", "Wait a moment: it is the turn of {who}.")


class Practice:
    def __init__(self, games: SavedGames, saved: Saved) -> None:
        self._games, self._saved = games, saved
        self._thought: Thought[Action] | None = None
        self._think_ahead()

    @classmethod
    def start(
        cls,
        games: SavedGames,
        rules: Rules,
        seed: int | None = None,
        seating: Seating | None = None,
        filed_as: str = "",
    ) -> Practice:
        game = Game.new(rules, secrets.randbits(52) if seed is None else seed)
        return cls(games, games.add(game, seating, filed_as))

    @property
    def game(self) -> Game:
        return self._saved.game

    @property
    def seating(self) -> Seating:
        return self._saved.seating

    @property
    def level(self) -> str:
        computer = self.seating.computer(self.game.turn or 1)
        return computer.bot if computer else ""

    @property
    def view(self) -> View:
        return self.game.view(SEAT)

    @property
    def moment(self) -> str:
        """Differs after every change to the game, an undo included."""
        return f"{self._saved.id}.{self._saved.saves}"

    @property
    def waits_for_bot(self) -> bool:
        return self.game.turn not in (None, SEAT)

    def play(self, action: Action | str) -> None:
        if self.waits_for_bot:
            raise self.not_your_turn()
        self._become(self.game.play(action))

    def not_your_turn(self) -> IllegalAction:
        return IllegalAction(NOT_YOUR_TURN(who=Who(self.game.turn or 0)))

    def let_bot_act(self) -> None:
        """Make the bot's move, unless it is still thinking."""
        if not self.waits_for_bot:
            return
        action = self._thought.result() if self._thought else _bots_move(self.level, self.game)
        if action:
            self._become(self.game.play(action))

    def next_deal(self) -> None:
        self._become(self.game.next_deal())

    @property
    def can_undo(self) -> bool:
        return bool(self._own_moves())

    def undo(self) -> None:
        """Go back to just before the person's latest action in this deal."""
        if own := self._own_moves():
            self._become(rewound(self.game, own[-1]))

    def _own_moves(self) -> list[int]:
        moves = self.game.deal.moves if self.game.deal else ()
        return [index for index, move in enumerate(moves) if move.seat == SEAT]

    def _become(self, game: Game) -> None:
        try:
            self._saved = self._games.save(self._saved, game)
        except ChangedElsewhere:
            self._saved = self._games.load(self._saved.id)
            raise
        finally:
            self._think_ahead()

    def _think_ahead(self) -> None:
        """Only a hard bot is slow enough to need a thread. It thinks during the pause."""
        if self._thought:
            self._thought.drop()
        slow = self.waits_for_bot and self.level == "hard"
        self._thought = Thought(partial(_bots_move, self.level, self.game)) if slow else None


def _bots_move(level: str, game: Game) -> Action:
    assert game.turn is not None
    return bots.create(level).choose(game.view(game.turn))
