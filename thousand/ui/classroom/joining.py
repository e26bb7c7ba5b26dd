"""Joining a class with its code and a name, or coming back with a personal code."""

from __future__ import annotations

from collections.abc import Mapping

from markupsafe import Markup

from thousand import words
from thousand.classroom.entrance import digits_of, is_personal, tidy_name
from thousand.classroom.room import Room
from thousand.phrases import Problem, Reason
from thousand.seating import LONGEST_NAME
from thousand.ui.component import Event
from thousand.ui.markup import render
from thousand.ui.pages.page import Page, Visitor
from thousand.words import _


class JoinPage(Page):
    def __init__(self, visitor: Visitor, query: Mapping[str, str]) -> None:
        super().__init__(visitor, query)
        self._room: Room | None = None
        self._refusal: Reason | None = None
        self._tries = 0
        self._namesake = ""
        """The name that was typed, while they are asked whether they have joined already."""
        self._displaced = visitor.entrance.device.was_displaced()
        if self._displaced:
            visitor.entrance.device.mark_told()
        if "code" in query:
            self._enter(self.query.pop("code"))

    @property
    def title(self) -> str:
        return _("Join a class")

    def _enter(self, typed: str) -> None:
        code, entrance = digits_of(typed), self.visitor.entrance
        self._refusal, self._tries = None, self._tries + 1
        try:
            if is_personal(code):
                entrance.move_here(code)
            else:
                self._room, self.query["code"] = entrance.class_with(code), code
        except Problem as problem:
            self._refusal = problem.reason

    def on_code(self, event: Event) -> None:
        self._enter(event.value)

    def on_other_code(self, event: Event) -> None:
        self._room, self._refusal, self._namesake = None, None, ""
        self.query.pop("code", None)

    def on_name(self, event: Event) -> None:
        self._join(event.value, asks=True)

    def on_namesake(self, event: Event) -> None:
        """They are someone else of that name."""
        self._join(self._namesake, asks=False)

    def _join(self, name: str, *, asks: bool) -> None:
        entrance, room = self.visitor.entrance, self._room
        self._refusal, self._namesake, self._tries = None, "", self._tries + 1
        try:
            if room and asks and entrance.has_namesake(room, name):
                self._namesake = tidy_name(name)
            elif room:
                entrance.join(room.code, name)
        except Problem as problem:
            self._refusal = problem.reason

    def render(self) -> Markup:
        refusal = words.say(self._refusal) if self._refusal else ""
        return render(
            "join",
            room=self._room,
            refusal=refusal,
            tries=self._tries,
            longest=LONGEST_NAME,
            namesake=self._namesake,
            displaced=self._displaced,
        )
