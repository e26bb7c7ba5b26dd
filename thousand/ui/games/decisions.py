"""The coach's part of a report: one person's losses, their trend and a lesson."""

from __future__ import annotations

from functools import cached_property

from babel import localedata
from babel.numbers import format_decimal
from markupsafe import Markup

from thousand.practice import losses
from thousand.storage.games import SavedGame
from thousand.storage.grades import STAGES, GradedGame, SavedGrades, Stage
from thousand.teaching.skills import SKILLS
from thousand.text import words
from thousand.ui.games.grade_loader import GradeLoader
from thousand.ui.games.trend import EARLIER_GAMES, Trend, trend
from thousand.ui.kit.markup import render
from thousand.ui.page.base import Visitor
from thousand.ui.review.grades import Badge, badge
from thousand.ui.table.coaching.warning import BIDDING, CARD_PLAY, SWITCHES

_TITLES = {"bidding": SWITCHES[BIDDING], "play": SWITCHES[CARD_PLAY]}
_WORST_FIRST = ("blunder", "mistake", "doubtful")


class DecisionsSection:
    """The section of a game's report that sums up the coach's grades."""

    def __init__(self, visitor: Visitor, saved: SavedGame) -> None:
        self._visitor, self._saved = visitor, saved
        self.grade_loader = GradeLoader(visitor.games, saved)

    @cached_property
    def _trends(self) -> dict[Stage, Trend]:
        """The trend of the owner's losses in each stage. Read it only once all is graded."""
        games, saved = self._visitor.games, self._saved
        earlier = SavedGrades(games.database, games.learner).before(saved.id, EARLIER_GAMES)
        this = GradedGame(saved.id, saved.seating.owner, [*self.grade_loader.grades.values()])
        return {stage: found for stage in STAGES if (found := trend([*earlier, this], stage))}

    def faults_in(self, number: int, seat: int) -> list[tuple[Badge, int]]:
        """How many faults of each grade a seat made in a deal, the worst first."""
        labels = [g.label for g in losses.faults([self.grade_loader.grades.get(number, ())], seat)]
        return [(badge(label), labels.count(label)) for label in _WORST_FIRST if label in labels]

    def render(self, seat: int) -> Markup:
        grade_loader, seating = self.grade_loader, self._saved.seating
        deals, owns = [*grade_loader.grades.values()], seat == seating.owner
        faults = losses.faults(deals, seat)
        weakness = losses.weakest(faults) if grade_loader.is_done else None
        skill = SKILLS[weakness.skill] if weakness else None
        return render(
            "games/decisions",
            grade_loader=grade_loader,
            names=seating.names(),
            people=seating.people,
            seat=seat,
            owns=owns,
            titles=_TITLES,
            stages={stage: losses.total(losses.losses(deals, seat, stage)) for stage in STAGES},
            lost=sum(fault.cost for fault in faults),
            trends=self._trends if owns and grade_loader.is_done else {},
            weakness=weakness,
            skill=skill,
            lesson=self._visitor.course.title(skill.lesson) if skill else "",
            figure=_format_loss,
        )


def _format_loss(points: float | None) -> str:
    """Points lost, as text. A loss is never rounded to nothing."""
    if points is None:
        return "–"
    shown = max(points, 0.1) if points else 0
    locale = words.language() if localedata.exists(words.language()) else words.ENGLISH
    return format_decimal(shown, "0.#" if shown < 100 else "0", locale=locale)
