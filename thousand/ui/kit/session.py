"""One visitor's session: it takes the page's messages and returns the HTML to show."""

from __future__ import annotations

import logging
from contextvars import copy_context
from typing import NamedTuple

from pydantic import ValidationError

from thousand import background
from thousand.drawing import faces, skins
from thousand.text import words
from thousand.text.phrases import Problem
from thousand.text.words import _
from thousand.ui.kit import large_parts
from thousand.ui.kit.component import Component, Event
from thousand.ui.kit.markup import render

log = logging.getLogger("thousand")

_IDLE = ("ping", "poll")
"""The messages of a page that is waiting."""


class Reply(NamedTuple):
    """What the host sends back. It answers every message, so the page knows that it is alive."""

    html: str | None
    """The whole frame, or `None` if it is as it was."""


class Session:
    """A component, run for one visitor by any host that can carry messages.

    It has a context of its own, which holds its language, deck, card letters and job runner. So
    sessions in one process do not affect each other. Each begins with its creator's.
    """

    def __init__(self, component: Component, runner: background.JobRunner | None = None) -> None:
        self.component = component
        self.context = copy_context()
        if runner:
            self.context.run(background.use_runner, runner)
        self._is_behind = False
        """Whether the database failed a ping or a drawing, so that the next good ping must draw."""
        self.html = self.context.run(self._frame)

    def receive(self, message: object) -> Reply:
        """Act on a message from the page. Any failure is shown in the frame, and never raised."""
        html = self.context.run(self._frame_after, message)
        if html is None or html == self.html:
            return Reply(None)
        self.html = html
        return Reply(html)

    def show_problem(self, problem: Problem) -> str:
        """The frame with a problem of the host's above it."""
        self.html = self.context.run(lambda: self._frame(words.say(problem.reason)))
        return self.html

    def _frame_after(self, message: object) -> str | None:
        """The frame to show after a message, or `None` if there is nothing new to draw."""
        try:
            event = Event.model_validate(message)
        except ValidationError:
            return self._frame(
                _("The page sent a message that makes no sense. Nothing was changed.")
            )
        if event.do == "part":
            return self._frame(part=event.value)
        if event.do in _IDLE:
            background.runner().use_idle_time()
        try:
            is_new = self._handle(event)
        except Problem as problem:
            return self._frame(words.say(problem.reason))
        except Exception:
            log.exception("Handling %r failed", event.do)
            return self._frame(_unexpected_error_text())
        return self._frame() if is_new else None

    def _handle(self, event: Event) -> bool:
        """Pass the event on, and return whether there may be something new to draw."""
        if event.do != "ping":
            self.component.handle(event)
            return True
        was_behind, self._is_behind = self._is_behind, True
        is_new, self._is_behind = self.component.pulse(), False
        return is_new or was_behind

    def _frame(self, error: str = "", part: str = "") -> str:
        """The component's HTML in its frame, with `error` or any failure to draw it.

        With the name of a large `part` that the drawing needs, it holds that too.
        """
        needed: large_parts.LargeParts = {}
        large_parts.needed.set(needed)
        sent = {}
        try:
            content = self.component.render()
            sent = {part: needed[part]()} if part in needed else {}
        except Problem as problem:
            content, error, self._is_behind = None, words.say(problem.reason), True
        except Exception:
            log.exception("Drawing failed")
            content, error = None, _unexpected_error_text()
        frame = render(
            "kit/frame",
            content=content,
            error=error,
            lang=words.language(),
            theme=self.component.theme,
            suit_colours=faces.suit_colours(),
            deck=skins.pictures_in_use(),
            needed=needed,
            sent=sent,
        )
        return str(frame)


def _unexpected_error_text() -> str:
    return _(
        "Something went wrong in the program. What you did before is saved, and the details "
        "are in the browser's console, or in the terminal where Thousand was started."
    )
