"""What the screens of a review that go through a deal step by step have in common."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from thousand.engine.actions import Action
from thousand.engine.deal import Deal
from thousand.engine.view import View
from thousand.seating import Seating
from thousand.text import words
from thousand.ui.kit.component import Component, Event
from thousand.ui.table.felt import scene_of, with_avatars
from thousand.ui.table.open_hands import show_all_hands
from thousand.ui.table.scene import Scene

if TYPE_CHECKING:
    from thousand.coach.deal_review import Decision


class StepScreen(Component):
    """A screen with Previous, Next and End, whose step `_at` runs from 0 to `_last`."""

    _at = 0
    _last = 0

    def on_previous(self, event: Event) -> None:
        self._at = max(self._at - 1, 0)

    def on_next(self, event: Event) -> None:
        self._at = min(self._at + 1, self._last)

    def on_end(self, event: Event) -> None:
        self._at = self._last


def open_scene(view: View, deal: Deal | None, seating: Seating) -> Scene:
    """A picture of the table. With the `deal`, every hand is face up."""
    names = seating.names()
    scene = scene_of(view, names, Action("play"), {}).still()
    for spot in scene.hand:
        spot.marks, spot.tag = [], ""
    if deal:
        show_all_hands(scene, deal, view.seat, names)
    return with_avatars(scene, seating)


def why_worse(decision: Decision | None, names: Sequence[str]) -> str:
    """After a fault, the reason that compares it with the coach's move."""
    if decision is None or not decision.is_fault:
        return ""
    return words.say(decision.grade.option.reason, names)
