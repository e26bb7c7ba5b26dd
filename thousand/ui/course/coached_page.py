"""A coached game: its opening, its table, its closing and its review."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial

from markupsafe import Markup

from thousand.practice import Practice
from thousand.practice.coached_games import COACHED_GAMES, Help, games_under
from thousand.practice.game import SEAT, GameDeleted
from thousand.rules import Rules
from thousand.seating import Seating
from thousand.storage.progress_file import COACHED
from thousand.text import scores, words
from thousand.text.phrases import N_, Phrase, Problem
from thousand.ui.course import coached_text
from thousand.ui.course.addresses import course_address
from thousand.ui.course.coached_list import mark_finished
from thousand.ui.course.lesson_list import lesson_list
from thousand.ui.kit.component import Component, Event
from thousand.ui.kit.markup import render
from thousand.ui.page.base import IN_A_GAME, Page, Visitor
from thousand.ui.page.link_checks import similar_name
from thousand.ui.page.user_settings import UserSettings
from thousand.ui.practice.game_table import GameTable
from thousand.ui.review.deal_review import DealReview
from thousand.ui.table.coaching import hint, warning
from thousand.ui.table.turn import TurnState

NO_SUCH_GAME = Phrase("no-such-coached-game", "There is no coached game called “{name}”.")

_UNASKED_STEP: dict[Help, int] = {"move": hint.STEPS, "question": 1, "warning": 0}


class CoachedTable(GameTable):
    """The table for a coached game, which opens the hint unasked at each real decision."""

    onward = N_("Continue")
    always_onward = True
    offers_plan = False

    def __init__(self, practice: Practice, settings: UserSettings, unasked: Help) -> None:
        self._unasked_step = _UNASKED_STEP[unasked]
        super().__init__(practice, settings)

    @property
    def tools(self) -> tuple[str, ...]:
        return ("hint", "coach", "undo", "sheet")

    def _new_turn(self) -> TurnState:
        turn = super()._new_turn()
        if len(turn.view.actions) > 1:
            turn.hint.request_up_to(self._unasked_step)
        return turn


class CoachedGamePage(Page):
    """One coached game, which opens where the learner left their latest try at it."""

    def __init__(self, visitor: Visitor, query: Mapping[str, str]) -> None:
        super().__init__(visitor, query)
        self._rule_set = visitor.learning.rule_set(query.get("rules", ""))
        if (name := query["game"]) not in COACHED_GAMES:
            raise Problem(NO_SUCH_GAME(name=name[:80], near=similar_name(name, COACHED_GAMES)))
        self._coached, self._offered = COACHED_GAMES[name], games_under(self._rule_set.rules)
        self._filed_as = f"{COACHED}{name} {self._rule_set.identity}"
        self._table: CoachedTable | None = None
        self._review: DealReview | None = None
        self._is_closed = self._is_marked = False
        if self._offered and (found := visitor.games.latest(rules=self._filed_as)):
            self._open_table(Practice(visitor.games, visitor.games.load(found)))

    def _open_table(self, practice: Practice) -> None:
        self._table = CoachedTable(practice, self.visitor.settings, self._coached.help)
        self._is_closed, self._is_marked = bool(practice.game.finished), False
        self.catch_up()

    @property
    def title(self) -> str:
        return words.translate(coached_text.TEXTS[self._coached.name].title)

    @property
    def rules_in_force(self) -> Rules:
        return self._rule_set.rules

    @property
    def place(self) -> tuple[str, str]:
        return IN_A_GAME

    @property
    def screen(self) -> str:
        if self._review:
            return self._review.screen
        stage = "closing" if self._is_closed else "table" if self._table else "opening"
        return f"coached {self._coached.name} {stage}"

    def inner(self) -> Component | None:
        return self._review or (None if self._is_closed else self._table)

    def handle(self, event: Event) -> None:
        try:
            super().handle(event)
        except GameDeleted:
            self._table = None
            raise

    def catch_up(self) -> None:
        """Give the checkmark once the deal is over, whether or not the goal was reached."""
        if self._table and self._table.practice.game.finished and not self._is_marked:
            mark_finished(self.visitor.progress, self._coached, self._rule_set)
            self._is_marked = True

    def on_start(self, event: Event) -> None:
        """Start a try, from the opening or the closing. Earlier tries stay saved."""
        if self._offered and self.inner() is None:
            games, game = self.visitor.games, self._coached.start(self._rule_set.rules)
            saved = games.add(game, filed_as=self._filed_as, title=self.title)
            self.visitor.learning.choose(self._rule_set)
            self._open_table(Practice(games, saved))

    def on_act(self, event: Event) -> None:
        inner = self.inner()
        if isinstance(inner, CoachedTable) and inner.practice.game.finished:
            self._is_closed = (event.value, event.moment) == ("continue", inner.practice.moment)
        elif inner:
            inner.handle(event)

    def on_review(self, event: Event) -> None:
        if self._table and self._table.practice.game.finished:
            self._table.put_away()
            self._review = DealReview(self._table.practice.saved, 1, SEAT, N_("Back"))

    def on_leave_review(self, event: Event) -> None:
        self._review = None

    def _help_in_words(self) -> str:
        unasked, preferences = self._coached.help, self.visitor.preferences
        is_silent = unasked == "warning" and not any(map(preferences.is_on, warning.SWITCHES))
        return words.translate(coached_text.NO_HELP if is_silent else coached_text.HELP[unasked])

    def render(self) -> Markup:
        if self._review:
            return self._review.render()
        coached, rules = self._coached, self._rule_set.rules
        page = partial(
            render,
            texts=coached_text.TEXTS[coached.name],
            address=partial(course_address, self.query),
            rule_set=self._rule_set,
        )
        if not self._offered:
            return page("course/coached_left_out")
        if self._table and not self._is_closed:
            return page(
                "course/coached_table", table=self._table.render(), help=self._help_in_words()
            )
        names, later = Seating.alone(rules.layout.seats).names(), self._offered.index(coached) + 1
        if self._table is None:
            game = coached.start(rules)
            return page(
                "course/coached_opening",
                number=later,
                count=len(self._offered),
                sides=scores.sides(game.standing, rules, names),
                target=rules.game.target,
                situation=coached_text.situation(coached, game),
                help=self._help_in_words(),
            )
        done = self._table.practice.game.finished[0]
        return page(
            "course/coached_closing",
            reached=coached.is_reached(done),
            account=coached_text.account(coached, done, names),
            sides=scores.sides(done.score.standing, rules, names),
            target=done.score.standing.target(rules),
            following=next(iter(self._offered[later:]), None),
            lesson=lesson_list(self.visitor, self._rule_set).upcoming,
            in_class=self.visitor.learning.is_the_teachers,
        )
