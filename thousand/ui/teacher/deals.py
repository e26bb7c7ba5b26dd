"""The tab on which everyone is given the same deals, and their results are compared."""

from __future__ import annotations

import time

from markupsafe import Markup

from thousand.classroom import item_text, plan_changes
from thousand.classroom.class_editor import ClassEditor
from thousand.classroom.plan import PlanItem, SameDeals
from thousand.classroom.plan_presets import make_item
from thousand.classroom.ranking import RankingEntry
from thousand.classroom.same_deals import MOST_DEALS
from thousand.practice.grading import start_grading
from thousand.seating import LEVELS
from thousand.storage.games import SavedGames
from thousand.teaching.task import LEARNER
from thousand.text.phrases import N_
from thousand.ui.classroom.deals_board import mistake_texts, ranking_of
from thousand.ui.kit.component import Event
from thousand.ui.kit.markup import render
from thousand.ui.page.base import Visitor
from thousand.ui.review.deal_review import DealReview
from thousand.ui.teacher.tab import Tab
from thousand.variants.rule_set import RuleSet

GRADING_SECONDS = 15
"""How long a learner's own kernel has to grade a deal before the teacher's does it."""

_SETTINGS: dict[str, dict[str, object]] = {
    "count": {str(number): number for number in range(1, MOST_DEALS + 1)},
    "level": {level: level for level in LEVELS},
    "coached": {"on": True, "off": False},
}


class DealsTab(Tab):
    """The settings, rankings and commonest mistakes of a round of same deals."""

    def __init__(self, class_editor: ClassEditor, visitor: Visitor, query: dict[str, str]) -> None:
        super().__init__(class_editor, visitor, query)
        self._review: tuple[str, DealReview] | None = None
        self._ungraded_since: dict[int, float] = {}
        self._shown: object = None

    @property
    def _rounds(self) -> list[PlanItem]:
        return self.class_editor.snapshot.plan.rounds

    @property
    def _item(self) -> PlanItem | None:
        """The round that is shown: that of the address or the focus, or else the first."""
        wanted = self.query.get("deals", self.class_editor.snapshot.focus.item)
        return next(
            (each for each in self._rounds if each.id == wanted), next(iter(self._rounds), None)
        )

    @property
    def screen(self) -> str:
        return self._review[1].screen if self._review else ""

    def inner(self) -> DealReview | None:
        return self._review[1] if self._review else None

    def _entries(self) -> list[RankingEntry]:
        item = self._item
        return (
            ranking_of(self.class_editor, item).entries(self.class_editor.members()) if item else []
        )

    def on_add(self, event: Event) -> None:
        last = max((each.evening for each in self.class_editor.snapshot.plan.items), default=1)
        now = self.class_editor.snapshot.item
        item = make_item("deals", "", 14, now.evening if now else last)
        self.class_editor.change_plan(lambda plan: plan_changes.add_item(plan, item))
        self.query["deals"] = item.id

    def on_set(self, event: Event) -> None:
        name, _, typed = event.value.partition(" ")
        item, value = self._item, _SETTINGS.get(name, {}).get(typed)
        if item and item.deals and value is not None:
            changed: SameDeals = item.deals.model_copy(update={name: value})
            self.class_editor.change_plan(
                lambda plan: plan_changes.edit_item(plan, item.id, deals=changed)
            )

    def _ensure_planned(self) -> PlanItem | None:
        """The round that is shown, put back in the timetable if it had been dropped."""
        if item := self._item:
            if not self.class_editor.snapshot.plan.item(item.id):
                self.class_editor.change_plan(lambda plan: plan_changes.add_item(plan, item))
            self.query["deals"] = item.id
        return item

    def on_start(self, event: Event) -> None:
        if item := self._ensure_planned():
            changes = {"item": item.id, "since": time.time(), "step": "", "revealed": ""}
            self.class_editor.change_focus(
                lambda focus: focus.calling(follow=True, question=None, **changes)
            )

    def on_reveal(self, event: Event) -> None:
        if item := self._ensure_planned():
            shown = {"item": item.id, "revealed": item.id} if event.value else {"revealed": ""}
            self.class_editor.change_focus(lambda focus: focus.model_copy(update=shown))

    def on_look(self, event: Event) -> None:
        """Open the review of a learner's deal. The value is its game's id."""
        for entry in self._entries():
            for result in entry.results:
                if str(result.game_id) == event.value:
                    saved = self._games_of(entry).load(result.game_id)
                    self._review = entry.member.label, DealReview(saved, 1, LEARNER, N_("Back"))

    def _games_of(self, entry: RankingEntry) -> SavedGames:
        return SavedGames(self.class_editor.database, entry.member.player)

    def on_leave_review(self, event: Event) -> None:
        self._review = None

    def pulse(self) -> bool:
        if self._review:
            return False
        entries = self._entries()
        self._grade_what_is_left(entries)
        return _redraw_key(entries) != self._shown

    def _grade_what_is_left(self, entries: list[RankingEntry]) -> None:
        now = time.monotonic()
        for entry in entries:
            for result in (each for each in entry.results if each.grades is None):
                waited = now - self._ungraded_since.setdefault(result.game_id, now)
                if waited >= GRADING_SECONDS:
                    self._ungraded_since[result.game_id] = float("inf")
                    games = self._games_of(entry)
                    start_grading(games, games.load(result.game_id), 1)

    def _other_rules(self) -> str:
        """The title of the rules that the round keeps, if they are no longer the class's."""
        key = self._item.deals.rules if self._item and self._item.deals else ""
        return (
            RuleSet.shared(key).title
            if key not in ("", self.class_editor.snapshot.plan.rules)
            else ""
        )

    def render(self) -> Markup:
        if self._review:
            return render(
                "teacher/deal_review", name=self._review[0], review=self._review[1].render()
            )
        entries, item, focus = self._entries(), self._item, self.class_editor.snapshot.focus
        self._shown = _redraw_key(entries)
        finished = [each for each in entries if each.finished]
        graded = [each for each in finished if each.by_decisions]
        return render(
            "teacher/deals",
            item=item,
            all=self._rounds,
            title_of=lambda each: item_text.title_of(each, self.course),
            address=self.address,
            counts=[(number, number) for number in _SETTINGS["count"]],
            begun=max((entry.begun for entry in entries), default=0),
            dropped=item in self.class_editor.snapshot.plan.dropped_deals,
            other_rules=self._other_rules(),
            has_results=any(entry.results for entry in entries),
            running=item and focus.follow and focus.item == item.id,
            revealed=item and focus.revealed == item.id,
            by_points=sorted(finished, key=lambda each: -each.points),
            by_decisions=sorted(graded, key=lambda each: each.lost or 0),
            grading=len(graded) < len(finished),
            playing=[each for each in entries if not each.finished],
            mistakes=mistake_texts(entries),
        )


def _redraw_key(entries: list[RankingEntry]) -> object:
    """What must change in the entries for the tab to be drawn again."""
    return [(e.member.id, len(e.results), e.lost, e.helps, e.begun) for e in entries]


TAB = DealsTab
