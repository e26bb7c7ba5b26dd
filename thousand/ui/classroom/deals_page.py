"""The page on which a learner plays the deals that the whole class plays."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from markupsafe import Markup

from thousand.classroom import item_text, same_deals
from thousand.classroom.ranking import Ranking
from thousand.practice import Practice
from thousand.storage.games import SavedGames
from thousand.storage.progress import Progress
from thousand.teaching.task import LEARNER
from thousand.text.phrases import N_, Phrase, Problem
from thousand.ui.classroom.member_page import MembersPage
from thousand.ui.kit.component import Component, Event
from thousand.ui.kit.markup import render
from thousand.ui.page.base import IN_A_GAME, Page, Visitor
from thousand.ui.page.user_settings import UserSettings
from thousand.ui.practice.game_table import GameTable
from thousand.ui.review.deal_review import DealReview

NOT_IN_PLAN = Phrase("deals-not-in-plan", "These deals are no longer in the class's plan.")

_PLAYING = ("act", "advance", "aim", "claim", "think_again", "unchecked")
_HELP = ("hint", "coach", "switch", "undo", "show_plan", "show_me")


class ClassTable(GameTable):
    """The table for one deal, with no second try once it is over and no way to its hidden cards."""

    onward = N_("Continue")

    def __init__(
        self, practice: Practice, settings: UserSettings, helped: Callable[[], None] | None
    ) -> None:
        """`helped` is called at each use of help. If it is `None`, there is no help."""
        super().__init__(practice, settings)
        self._helped, self.warns = helped, helped is not None

    @property
    def tools(self) -> tuple[str, ...]:
        return _HELP if self._helped and self.practice.game.turn is not None else ()

    def handle(self, event: Event) -> None:
        if event.do not in (*_PLAYING, *self.tools):
            event = Event.model_validate({"do": "poll"})
        elif self._helped and self._is_help(event):
            self._helped()
        super().handle(event)

    def _is_help(self, event: Event) -> bool:
        turn = self.turn
        if event.do == "hint":
            return bool(turn.view.actions) and not (turn.hint.step or turn.hint.waiting)
        if event.do == "show_plan":
            return turn.plan.exists
        if event.do == "show_me":
            # A whole hint or the open options have been counted already.
            counted = turn.hint.is_complete or self._coach.shows_options
            return not (counted or turn.show_me.is_open) and event.value != "close"
        if event.do == "undo":
            return self.practice.can_undo()
        heeded = event.do == "think_again" and turn.grade is not None
        return heeded or (event.do, event.value) == ("coach", "options")


class DealsPage(MembersPage):
    """A member's round of same deals: each deal in turn, then their results and reviews."""

    def __init__(self, visitor: Visitor, query: Mapping[str, str]) -> None:
        super().__init__(visitor, query)
        item = next((each for each in self.snapshot.plan.rounds if each.id == query["deals"]), None)
        if item is None or item.deals is None:
            raise Problem(NOT_IN_PLAN())
        self._item, self._coached = item, item.deals.coached
        self._games = SavedGames(visitor.class_session.database, self.member.player)
        self._ranking = Ranking(self._games.database, same_deals.shared_deals(self.snapshot, item))
        self._table: ClassTable | None = None
        self._number: int = 0
        self._review: DealReview | None = None
        self._open_next_deal()
        self._open_review(self.query.pop("deal", ""))

    def carry_on_from(self, earlier: Page) -> None:
        if not isinstance(earlier, DealsPage) or earlier.member.id != self.member.id:
            return
        deals, number = self._ranking.deals, earlier._number
        if earlier._ranking.deals[: max(number, 1)] == deals[: max(number, 1)]:
            self._review, self.query = earlier._review, earlier.query
            if earlier._table:
                self._table, self._number = earlier._table, number

    def _open_next_deal(self) -> None:
        """Open the first deal that is not finished, or else the results."""
        (self._entry,) = self._ranking.entries([self.member])
        done = [result.number for result in self._entry.results]
        ahead = (each for each in enumerate(self._ranking.deals, 1) if each[0] not in done)
        self._table, self._number = None, 0
        for self._number, deal in ahead:
            self._table = ClassTable(
                self._practice(deal), self.visitor.settings, self._help_recorder(deal)
            )
            return

    def _practice(self, deal: same_deals.SharedDeal) -> Practice:
        games = self._games
        found = games.latest(rules=deal.filed_as)
        saved = games.load(found) if found else games.add(deal.game, deal.seating, deal.filed_as)
        return Practice(games, saved)

    def _help_recorder(self, deal: same_deals.SharedDeal) -> Callable[[], None] | None:
        """A function that records a use of help in this deal, or `None` if there is no help."""
        progress = Progress(self._games.database, self.member.player)

        def helped() -> None:
            progress.add_response(deal.filed_as, "", "help", "", solves=False)

        return helped if self._coached else None

    @property
    def place(self) -> tuple[str, str]:
        return IN_A_GAME

    @property
    def screen(self) -> str:
        if self._review:
            return self._review.screen
        return f"same deal {self._number}" if self._table else "same deals"

    def inner(self) -> Component | None:
        return self._review or self._table

    def on_act(self, event: Event) -> None:
        table = self._table
        if table and not self._review and table.practice.game.finished:
            if (event.value, event.moment) == ("continue", table.practice.moment):
                self._open_next_deal()
        elif inner := self.inner():
            inner.handle(event)

    def on_review(self, event: Event) -> None:
        (self._entry,) = self._ranking.entries([self.member])
        self._open_review(str(self._number) if self._table else event.value)

    def _open_review(self, number: str) -> None:
        """Open the review of a deal, but only of one that the member has finished."""
        for result in self._entry.results:
            if str(result.number) == number:
                self._review = DealReview(self._games.load(result.game_id), 1, LEARNER, N_("Back"))
                self.query["deal"] = number

    def on_leave_review(self, event: Event) -> None:
        self._review = None
        self.query.pop("deal", None)

    def pulse(self) -> bool:
        """Whether the last deal's grades have just arrived, as they do a moment after its end."""
        if self.inner() or self._entry.lost is not None:
            return False
        self._open_next_deal()
        return self._entry.lost is not None

    def render(self) -> Markup:
        if self._review:
            return self._review.render()
        return render(
            "classroom/deals",
            title=item_text.title_of(self._item, self.visitor.course),
            table=self._table and self._table.render(),
            number=self._table and self._number,
            count=len(self._ranking.deals),
            entry=self._entry,
        )
