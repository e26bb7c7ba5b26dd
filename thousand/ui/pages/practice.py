"""The practice page: the visitor's game, or the choice of rules for a new one."""

from __future__ import annotations

import re
from collections.abc import Mapping

from markupsafe import Markup

from thousand.phrases import N_, Phrase, Problem, Reason
from thousand.practice import Practice
from thousand.rules import Rules
from thousand.rules.templates import DEFAULT
from thousand.seating import DEFAULT_LEVEL, LEVELS, Seating
from thousand.ui.component import Component, Event
from thousand.ui.markup import render
from thousand.ui.pages.page import Page, Visitor
from thousand.ui.play.table import GameTable
from thousand.ui.review.room import ReviewRoom
from thousand.variants.shelf import RuleSet
from thousand.words import _, say

BAD_SEED = Phrase("bad-seed", "The seed in this link, “{seed}”, is not a whole number.")

_LEVELS = {
    "easy": (N_("Easy"), N_("They make a beginner's mistakes.")),
    "normal": (N_("Normal"), N_("They follow sound rules of thumb.")),
    "hard": (N_("Hard"), N_("They play what the coach would, and see only their own cards.")),
}


class PracticePage(Page):
    def __init__(self, visitor: Visitor, query: Mapping[str, str]) -> None:
        super().__init__(visitor, query)
        self._offered = offered = visitor.shelf.find(query.get("rules", DEFAULT))
        self._rules = offered.rules
        self._table: GameTable | None = None
        self._review: ReviewRoom | None = None
        self._level = DEFAULT_LEVEL
        self._choosing = True
        self._trouble: Reason | None = None
        if "seed" in query:
            seed = _seed(query["seed"])
            found = visitor.games.latest(rules=offered.identity, seed=seed, unfinished=True)
            if not self._resume(found):
                self._start(offered, seed)
        else:
            self._resume(visitor.games.latest(rules=offered.identity if "rules" in query else None))

    def _start(self, chosen: RuleSet, seed: int | None = None) -> None:
        games = self.visitor.games
        seating = Seating.alone(chosen.rules.layout.seats, self._level)
        self._sit(Practice.start(games, chosen.rules, seed, seating, chosen.identity))

    def _resume(self, game_id: int | None) -> bool:
        games = self.visitor.games
        try:
            if game_id is not None:
                self._sit(Practice(games, games.load(game_id)))
        except Problem as problem:
            self._trouble = problem.reason
        return game_id is not None

    def _sit(self, practice: Practice) -> None:
        self._table = GameTable(practice, self.visitor.settings)
        self._review, self._choosing, self._trouble = None, False, None
        self._rules = practice.game.rules

    @property
    def title(self) -> str:
        return _("Practice")

    @property
    def rules_in_force(self) -> Rules:
        return self._rules

    @property
    def screen(self) -> str:
        if self._choosing:
            return "new game"
        return self._review.screen if self._review else "table"

    def inner(self) -> Component | None:
        return None if self._choosing else self._review or self._table

    def on_review(self, event: Event) -> None:
        """The value is the number of a finished deal."""
        if self._table is None:
            return
        game = self._table.practice.game
        if event.value in map(str, range(1, len(game.finished) + 1)):
            self._table.on_sheet(event)
            self._review = ReviewRoom(game, int(event.value), 0, self._table.practice.seating)

    def on_leave_review(self, event: Event) -> None:
        self._review = None

    def on_level(self, event: Event) -> None:
        self._level = next((each for each in LEVELS if each == event.value), self._level)

    def on_new_game(self, event: Event) -> None:
        if self._table:
            self._table.on_sheet(event)
        self._offered, self._choosing = self._played_last(), True

    def _played_last(self) -> RuleSet:
        """The table's rules as the shelf now has them, if it still does."""
        name = self._rules.name
        known = (self._offered, *self.visitor.shelf.all())
        return next((each for each in known if each.rules.name == name), self._offered)

    def on_resume(self, event: Event) -> None:
        if self._table:
            self._choosing = False
        elif self._resume(self.visitor.games.latest(unfinished=True)):
            self._forget_link()

    def on_start(self, event: Event) -> None:
        self._offered = self.visitor.shelf.find(event.value)
        self._start(self._offered)
        self._forget_link()

    def _forget_link(self) -> None:
        self.query = {name: self.query[name] for name in ("page", "lang") if name in self.query}

    def render(self) -> Markup:
        if inner := self.inner():
            return inner.render()
        unfinished = self.visitor.games.latest(unfinished=True)
        return render(
            "new_game",
            chosen=self._offered,
            sets=self.visitor.shelf.all(),
            levels=_LEVELS,
            level=self._level,
            can_resume=self._table or (unfinished and not self._trouble),
            trouble=say(self._trouble) if self._trouble else "",
        )


def _seed(text: str) -> int:
    if not re.fullmatch(r"-?[0-9]{1,30}", text.strip()):
        raise Problem(BAD_SEED(seed=text[:40]))
    return int(text)


def page_for(query: Mapping[str, str]) -> type[Page]:
    return PracticePage
