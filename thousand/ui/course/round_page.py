"""What the pages of generated exercises have in common."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import Generic, TypeVar

from markupsafe import Markup

from thousand.background import BackgroundJob
from thousand.rules import Rules
from thousand.rules.templates import built_ins
from thousand.teaching.attempt import Attempt
from thousand.teaching.drills import NothingFound, drill
from thousand.teaching.drills.rounds import Round
from thousand.teaching.skills import SKILLS, skill_title
from thousand.teaching.task import Task
from thousand.text.phrases import Problem, Reason
from thousand.text.words import say
from thousand.ui.course.addresses import course_address
from thousand.ui.course.exercises.drill_panel import DrillPanel, OneTryPanel
from thousand.ui.course.exercises.panel import LearnerResponse
from thousand.ui.kit.component import Event
from thousand.ui.kit.markup import render
from thousand.ui.page.base import IN_A_DRILL, Page, Visitor
from thousand.variants.wording import stated

_Found = TypeVar("_Found")


def _find_drill(skill: str, rules: Rules, seed: int) -> Task | Reason:
    try:
        return drill(skill, rules, seed)
    except NothingFound as nothing:
        return nothing.reason


class BaseRoundPage(Page, Generic[_Found]):
    """A page of exercises, each found by a background job, with every response stored."""

    endless = False

    def resume(self, name: str) -> None:
        """Go on with the round stored under `name`."""
        self._name = name
        self._job: BackgroundJob[_Found | Reason] | None = None
        self._panel: DrillPanel | None = None
        self._search_failure: Reason | None = None
        self.round: Round | None = self.visitor.progress.rounds.load(name, Round)
        self._enter_round(self.round or self.first_round())
        self.catch_up()

    @abstractmethod
    def first_round(self) -> Round | None:
        """The round to begin when none is stored, or `None` to begin none."""

    @abstractmethod
    def search(self, round_: Round) -> Callable[[], _Found | Reason] | None:
        """The work of finding the current exercise, or the reason that there is none."""

    @abstractmethod
    def panel_for(self, found: _Found) -> DrillPanel:
        """The panel that shows what `search` has found."""

    def finished(self, done: Round) -> None:
        """Act on a finished round. It is called once, after the last exercise."""

    def _save_round(self, round_: Round | None) -> None:
        self.visitor.progress.rounds.save(self._name, round_._asdict() if round_ else None)
        self.round = round_

    def _enter_round(self, round_: Round | None) -> None:
        """Store the round, and start the search for its current exercise."""
        self._save_round(round_)
        self._panel = self._search_failure = self._job = None
        if round_ and (work := self.search(round_)):
            self._job = BackgroundJob(work)

    def catch_up(self) -> None:
        found = self._job.result() if self._job else None
        if found is None or self.round is None:
            return
        self._job = None
        if isinstance(found, Reason):
            self._search_failure = found
            return
        self._panel = panel = self.panel_for(found)
        for kind, value in self.round.responses:
            # Another version of the program may have dealt other cards from this seed.
            with suppress(Problem):
                panel.attempt = panel.attempt.after(kind, value)

    def _store(self, response: LearnerResponse) -> None:
        assert self.round
        self._save_round(self.round.with_response(response.kind, response.value))

    @property
    def moment(self) -> str:
        """The place in the round. It is not the seed, which would give the hidden cards away."""
        return str(self.round.at) if self.round else "end"

    @property
    def place(self) -> tuple[str, str]:
        return IN_A_DRILL

    @property
    def screen(self) -> str:
        return f"{type(self).__name__} {self.moment}"

    def inner(self) -> DrillPanel | None:
        return self._panel

    def handle(self, event: Event) -> None:
        if event.moment == self.moment:
            super().handle(event)
        else:
            self.catch_up()

    def on_act(self, event: Event) -> None:
        panel = self._panel
        if panel and event.value != "continue":
            panel.handle(event)
        elif panel and self.round and (panel.attempt.solved or panel.stopped):
            following = self.round.moved_on(missed=not panel.attempt.clean)
            over = following.at == len(following.skills) and not self.endless
            if over:
                self.finished(following)
            self._enter_round(None if over else following)

    def on_redeal(self, event: Event) -> None:
        if self.round and self._search_failure:
            self._enter_round(self.round.redealt())


class RoundPage(BaseRoundPage[Task]):
    """A round of drills on the course's skills, whose misses go to the review queue."""

    hints = True

    def __init__(self, visitor: Visitor, query: Mapping[str, str], name: str, rules: Rules) -> None:
        super().__init__(visitor, query)
        self.rules = rules
        self.resume(name)

    def ending(self) -> Markup:
        """What is shown when there is no round."""
        return Markup()

    def address(self, **parameters: object) -> str:
        return course_address(self.query, **parameters)

    def begin(self, skills: list[str]) -> None:
        self._enter_round(Round.of(skills))

    def search(self, round_: Round) -> Callable[[], Task | Reason]:
        return partial(_find_drill, round_.skill, self.rules, round_.exercise_seed)

    def panel_for(self, found: Task) -> DrillPanel:
        panel = DrillPanel if self.hints else OneTryPanel
        taught = self.visitor.learning.rule_set().rules.name
        return panel(Attempt(found), self._store, hints=self.hints, taught=taught)

    def _store(self, response: LearnerResponse) -> None:
        super()._store(response)
        after, queue = response.after, self.visitor.progress.queue
        if response.is_first_miss:
            queue.add(after.task.skill)
        elif after.clean:
            queue.clear(after.task.skill)

    @property
    def rules_in_force(self) -> Rules:
        return self._panel.attempt.task.rules if self._panel else self.rules

    def render(self) -> Markup:
        if self.round is None:
            return self.ending()
        name, skill = self.rules_in_force.name, self.round.skill
        lesson, course = SKILLS[skill].lesson, self.visitor.learning.course(self.rules)
        is_taught = name == self.visitor.learning.rule_set().rules.name
        setting = self._panel.attempt.task.turns_on if self._panel else ""
        return render(
            "course/drill",
            page=self,
            skill=skill_title(skill, self.rules),
            panel=self._panel,
            search_failure=say(self._search_failure) if self._search_failure else "",
            other_rules=None if is_taught else built_ins().get(name),
            their_rule=stated(setting, self.rules_in_force) if setting else "",
            lesson=course.title(lesson) if self.hints else "",
            lesson_address=self.address(lesson=lesson),
        )
