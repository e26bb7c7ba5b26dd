"""The anywidget that hosts a `Session` in Jupyter and Voilà."""

from __future__ import annotations

import logging
import sys
from typing import Any

import anywidget
import traitlets

from thousand.drawing import faces
from thousand.ui.kit import assets
from thousand.ui.kit.component import Component
from thousand.ui.kit.news_watcher import NewsWatcher
from thousand.ui.kit.session import Session

# A kernel sends `sys.stderr` to the page, which drops it. The real one reaches the terminal.
logging.getLogger("thousand").addHandler(logging.StreamHandler(sys.__stderr__))
logging.getLogger("thousand").propagate = False


class SessionWidget(anywidget.AnyWidget):
    """A widget that syncs only finished HTML, so the page has no rule, answer or hidden card."""

    _esm = assets.script()
    _css = assets.stylesheet()

    html = traitlets.Unicode().tag(sync=True)
    art = traitlets.Unicode(faces.defs()).tag(sync=True)

    def __init__(self, component: Component, summary: str = "") -> None:
        super().__init__()
        self._session, self._summary = Session(component), summary
        self.html = self._session.html
        self._watcher = NewsWatcher(lambda: self.send("news"))
        self.on_msg(self._receive)

    def __repr__(self) -> str:
        return self._summary

    def set_state(self, sync_data: dict[str, Any]) -> None:
        """Ignore the page's changes: it may send events, but may not overwrite a trait."""

    def _receive(self, _widget: object, message: object, _buffers: object) -> None:
        self._watcher.watch(None)
        if (html := self._session.receive(message).html) is not None:
            self.html = html
        self.send("done")
        self._watcher.watch(self._session.context.run(self._session.component.probe))


class ExerciseWidget(SessionWidget):
    """The widget for one exercise in a notebook, with only the styles that it needs."""

    _css = assets.exercise_stylesheet()


def app_widget() -> SessionWidget:
    """The whole app, as the server's notebook shows it."""
    # A lesson's notebook has no use for the database library that the app loads.
    from thousand.ui.app import App

    return SessionWidget(App(), "Thousand")
