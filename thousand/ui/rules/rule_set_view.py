"""One rule set: what it is, its settings by group or by search, and the changing of them."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping
from typing import Any

from markupsafe import Markup

from thousand.glossary.search import MOST_LETTERS
from thousand.rules.changes import unknown_setting
from thousand.rules.settings import CATALOGUE, GROUP_TITLES
from thousand.text.phrases import Problem
from thousand.text.words import _, say
from thousand.ui.kit.component import Component, Event
from thousand.ui.kit.markup import render
from thousand.ui.page.base import Visitor
from thousand.ui.page.link_checks import NO_SUCH_PAGE
from thousand.ui.rules.base_view import address
from thousand.ui.rules.rows import SettingRows
from thousand.ui.rules.rule_set_actions import RuleSetActions
from thousand.variants import wording
from thousand.variants.alternatives import pair_to_show
from thousand.variants.controls import CONTROLS, Control
from thousand.variants.drafts import RulesDraft
from thousand.variants.rule_set import RuleSet
from thousand.variants.rule_set_library import READ_ONLY
from thousand.variants.setting_search import settings_matching


class RuleSetView(RuleSetActions):
    """The view of one rule set. A control's event names its setting or part in `moment`."""

    def __init__(self, visitor: Visitor, query: Mapping[str, str]) -> None:
        super().__init__(visitor, query)
        self.group = query.get("group", "").strip().lower()
        if self.group and self.group not in GROUP_TITLES:
            raise Problem(NO_SUCH_PAGE(name=self.group[:80]))
        named = query.get("setting", "").lower().replace(",", " ").split()
        self.named = [_checked_setting(name) for name in dict.fromkeys(named)]
        self.typed = query.get("q", "")[:MOST_LETTERS]
        unsaved = query.get("unsaved", "") if self.set.is_own else ""
        self.draft = RulesDraft.unpacked(self.set.rules, unsaved)
        self._example: tuple[str, Component] | None = None

    @property
    def screen(self) -> str:
        return f"{self.set.key[:40]} {self.group} {' '.join(self.named)}"

    def address_of(self, **place: str) -> str:
        """The address of another screen of these rules, which carries the unsaved changes."""
        return address(rules=self.set.key, **place, unsaved=self.draft.packed())

    def _update_query(self) -> None:
        now = self.query | {"q": self.typed, "unsaved": self.draft.packed()}
        self.query = {name: value for name, value in now.items() if value}

    def on_search(self, event: Event) -> None:
        self.typed = event.value[:MOST_LETTERS]
        self._update_query()

    def _edit(self, name: str, change: Callable[[RulesDraft, Control], RulesDraft]) -> None:
        """Apply `change` to the draft, and store whatever can be saved."""
        if not self.set.is_own:
            raise Problem(READ_ONLY())
        if name not in CONTROLS:
            return
        # Another tab may have changed other settings.
        now = RulesDraft(
            self.library.find(self.set.key).rules, self.draft.waiting, self.draft.mistyped
        )
        draft = change(now, CONTROLS[name])
        self.set, self.draft = self.library.change(self.set.key, draft.saved), draft
        self._update_query()

    def _put(self, name: str, value: Callable[[RulesDraft, Control], Any]) -> None:
        self._edit(name, lambda draft, control: draft.set(name, value(draft, control)))

    def on_pick(self, event: Event) -> None:
        """Set one of the values that a setting's type spells out. It comes in JSON."""
        named = CONTROLS[event.moment].domain.named if event.moment in CONTROLS else ()
        values = {json.dumps(value): value for value in named}
        if event.value in values:
            self._put(event.moment, lambda _draft, _control: values[event.value])

    def on_turn_on(self, event: Event) -> None:
        def started(draft: RulesDraft, control: Control) -> Any:
            now = draft.value(control.name)
            is_off = now is None or isinstance(now, str)
            return control.start(draft.saved, self.set.base) if is_off else now

        self._put(event.moment, started)

    def on_type(self, event: Event) -> None:
        self._edit(event.moment, lambda draft, control: draft.type(control.name, event.value))

    def on_nudge(self, event: Event) -> None:
        def nudged(draft: RulesDraft, control: Control) -> Any:
            now = draft.value(control.name)
            return control.nudged(now, up=event.value == "up") if type(now) is int else now

        self._put(event.moment, nudged)

    def on_move(self, event: Event) -> None:
        """Swap the member of a list that the value names with the one before it."""

        def moved(draft: RulesDraft, control: Control) -> Any:
            order = draft.value(control.name)
            if not control.is_order or event.value not in order[1:]:
                return order
            at = order.index(event.value)
            return [*order[: at - 1], order[at], order[at - 1], *order[at + 1 :]]

        self._put(event.moment, moved)

    def on_put_back(self, event: Event) -> None:
        if event.value in CATALOGUE:
            self._put(event.value, lambda _draft, _control: self.set.base.settings()[event.value])

    def on_discard(self, event: Event) -> None:
        self.draft = RulesDraft(self.set.rules)
        self._update_query()

    def on_example(self, event: Event) -> None:
        """Open the example of the setting that the value names. Any other value closes it."""
        name = event.value
        self._example = (name, _example_boards(name, self.set)) if name in CATALOGUE else None

    def inner(self) -> Component | None:
        return self._example[1] if self._example else None

    def _shown_settings(self) -> list[str] | None:
        """The names of the settings to show, or `None` for the overview."""
        if self.typed.strip():
            return settings_matching(self.typed)
        return self.named or [n for n, a in CATALOGUE.items() if a.group == self.group] or None

    def render(self) -> Markup:
        rows, shown = SettingRows(self.set, self.draft), self._shown_settings()
        return render(
            "rules/rule_set",
            view=self,
            set=self.set,
            starred=self.set.key in self.library.saved.stars(),
            rows=None if shown is None else [rows.row(name) for name in shown],
            groups=rows.groups(),
            changes=list(self.set.changes()),
            objections=rows.objections,
            example=self._example,
            catalogue=CATALOGUE,
            stated=wording.stated,
            address=address,
            say=say,
            most_letters=MOST_LETTERS,
        )


def _example_boards(setting: str, rule_set: RuleSet) -> Component:
    # The examples are slow to load, and most visits need none.
    from thousand.ui.compare.boards import Label
    from thousand.ui.compare.example import ExampleBoards

    def labels() -> list[Label]:
        return [Label(rule_set.title, 0), Label(_("With another value"), 1)]

    return ExampleBoards(setting, *pair_to_show(setting, rule_set), labels)


def _checked_setting(name: str) -> str:
    if name not in CATALOGUE:
        raise Problem(unknown_setting(name))
    return name
