"""The one widget. It shows a component's HTML and hands the page's events back to it."""

from __future__ import annotations

import logging
import sys
from pathlib import Path
from typing import Any

import anywidget
import traitlets
from pydantic import ValidationError

from thousand import words
from thousand.drawing import faces
from thousand.phrases import Problem
from thousand.ui.component import Component, Event
from thousand.ui.markup import render
from thousand.words import _

log = logging.getLogger("thousand")
# A kernel sends `sys.stderr` to the page, which drops it. The real one reaches the terminal.
log.addHandler(logging.StreamHandler(sys.__stderr__))
log.propagate = False


def _joined(kind: str, *first: str, rest: bool = True) -> str:
    """Static files of one kind: those named, in that order, and then the rest."""
    folder = Path(__file__).with_name("static")
    paths = [folder / f"{name}.{kind}" for name in first]
    paths += sorted(set(folder.glob(f"*.{kind}")).difference(paths)) if rest else []
    return "\n".join(path.read_text(encoding="utf-8") for path in paths)


class TableWidget(anywidget.AnyWidget):
    """Only finished HTML is synced, so the page has no rule, no answer and no hidden card."""

    _esm = _joined("js", "main")
    _css = _joined("css", "theme", "table", "score", "coach", "review", "pages")

    html = traitlets.Unicode().tag(sync=True)
    art = traitlets.Unicode(faces.defs()).tag(sync=True)

    def __init__(self, component: Component, summary: str = "") -> None:
        super().__init__()
        self._component, self._summary = component, summary
        self._is_behind = False
        """The database was away for a ping or a drawing, so the next good ping draws again."""
        self._draw()
        self.on_msg(self._receive)

    def __repr__(self) -> str:
        return self._summary

    def set_state(self, sync_data: dict[str, Any]) -> None:
        """The page may send events, but may not overwrite a trait."""

    def _receive(self, _widget: object, content: object, _buffers: object) -> None:
        try:
            event = Event.model_validate(content)
        except ValidationError:
            self._draw(_("The page sent a message that makes no sense. Nothing was changed."))
        else:
            if (trouble := self._trouble_handling(event)) is not None:
                self._draw(trouble)
        self.send("done")

    def _trouble_handling(self, event: Event) -> str | None:
        """`None` if there is nothing new to draw."""
        try:
            if event.do == "ping":
                was_behind, self._is_behind = self._is_behind, True
                is_new, self._is_behind = self._component.pulse(), False
                return "" if is_new or was_behind else None
            self._component.handle(event)
        except Problem as problem:
            return words.say(problem.reason)
        except Exception:
            log.exception("Handling %r failed", event.do)
            return _unexpected()
        return ""

    def _draw(self, trouble: str = "") -> None:
        try:
            content = self._component.render()
        except Problem as problem:
            content, trouble, self._is_behind = None, words.say(problem.reason), True
        except Exception:
            log.exception("Drawing failed")
            content, trouble = None, _unexpected()
        frame = render(
            "frame",
            content=content,
            trouble=trouble,
            lang=words.language(),
            theme=self._component.theme,
            suit_colours=faces.suit_colours(),
        )
        self.html = str(frame)


class ExerciseWidget(TableWidget):
    """Each widget carries its own styles, and a notebook has a dozen, so this has only its own."""

    _css = _joined("css", "theme", "table", "exercise", rest=False)


def _unexpected() -> str:
    return _(
        "Something went wrong in the program. What you did before is saved, and the details "
        "are in the terminal where Thousand was started."
    )
