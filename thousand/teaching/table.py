"""`Table`: a deal to play against bots, in a notebook or as a step of a lesson."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from thousand.bots import players
from thousand.bots.arena import play_deal
from thousand.engine.actions import parse_action
from thousand.engine.game import GAME_OVER, Game, rewound
from thousand.positions import Position
from thousand.teaching.task import LEARNER, Hint, Task, Verdict
from thousand.text.phrases import N_, Phrase, Problem

NO_POSITION = Phrase("table-no-position", "a Table needs a Position or a Game, not {what}")

_PLAY_ON = N_("Play the deal to its end.")
_UNDO = "undo "

Bots = str | players.Bot | Sequence[str | players.Bot]


class Table(Task):
    """A table at which the reader plays `seat`, and bots play the others.

    As a step of a lesson it is solved once the deal is over. Its answers are then every seat's
    moves, and `undo N` for going back to just after the deal's first N.
    """

    skill = "endings"
    widget: Any = None
    """What shows it in a notebook, once it has been shown."""

    def __init__(
        self,
        position_or_game: Position | Game,
        bots: Bots = "normal",
        coach: bool = True,
        *,
        seat: int = LEARNER,
        ask: str = _PLAY_ON,
    ) -> None:
        given: object = position_or_game
        game = given.game if isinstance(given, Position) else given
        if not isinstance(game, Game):
            raise Problem(NO_POSITION(what=repr(given)[:80]))
        if game.winners:
            raise Problem(GAME_OVER())
        game.view(seat)
        while game.turn is None and not game.winners:
            game = game.next_deal()
        super().__init__(ask=ask, rules=game.rules)
        self.start, self.seat, self.has_coach, self.replies = game, seat, coach, {}
        self.bots = [
            players.create(bot, seed=0) if bot == "random" else bot
            for bot in players.for_each_seat(bots, game.rules.layout.seats)
        ]
        self.game = game
        """The game so far, as it is played in a notebook."""
        self.game_after = lru_cache(maxsize=256)(self._game_after)

    def _game_after(self, answers: tuple[str, ...]) -> Game:
        if not answers:
            return self.start
        game, last = self.game_after(answers[:-1]), answers[-1]
        kept = last.removeprefix(_UNDO)
        if kept.isascii() and kept.isdecimal():
            return rewound(game, max(int(kept), _count(self.start)))
        return game.play(last)

    def answers_between(self, before: Game, after: Game) -> list[str]:
        """The answers that lead from one position of the deal to an earlier or a later one."""
        assert after.deal is not None
        if _count(after) < _count(before):
            return [f"{_UNDO}{_count(after)}"]
        return [str(move.action) for move in after.deal.moves[_count(before) :]]

    def read(self, typed: str) -> str:
        return typed if typed.startswith(_UNDO) else str(parse_action(typed))

    def judge(self, answer: str, so_far: Sequence[str]) -> Verdict:
        return Verdict(True, remains=self.game_after((*so_far, answer)).turn is not None)

    def solution(self) -> list[str]:
        everyone = [players.create("normal")] * len(self.bots)
        return self.answers_between(self.start, play_deal(self.start, everyone))

    def computed_hints(self, so_far: Sequence[str]) -> tuple[Hint, Hint, Hint, Hint]:
        """The table's own coach gives the hints."""
        return (Hint(self.ask),) * 4

    def __repr__(self) -> str:
        return f"Table: {self.rules.name}, holding {self.game.view(self.seat).hand}"


def _count(game: Game) -> int:
    return len(game.deal.moves) if game.deal else 0
