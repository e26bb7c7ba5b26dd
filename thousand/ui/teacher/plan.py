"""The plan tab: the class's name, its rules and its timetable."""

from __future__ import annotations

from collections.abc import Callable

from markupsafe import Markup

from thousand.classroom import item_text, plan_changes, plan_presets
from thousand.classroom.plan import Plan, PlanItem
from thousand.teaching.course_rules import has_whole_course
from thousand.text.phrases import Phrase, Problem
from thousand.ui.characters.generating import what_is_sent
from thousand.ui.kit.component import Event
from thousand.ui.kit.markup import render
from thousand.ui.teacher.tab import Tab
from thousand.variants.rule_set import RuleSet

LONGEST_TITLE, LONGEST_NOTE, MOST_MINUTES = 80, 1000, 240

TOO_LONG = Phrase("text-too-long", "That is too long. The limit in characters is {most}.")
BAD_MINUTES = Phrase("bad-minutes", "Give the minutes as a whole number from 1 to {most}.")


def typed_text(event: Event, longest: int) -> str:
    """An event's value on one line, or a `Problem` if it is too long."""
    text = " ".join(event.value.replace("\0", "").split())
    if len(text) > longest:
        raise Problem(TOO_LONG(most=longest))
    return text


class PlanTab(Tab):
    """The editor of a class's plan."""

    _open = ""
    """The id of the item whose details are open."""
    _adding_to = 0
    """The evening for which the choice of a new part is open."""
    _before: Plan | None = None
    """The plan before a change that has thrown something away."""

    def _change(self, changed: Callable[[Plan], Plan], *, loses: bool = False) -> None:
        """Change the plan. If that `loses` something, the teacher can restore it."""
        before = self.class_editor.snapshot.plan
        self.class_editor.change_plan(changed)
        self._before = before if loses else None

    def _edit(self, event: Event, **changes: object) -> None:
        """Change the fields of an item.

        The moment is the item's id, since a field may be sent as its details close.
        """
        self._change(lambda plan: plan_changes.edit_item(plan, event.moment, **changes))

    def on_name(self, event: Event) -> None:
        title = typed_text(event, LONGEST_TITLE)
        self._change(lambda plan: plan.model_copy(update={"title": title}))

    def on_rules(self, event: Event) -> None:
        chosen = self.visitor.library.find(event.value)
        self._change(lambda plan: plan_changes.with_rules(plan, chosen))

    def on_generated_talk(self, event: Event) -> None:
        self._change(lambda plan: plan.model_copy(update={"generated_talk": event.value == "on"}))

    def on_ready(self, event: Event) -> None:
        if event.value in plan_presets.TITLES:
            fresh, rules = (
                plan_presets.ready_plan(event.value).items,
                self.class_editor.snapshot.rule_set,
            )
            self._change(
                lambda p: plan_changes.with_rules(plan_changes.with_items(p, fresh), rules),
                loses=True,
            )

    def on_restore(self, event: Event) -> None:
        if before := self._before:
            self._change(lambda plan: plan_changes.with_items(plan, before.items))

    def on_details(self, event: Event) -> None:
        self._open = "" if self._open == event.value else event.value

    def on_earlier(self, event: Event) -> None:
        self._change(lambda plan: plan_changes.move_item(plan, event.moment, -1))

    def on_later(self, event: Event) -> None:
        self._change(lambda plan: plan_changes.move_item(plan, event.moment, 1))

    def on_drop(self, event: Event) -> None:
        self._change(lambda plan: plan_changes.drop_item(plan, event.moment), loses=True)

    def on_title(self, event: Event) -> None:
        self._edit(event, title=typed_text(event, LONGEST_TITLE))

    def on_note(self, event: Event) -> None:
        self._edit(event, note=typed_text(event, LONGEST_NOTE))

    def on_minutes(self, event: Event) -> None:
        typed = event.value.strip()
        if not (typed.isdecimal() and len(typed) < 5 and 1 <= int(typed) <= MOST_MINUTES):
            raise Problem(BAD_MINUTES(most=MOST_MINUTES))
        self._edit(event, minutes=int(typed))

    def on_adding(self, event: Event) -> None:
        evenings = [item.evening for item in self.class_editor.snapshot.plan.items]
        known = range(1, max(evenings, default=0) + 2)
        self._adding_to = next((each for each in known if str(each) == event.value), 0)

    def on_add(self, event: Event) -> None:
        if self._adding_to and (item := self._offers().get(event.value)):
            self._change(lambda plan: plan_changes.add_item(plan, item))
            self._adding_to, self._open = 0, item.id

    def _offers(self) -> dict[str, PlanItem]:
        """The items that can be added, by the value of each one's button."""
        offers = [
            *(("lesson", name) for name in self.course.openings),
            *((kind, "") for kind in ("deals", "practice", "tables", "differences")),
            *(("offline", key) for key in ("break", "real-cards", "")),
        ]
        if has_whole_course(self.class_editor.snapshot.rule_set.rules):
            offers.remove(("differences", ""))
        return {
            f"{k} {about}": plan_presets.make_item(k, about, 8, self._adding_to)
            for k, about in offers
        }

    def _chosen(self, sets: list[RuleSet]) -> RuleSet:
        snapshot = self.class_editor.snapshot
        return next(
            (each for each in sets if each.shared_key == snapshot.plan.rules), snapshot.rule_set
        )

    def render(self) -> Markup:
        snapshot, course, sets = self.class_editor.snapshot, self.course, self.visitor.library.all()
        return render(
            "teacher/plan",
            what_is_sent=what_is_sent(),
            snapshot=snapshot,
            address=self.address,
            sets=sets,
            chosen=self._chosen(sets),
            ready=plan_presets.TITLES,
            timetable=plan_changes.timetable(snapshot.plan) or {1: []},
            title_of=lambda item: item_text.title_of(item, course),
            ready_note=item_text.ready_note,
            open=self._open,
            offers=self._offers() if self._adding_to else None,
            planned={item.lesson for item in snapshot.plan.items if item.kind == "lesson"},
            can_restore=self._before is not None,
            longest=(LONGEST_TITLE, LONGEST_NOTE),
        )


TAB = PlanTab
