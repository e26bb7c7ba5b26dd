"""The sandbox page: a set-up, and the table that it leads to. The address is all that is kept."""

from __future__ import annotations

from collections.abc import Mapping

from markupsafe import Markup

from thousand.engine.game import Game
from thousand.positions import Position, link_code
from thousand.practice.sandbox import completion, sketch
from thousand.practice.sandbox.draft import DealDraft
from thousand.practice.sandbox.move_history import MoveHistory
from thousand.rules import Rules
from thousand.rules.templates import DEFAULT
from thousand.text import words
from thousand.text.phrases import N_, Problem, Reason
from thousand.text.words import _
from thousand.ui.kit.component import Component, Event
from thousand.ui.kit.markup import render
from thousand.ui.page.base import Page, Visitor
from thousand.ui.page.seeds import seed_in
from thousand.ui.sandbox import addresses
from thousand.ui.sandbox.options import SandboxOptions
from thousand.ui.sandbox.set_up import SetUp
from thousand.ui.sandbox.table import SandboxTable
from thousand.ui.table.sandbox_links import address
from thousand.variants.rule_set import RuleSet

_COMPLETED = N_(
    "What the exercise did not show is made up to fit, contract included, "
    "so the best move may differ."
)
_ONLY_THE_HAND = N_(
    "No whole deal was found that leads to the exercise, so this is a new deal with its cards."
)
_NEW_DEAL = N_("This is a new deal with the exercise's cards or totals. The rest is random.")


class SandboxPage(Page):
    """The page that shows either the set-up or the table, and keeps its state in the address."""

    def __init__(self, visitor: Visitor, query: Mapping[str, str]) -> None:
        super().__init__(visitor, query)
        self._options = SandboxOptions.from_query(query)
        self._set_up = SetUp(visitor.library, RuleSet.built_in(DEFAULT), self._start_deal)
        self._table: SandboxTable | None = None
        self._rule_set = self._set_up.rule_set
        """The rule set of the deal on the table."""
        self._at_table = self._sharing = False
        self._note: tuple[Game | None, str] = None, ""
        """What there is to say about the position that the link led to."""
        self._link_problem: Reason | None = None
        try:
            self._open(query)
            self._update_address()
        except Problem as problem:
            self._link_problem = problem.reason

    def _open(self, query: Mapping[str, str]) -> None:
        if "at" in query:
            self._open_position(*addresses.history_in(query))
        elif "sketch" in query:
            part = sketch.decode(query["sketch"])
            reached = completion.complete_sketch(part)
            game = reached or completion.with_the_hand(part)
            self._note = game, _COMPLETED if reached else _ONLY_THE_HAND if part.left else _NEW_DEAL
            self._open_position(MoveHistory.of(game), 0)
        else:
            rule_set = self.visitor.library.find(query.get("rules", DEFAULT))
            self._reset_set_up(rule_set, DealDraft.blank(rule_set.rules))
            self._set_up.draft = draft = addresses.draft_in(query, rule_set.rules)
            if "seed" in query:
                self._start_deal(draft.dealt(seed_in(query["seed"])), draft.seat)

    def _reset_set_up(self, rule_set: RuleSet, draft: DealDraft) -> None:
        self._set_up = SetUp(self.visitor.library, rule_set, self._start_deal, draft)

    def _open_position(self, history: MoveHistory, seat: int) -> None:
        """Show a link's position, paused.

        The set-up starts from the link's rules and totals, and keeps its cards hidden.
        """
        deal = history.game.deal
        assert deal is not None
        rule_set = addresses.rule_set_of(self.visitor.library, deal.rules)
        self._reset_set_up(rule_set, DealDraft(rule_set.rules, deal.standing, seat))
        self._show_table(history, seat, paused=True)

    def _start_deal(self, game: Game, seat: int) -> None:
        self._show_table(MoveHistory.of(game), seat, paused=False)

    def _show_table(self, history: MoveHistory, seat: int, *, paused: bool) -> None:
        if self._table:
            self._table.turn.adviser.cancel_jobs()
        self._table = SandboxTable(
            history, seat, self.visitor.settings, self._options, paused=paused
        )
        self._rule_set, self._at_table, self._link_problem = self._set_up.rule_set, True, None

    def _update_address(self) -> None:
        if self._table and self._at_table:
            history = self._table.history
            state = {"at": link_code.encode(Position.of(history.end), self._table.seat)}
            state |= {"move": str(history.made)} if history.ahead else {}
        else:
            key = self._set_up.rule_set.key
            state = {} if key == DEFAULT else {"rules": key}
            state |= addresses.query_of(self._set_up.draft)
        self.query = {"page": "sandbox", **state, **self._options.query()}

    @property
    def title(self) -> str:
        return _("Sandbox")

    @property
    def rules_in_force(self) -> Rules:
        return (self._rule_set if self._at_table else self._set_up.rule_set).rules

    @property
    def screen(self) -> str:
        return "sandbox table" if self._at_table else "sandbox set-up"

    def inner(self) -> Component | None:
        return self._table if self._at_table else self._set_up

    def handle(self, event: Event) -> None:
        try:
            super().handle(event)
        finally:
            self._update_address()

    def on_share(self, event: Event) -> None:
        self._sharing = event.value == "open"

    def on_set_up(self, event: Event) -> None:
        self._at_table = self._sharing = False

    def on_resume(self, event: Event) -> None:
        self._at_table = self._table is not None

    def on_copy_deal(self, event: Event) -> None:
        if self._table and (deal := self._table.game.deal):
            draft = DealDraft.of(deal._replace(rules=self._rule_set.rules), self._table.seat)
            self._reset_set_up(self._rule_set, draft)

    def on_bots(self, event: Event) -> None:
        if self._table:
            self._table.on_bots(event)
        else:
            self._options.choose_bots(event.value)

    def render(self) -> Markup:
        table = self._table
        if table and self._at_table:
            game, note = self._note
            drawn = table.render(render("sandbox/tools"), _(note) if table.game == game else "")
            link = address(table.game, table.seat, **self._options.query()) if self._sharing else ""
            return render("sandbox/page", table=drawn, link=link)
        extra = render("sandbox/options", options=self._options, has_table=table is not None)
        link_problem = words.say(self._link_problem) if self._link_problem else ""
        return render(
            "sandbox/page", table=None, set_up=self._set_up.render(extra), link_problem=link_problem
        )


def page_for(query: Mapping[str, str]) -> type[Page]:
    return SandboxPage
