"""The coach's part of a report: one person's costliest habits, losses and their trend."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property, partial

from babel import localedata
from babel.numbers import format_decimal
from markupsafe import Markup

from thousand.engine.actions import parse_action
from thousand.practice import habits, losses
from thousand.rules.model import built_in
from thousand.rules.templates import built_ins
from thousand.storage.games import SavedGame
from thousand.storage.grades import STAGES, GradedGame, SavedGrades, Stage
from thousand.teaching.drills import why_not
from thousand.teaching.skills import skill_title
from thousand.text import words
from thousand.ui.games.grade_loader import GradeLoader
from thousand.ui.games.trend import EARLIER_GAMES, Trend, trend
from thousand.ui.kit.markup import render
from thousand.ui.page.base import Visitor
from thousand.ui.review.grades import Badge, badge
from thousand.ui.table.choices import label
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
        this = GradedGame(saved.id, saved.seating.owner, self.grade_loader.decisions)
        return {stage: found for stage in STAGES if (found := trend([*earlier, this], stage))}

    def faults_in(self, number: int, seat: int) -> list[tuple[Badge, int]]:
        """How many faults of each grade a seat made in a deal, the worst first."""
        deal = self.grade_loader.grades.get(number)
        labels = [fault.label for fault in losses.faults([deal.decisions] if deal else [], seat)]
        return [(badge(each), labels.count(each)) for each in _WORST_FIRST if each in labels]

    def render(self, seat: int, address: Callable[[int], str]) -> Markup:
        """The section for one person. `address` gives that of a deal's review."""
        grade_loader, seating = self.grade_loader, self._saved.seating
        deals, owns = grade_loader.decisions, seat == seating.owner
        return render(
            "games/decisions",
            grade_loader=grade_loader,
            names=seating.names(),
            people=seating.people,
            seat=seat,
            owns=owns,
            titles=_TITLES,
            stages={stage: losses.total(losses.losses(deals, seat, stage)) for stage in STAGES},
            trends=self._trends if owns and grade_loader.is_done else {},
            habits=self._habits(seat, address) if grade_loader.is_done else "",
            figure=_format_loss,
        )

    def _habits(self, seat: int, address: Callable[[int], str]) -> Markup:
        grade_loader, seating = self.grade_loader, self._saved.seating
        return render(
            "games/habits",
            costs=habits.costliest_habits(grade_loader.grades, seat),
            lost=sum(fault.cost for fault in losses.faults(grade_loader.decisions, seat)),
            least=habits.LEAST_COST,
            habits=habits.habits_under(self._saved.game.rules),
            skill_title=partial(skill_title, rules=self._saved.game.rules),
            owns=seat == seating.owner,
            address=address,
            move_name=lambda action: label(
                parse_action(action), seating.names(), self._saved.game.rules
            ),
            lesson_title=self._visitor.course.title,
            drill_address=self._drill_address,
        )

    def _drill_address(self, skill: str) -> str:
        """The address of a drill, under the game's rules if they are built in and have it."""
        rules = self._saved.game.rules
        is_built_in = rules.name in built_ins() and rules == built_in(rules.name)
        named = is_built_in and not why_not(skill, rules)
        return f"?page=course&drill={skill}" + (f"&rules={rules.name}" if named else "")


def _format_loss(points: float | None) -> str:
    """Points lost, as text. A loss is never rounded to nothing."""
    if points is None:
        return "–"
    shown = max(points, 0.1) if points else 0
    locale = words.language() if localedata.exists(words.language()) else words.ENGLISH
    return format_decimal(shown, "0.#" if shown < 100 else "0", locale=locale)
