"""Joining a class with its code and a name, or coming back with a personal code."""

from __future__ import annotations

from collections.abc import Mapping

from markupsafe import Markup

from thousand.classroom.class_session import digits_of, is_personal_code, tidy_name
from thousand.classroom.class_snapshot import ClassSnapshot
from thousand.parsing.names import LONGEST_NAME
from thousand.text import words
from thousand.text.phrases import Problem, Reason
from thousand.text.words import _
from thousand.ui.kit.component import Event
from thousand.ui.kit.markup import render
from thousand.ui.page.base import Page, Visitor


class JoinPage(Page):
    """The page that asks for a code, and then for a name."""

    def __init__(self, visitor: Visitor, query: Mapping[str, str]) -> None:
        super().__init__(visitor, query)
        self._snapshot: ClassSnapshot | None = None
        self._refusal: Reason | None = None
        self._tries = 0
        self._namesake = ""
        """The name that was typed, while they are asked whether they have joined already."""
        self._displaced = visitor.class_session.device.was_displaced()
        if self._displaced:
            visitor.class_session.device.clear_displaced()
        if "code" in query:
            self._enter(self.query.pop("code"))

    @property
    def title(self) -> str:
        return _("Join a class")

    def _enter(self, typed: str) -> None:
        code, class_session = digits_of(typed), self.visitor.class_session
        self._refusal, self._tries = None, self._tries + 1
        try:
            if is_personal_code(code):
                class_session.move_here(code)
            else:
                self._snapshot, self.query["code"] = class_session.class_with(code), code
        except Problem as problem:
            self._refusal = problem.reason

    def on_code(self, event: Event) -> None:
        self._enter(event.value)

    def on_other_code(self, event: Event) -> None:
        self._snapshot, self._refusal, self._namesake = None, None, ""
        self.query.pop("code", None)

    def on_name(self, event: Event) -> None:
        self._join(event.value, asks=True)

    def on_namesake(self, event: Event) -> None:
        """Join as someone else of the same name."""
        self._join(self._namesake, asks=False)

    def _join(self, name: str, *, asks: bool) -> None:
        class_session, snapshot = self.visitor.class_session, self._snapshot
        self._refusal, self._namesake, self._tries = None, "", self._tries + 1
        try:
            if snapshot and asks and class_session.has_namesake(snapshot, name):
                self._namesake = tidy_name(name)
            elif snapshot:
                class_session.join(snapshot.code, name)
        except Problem as problem:
            self._refusal = problem.reason

    def render(self) -> Markup:
        refusal = words.say(self._refusal) if self._refusal else ""
        return render(
            "classroom/join",
            snapshot=self._snapshot,
            refusal=refusal,
            tries=self._tries,
            longest=LONGEST_NAME,
            namesake=self._namesake,
            displaced=self._displaced,
        )
