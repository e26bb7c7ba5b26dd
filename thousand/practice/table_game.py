"""The game at a notebook's `Table`, which is no saved game and may have anyone's bots."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from thousand.bots.players import Bot, move_of
from thousand.engine.game import Game
from thousand.practice.game import GameInProgress
from thousand.seating import CHARACTERS, DEFAULT_LEVEL, LEVELS, Computer, Person, Seating
from thousand.storage.games import SavedGame


class TableGame(GameInProgress):
    """One person against bots, from a position that cannot be undone. `keep` gets each change."""

    def __init__(
        self,
        start: Game,
        game: Game,
        seat: int,
        bots: Sequence[str | Bot],
        keep: Callable[[Game], None],
        name: str = "table",
    ) -> None:
        """`bots` has an entry for each seat. `name` begins each of its moments."""
        self._start, self._bots, self._keep, self._name = start, bots, keep, name
        levels = [next((each for each in LEVELS if each == bot), DEFAULT_LEVEL) for bot in bots]
        seating = Seating.of(
            Person() if n == seat else Computer(bot=level, character=CHARACTERS[n])
            for n, level in enumerate(levels)
        )
        super().__init__(SavedGame(0, 0, game, seating))

    @property
    def moment(self) -> str:
        return f"{self._name}.{self._saved.saves}"

    def _store(self, game: Game, claimed: int | None) -> None:
        self._keep(game)
        self._saved = self._saved.followed_by(game, claimed)

    def start_again(self) -> None:
        self._save_game(self._start)

    def let_bot_act(self) -> None:
        bot = None if self.game.turn is None else self._bots[self.game.turn]
        if bot is None or isinstance(bot, str):
            super().let_bot_act()
        elif self.waits_for_bot:
            self._save_game(self.game.play(move_of(bot, self.game)))

    def can_undo(self, *, past_forced: bool = False) -> bool:
        return any(self._decisions(past_forced=past_forced))

    def _decisions(self, *, past_forced: bool) -> Iterator[Game]:
        first = _progress(self._start)
        return (g for g in super()._decisions(past_forced=past_forced) if _progress(g) >= first)


def _progress(game: Game) -> tuple[int, int]:
    return len(game.finished), len(game.deal.moves) if game.deal else 0
