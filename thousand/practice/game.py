"""A practice game: people and bots at one table, and every change saved first."""

from __future__ import annotations

import secrets
from abc import ABC, abstractmethod
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple
from zlib import crc32

from thousand import bots
from thousand.background import BackgroundJob
from thousand.engine.actions import Action, IllegalAction
from thousand.engine.cards import Cards
from thousand.engine.game import Game, rewound
from thousand.engine.record import check_length
from thousand.engine.view import View
from thousand.practice import claim
from thousand.practice.grading import grade_in_background
from thousand.rules import Rules
from thousand.seating import DEFAULT_LEVEL, Seating
from thousand.storage.games import NO_SUCH_GAME, ChangedElsewhere, SavedGame, SavedGames
from thousand.text.phrases import Phrase, Problem, Who

SEAT = 0
"""The person's seat, until they choose another."""

NOT_YOUR_TURN = Phrase("not-your-turn", "Wait a moment: it is the turn of {who}.")
DELETED = Phrase("game-deleted", "That game was deleted in another tab, so it cannot go on.")


class GameDeleted(Problem):
    """Another tab has deleted the game since this one loaded it."""


class Claim(NamedTuple):
    """A claim of the remaining tricks: when it was made, by whom, and the cards that they led."""

    moves_before: int
    seat: int
    leads: Cards


class GameInProgress(ABC):
    """A game at a table of people and bots. Each change is stored before it takes effect."""

    def __init__(self, saved: SavedGame) -> None:
        self._saved = saved
        self._job: BackgroundJob[Action] | None = None
        self._start_bot_job()

    @abstractmethod
    def _store(self, game: Game, claimed: int | None) -> None:
        """Keep a game that differs only in its latest deal, and make it `_saved`."""

    @property
    def saved(self) -> SavedGame:
        return self._saved

    @property
    def claimed(self) -> Claim | None:
        """The claim that has just ended the deal."""
        game = self.game
        moves = self._saved.claims.get(len(game.finished))
        if moves is None or game.turn is not None:
            return None
        played = game.finished[-1].deal.moves[moves:]
        seat = played[0].seat
        leads = Cards(move.action.card for move in played if move.seat == seat and move.action.card)
        return Claim(moves, seat, leads)

    @property
    def id(self) -> int:
        return self._saved.id

    @property
    def game(self) -> Game:
        return self._saved.game

    @property
    def seating(self) -> Seating:
        return self._saved.seating

    @property
    def is_shared(self) -> bool:
        """Whether more than one person plays at this screen."""
        return len(self.seating.people) > 1

    @property
    def seat(self) -> int:
        """The seat of the person whose turn it is, or else of the one who moved last."""
        if self.claimed:
            return self.claimed.seat
        people, game = self.seating.people, self.game
        moves = game.deal.moves if game.deal and self.is_shared else ()
        recent_seats = (game.turn, *(move.seat for move in reversed(moves)))
        return next(
            (seat for seat in recent_seats if seat is not None and seat in people), people[0]
        )

    @property
    def view(self) -> View:
        return self.game.view(self.seat)

    @property
    def moment(self) -> str:
        """An id of the game's state, which differs after every change, an undo included."""
        return f"{self._saved.id}.{self._saved.saves}"

    @property
    def _bot_level(self) -> str:
        """The level of the bot whose turn it is. Empty if it is no bot's turn."""
        turn = self.game.turn
        if turn is None or turn in self.seating.people:
            return ""
        computer = self.seating.computer(turn)
        return computer.bot if computer else DEFAULT_LEVEL

    @property
    def waits_for_bot(self) -> bool:
        return bool(self._bot_level)

    @property
    def is_anothers_turn(self) -> bool:
        """Whether the turn is of a seat that nobody plays from this screen."""
        return self.game.turn not in (None, *self.seating.people)

    @property
    def viewer(self) -> int | None:
        """The seat that the screen calls “you”, if there is just one."""
        return self.seat if len(self.seating.people) == 1 else None

    def play(self, action: Action | str) -> None:
        if self.is_anothers_turn:
            raise self.not_your_turn()
        self._save_game(self.game.play(action))

    def not_your_turn(self) -> IllegalAction:
        return IllegalAction(NOT_YOUR_TURN(who=Who(self.game.turn or 0)))

    def let_bot_act(self) -> None:
        """Make the bot's move, unless it is still thinking."""
        if not self.waits_for_bot:
            return
        action = self._job.result() if self._job else _bot_move_in(self.game, self._bot_level)
        if action:
            self._save_game(self.game.play(action))

    def claim(self) -> None:
        """Play out the deal, if the person on lead is sure of every trick."""
        if leads := claim.sure_leads(self.view):
            assert self.game.deal is not None
            self._save_game(
                claim.play_out_claim(self.game, leads), claimed=len(self.game.deal.moves)
            )

    def next_deal(self) -> None:
        check_length(len(self.game.finished) + 1)
        self._save_game(self.game.next_deal())

    def can_undo(self, *, past_forced: bool = False) -> bool:
        if past_forced:
            return any(self._decisions(past_forced=True))
        people, deal = self.seating.people, self.game.deal
        return deal is not None and any(move.seat in people for move in deal.moves)

    def undo(self, *, past_forced: bool = False) -> None:
        """Go back to just before the latest action or claim that a person made in this deal."""
        if self.claimed:
            self._save_game(rewound(self.game, self.claimed.moves_before))
        elif earlier := list(self._decisions(past_forced=past_forced)):
            self._save_game(earlier[-1])

    def _decisions(self, *, past_forced: bool) -> Iterator[Game]:
        """The positions of this deal in which a person has moved."""
        game, people = rewound(self.game, 0), self.seating.people
        for move in self.game.deal.moves if self.game.deal else ():
            if move.seat in people and not (past_forced and len(game.legal_actions()) == 1):
                yield game
            game = game.play(move.action)

    def _save_game(self, game: Game, claimed: int | None = None) -> None:
        try:
            self._store(game, claimed)
        finally:
            self._start_bot_job()

    def _start_bot_job(self) -> None:
        """Start working out a hard bot's move, so that it runs during the pause.

        No other bot is slow enough to need a thread.
        """
        if self._job:
            self._job.drop()
        slow = self._bot_level == "hard"
        self._job = (
            BackgroundJob(partial(_bot_move_in, self.game, "hard"), ahead=True) if slow else None
        )


class Practice(GameInProgress):
    """A game among a learner's saved games."""

    def __init__(self, games: SavedGames, saved: SavedGame) -> None:
        self._games = games
        super().__init__(saved)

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

    def _store(self, game: Game, claimed: int | None) -> None:
        """Save the game. If the deal has ended, start grading it."""
        try:
            self._saved = self._games.save(self._saved, game, claimed)
        except ChangedElsewhere:
            self._saved = self._reloaded()
            raise
        if game.turn is None:
            grade_in_background(self._games, self._saved)

    def _reloaded(self) -> SavedGame:
        try:
            return self._games.load(self.id)
        except Problem as problem:
            if problem.reason == NO_SUCH_GAME():
                raise GameDeleted(DELETED()) from None
            raise


def _bot_move_in(game: Game, level: str) -> Action:
    assert game.turn is not None
    return choose_bot_move(level, game.view(game.turn))


def choose_bot_move(level: str, view: View) -> Action:
    """The move of a bot of that level.

    The same position gets the same move, so a class that plays one deal meets the same bots.
    """
    seed = crc32(f"{view.hand} {len(view.moves)}".encode())
    return bots.create(level, seed).choose(view)
