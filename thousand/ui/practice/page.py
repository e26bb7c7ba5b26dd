"""The practice page: one of the visitor's games, or the choice of a new one."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress

from markupsafe import Markup

from thousand.engine.record import MOST_DEALS
from thousand.practice import Practice
from thousand.practice.game import GameDeleted
from thousand.rules import Rules
from thousand.rules.templates import DEFAULT
from thousand.storage.games import game_id
from thousand.storage.shared_tables import SharedTables
from thousand.text.phrases import Problem, Reason
from thousand.text.words import _
from thousand.ui.kit.component import Component, Event
from thousand.ui.page.base import IN_A_GAME, Page, PageMoved, Visitor
from thousand.ui.page.seeds import seed_in
from thousand.ui.practice.game_table import GameTable
from thousand.ui.practice.new_game import NewGame
from thousand.ui.practice.talking_table import TalkingTable
from thousand.ui.review.address import deal_in, seat_in
from thousand.ui.review.deal_review import DealReview
from thousand.variants.rule_set import RuleSet


class PracticePage(Page):
    """The page that shows a game's table, the form for a new game, or a deal's review."""

    def __init__(self, visitor: Visitor, query: Mapping[str, str]) -> None:
        super().__init__(visitor, query)
        self._linked = linked = visitor.library.find(query["rules"]) if "rules" in query else None
        self._table: GameTable | None = None
        self._shown: NewGame | GameTable | DealReview
        if "game" in query:
            self._open_table(Practice(visitor.games, visitor.games.load(game_id(query["game"]))))
            if "deal" in query:
                self._open_review(query["deal"], query.get("seat", ""))
            else:
                self._go_to_shared_table()
        elif "seed" in query:
            self._open_seeded_game(linked or visitor.library.find(DEFAULT), seed_in(query["seed"]))
        elif "new" in query:
            self._open_new_game(linked, query.get("players", ""))
        elif not self._resume(visitor.games.latest(rules=linked.identity if linked else None)):
            self._open_new_game(linked)

    def _open_seeded_game(self, chosen: RuleSet, seed: int) -> None:
        """Resume the unfinished game with this seed, or start one.

        The address stays as it is: whoever followed it has the seed already.
        """
        games, query = self.visitor.games, self.query
        if not self._resume(games.latest(rules=chosen.identity, seed=seed, unfinished=True)):
            self._open_table(Practice.start(games, chosen.rules, seed, filed_as=chosen.identity))
        self.query = query

    def _resume(self, found: int | None) -> bool:
        """Open a saved game, or say why it cannot be read. Return whether there was one."""
        games = self.visitor.games
        try:
            if found is not None:
                self._open_table(Practice(games, games.load(found)))
        except Problem as problem:
            self._open_new_game(self._linked, load_failure=problem.reason)
        return found is not None

    def _open_table(self, practice: Practice) -> None:
        self._table = TalkingTable(practice, self.visitor)
        self._return_to(self._table)

    def _return_to(self, table: GameTable) -> None:
        self._shown, self.query = table, {"page": "practice", "game": str(table.practice.id)}

    def _open_new_game(
        self, chosen: RuleSet | None, typed: str = "", load_failure: Reason | None = None
    ) -> NewGame:
        self._shown = form = NewGame(self.visitor, chosen, typed)
        unfinished = not load_failure and self.visitor.games.latest(unfinished=True)
        form.load_failure, form.can_resume = load_failure, bool(self._table or unfinished)
        return form

    @property
    def title(self) -> str:
        return _("Practice")

    @property
    def place(self) -> tuple[str, str]:
        return IN_A_GAME

    @property
    def rules_in_force(self) -> Rules:
        if isinstance(self._shown, NewGame):
            return self._shown.chosen.rules
        assert self._table is not None
        return self._table.practice.game.rules

    @property
    def screen(self) -> str:
        if isinstance(self._shown, DealReview):
            return self._shown.screen
        return "table" if self._shown is self._table else "new game"

    def inner(self) -> Component:
        return self._shown

    def handle(self, event: Event) -> None:
        try:
            super().handle(event)
        except GameDeleted as deleted:
            self._table = None
            self._open_new_game(None, load_failure=deleted.reason)
        if isinstance(self._shown, NewGame):
            self.query = {"page": "practice", **self._shown.query}

    def on_review(self, event: Event) -> None:
        """Open a review. The value is a finished deal's number, and with several people a seat."""
        number, _space, seat = event.value.partition(" ")
        with suppress(Problem):
            self._open_review(number, seat)

    def _open_review(self, deal: str, person: str) -> None:
        if self._table is None:
            return
        saved = self._table.practice.saved
        number, seat = deal_in(saved, deal), seat_in(saved, person)
        self._table.put_away()
        self._shown = DealReview(saved, number, seat)
        self.query = {"page": "practice", "game": str(saved.id), "deal": deal}
        self.query |= {"seat": person} if seat != saved.seating.owner else {}

    def on_leave_review(self, event: Event) -> None:
        if self._table:
            self._go_to_shared_table()
            self._return_to(self._table)

    def _go_to_shared_table(self) -> None:
        """Leave a copy of a shared table's game for that table, if the visitor still sits there."""
        assert self._table is not None
        store = SharedTables(self.visitor.class_session.database)
        for table_id in store.of_learner(self.visitor.games.learner, game=self._table.practice.id):
            row = store.read(table_id, MOST_DEALS).row
            if row.class_id is None:
                raise PageMoved({"page": "table", "code": row.code})
            if not row.state.get("closed"):
                raise PageMoved({"page": "class"})

    def on_new_game(self, event: Event) -> None:
        if self._table:
            self._table.put_away()
            self._open_new_game(self._in_the_library(self._table.practice.game.rules))

    def on_abandon(self, event: Event) -> None:
        """Abandon the game, which stays saved, and offer a new one."""
        if table := self._table:
            self.visitor.games.abandon(table.practice.id)
            self._table = None
            self._open_new_game(self._in_the_library(table.practice.game.rules)).can_resume = False

    def _in_the_library(self, rules: Rules) -> RuleSet | None:
        """A game's rules as the library now has them, if it still does."""
        known = (self._linked, *self.visitor.library.all())
        return next((each for each in known if each and each.rules.name == rules.name), None)

    def on_resume(self, event: Event) -> None:
        if self._table:
            self._return_to(self._table)
        else:
            self._resume(self.visitor.games.latest(unfinished=True))

    def on_start(self, event: Event) -> None:
        form = self._shown
        if isinstance(form, NewGame) and (practice := form.start(event.value)):
            self._linked = form.chosen
            self._open_table(practice)

    def render(self) -> Markup:
        return self._shown.render()


def page_for(query: Mapping[str, str]) -> type[Page]:
    return PracticePage
