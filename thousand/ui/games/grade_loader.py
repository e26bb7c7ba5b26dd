"""A game's grades: those that are stored at once, and the rest deal by deal."""

from __future__ import annotations

from thousand.background import BackgroundJob, JobFailed
from thousand.practice.grading import start_grading
from thousand.storage.games import SavedGame, SavedGames
from thousand.storage.grades import DealGrades, Grades, SavedGrades


class GradeLoader:
    """The grades of a saved game, with the missing deals graded one by one in the background.

    The next deal is begun only when the page asks, so the work stops when the reader leaves.
    """

    def __init__(self, games: SavedGames, saved: SavedGame) -> None:
        self._games, self._saved = games, saved
        self.count = len(saved.game.finished)
        stored = SavedGrades(games.database, games.learner).up_to_date(saved.id)
        self.grades = {number: each for number, each in stored.items() if number <= self.count}
        self.failed = False
        self._job: BackgroundJob[DealGrades] | None = None

    @property
    def is_done(self) -> bool:
        return len(self.grades) == self.count

    @property
    def decisions(self) -> list[Grades]:
        """The decisions of each deal that is graded so far."""
        return [each.decisions for each in self.grades.values()]

    def catch_up(self) -> None:
        if self.is_done or self.failed:
            return
        number = next(n for n in range(1, self.count + 1) if n not in self.grades)
        self._job = self._job or start_grading(self._games, self._saved, number)
        try:
            found = self._job.result()
        except JobFailed:
            self.failed = True
            raise
        if found is not None:
            self.grades[number], self._job = found, None
