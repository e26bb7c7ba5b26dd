"""The app without a browser: it sends a session what a page would, and reads the HTML."""

import base64
import time

from bs4 import BeautifulSoup
from selectolax.lexbor import LexborHTMLParser

from benchmarks.client import moment_around
from thousand.text import words
from thousand.ui.app import App
from thousand.ui.kit.session import Session

TOKEN = "0123456789abcdef" * 2


class Screen:
    def __init__(self, component, runner=None):
        self.session = Session(component, runner)
        self._parsed = self._skimmed = (None, None)

    @property
    def html(self):
        return self.session.html

    @property
    def page(self):
        """As Beautiful Soup, which is slow to make. `has`, `text` and `values` do without it."""
        if self._parsed[0] != self.html:
            self._parsed = self.html, BeautifulSoup(self.html, "html.parser")
        return self._parsed[1]

    @property
    def _tree(self):
        """Far quicker than `page`. It misses matches if `:is()` is not a selector's last part."""
        if self._skimmed[0] != self.html:
            self._skimmed = self.html, LexborHTMLParser(self.html)
        return self._skimmed[1]

    def send(self, content):
        self.session.receive(content)

    def use_language(self, code):
        """Behind the app's back, and with no redrawing."""
        self.session.context.run(words.use_language, code)

    def event_for(self, selector, value=None):
        control = self._tree.css_first(selector)
        assert control is not None, f"no {selector} in: {self.text()}"
        action = control.attrs.sget("data-action")
        return {
            "do": "act" if action else control.attrs.sget("data-do", "advance"),
            "value": action or value or control.attrs.sget("data-value", ""),
            "moment": moment_around(control.parent),
        }

    def press(self, selector, value=None, *, wait=True):
        self.send(self.event_for(selector, value))
        if wait:
            self.settle()

    def settle(self):
        """Poll, as the page does, until nothing is being thought about."""
        deadline = time.monotonic() + 240
        while self.has("[data-poll]") and not self.has("[data-role=error]"):
            assert time.monotonic() < deadline, "it is still thinking"
            self.send({"do": "poll"})

    def act(self, action):
        self.press(f"[data-action='{action}']")

    def insist(self, action):
        """Make a move, whatever the coach thinks of it."""
        self.act(action)
        if self.has("[data-role=warning]"):
            self.act("continue")

    def whole_hint(self):
        for _step in range(4):
            self.press("[data-do=hint]")

    def let_bots_move(self):
        while self.has("[data-advance]"):
            self.press("[data-advance]")
            assert not self.has("[data-role=error]"), self.text("[data-role=error]")

    def downloaded(self):
        (address,) = self.values("a[data-download]", "href")
        return base64.b64decode(address.partition(",")[2])

    def has(self, selector):
        return self._tree.css_first(selector) is not None

    def text(self, selector=".tk-frame"):
        text = self._tree.css_first(selector).text().replace("\ufe0e", "")
        return " ".join(text.split())

    def values(self, selector, attribute):
        return [element.attrs[attribute] or "" for element in self._tree.css(selector)]


def visit(folder, query="", token=TOKEN, languages=(), runner=None):
    screen = Screen(App(folder), runner)
    screen.send({"do": "hello", "value": query, "learner": token, "languages": list(languages)})
    return screen
