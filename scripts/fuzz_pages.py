"""Send junk to every screen of the gallery: stale and malformed messages, and mangled links.

A finding is an error that is logged, a message that takes too long, stored data that no longer
opens, a link of the app's own that is misread, or a locked database that goes unreported.
`--seed N --screens NAME` repeats one.
"""

from __future__ import annotations

import argparse
import base64
import faulthandler
import logging
import random
import re
import sqlite3
import sys
import tempfile
import time
import traceback
from collections.abc import Iterator
from contextlib import closing
from itertools import count, islice
from pathlib import Path
from typing import Any
from unittest.mock import patch
from urllib.parse import parse_qsl, quote, urlencode

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from tests.support import gallery
from tests.support.screen import Screen
from thousand.storage import database, faults, games
from thousand.text import words
from thousand.text.phrases import Phrase, Problem
from thousand.ui.app import ROUTES
from thousand.ui.page.link_checks import check_link
from thousand.ui.page.link_parsing import parse_link

ROOT = Path(__file__).resolve().parents[1]
SLOW_SECONDS, HUNG_SECONDS = 8, 120
JUNK = (
    *("", " ", "0", "1", "2", "3", "4", "-1", "99", "1.5", "1e9", "nan", "inf", "9" * 30),
    *("9" * 3900, "x" * 3900, "[" * 3900, "²", "٣", "１", "①", "\0", "a\0b", "\ud800", "İß", "🂡"),
    *("None", "true", "{}", "[]", "{0}", "%s", "%", "../..", "<b>", "'\"", "=", ",", ".", "\n"),
    *("__class__", "close", "open", "continue", "pass", "play AH", "bid 105", "1 1", "0=0"),
)
FILES = (b"", b"{}", b"[]", b"null", b"\xff\xfe\0", b"a,b\n1,2", b'{"format": 1}')
PING = {"do": "ping", "value": ""}
STORED = ("", *(f"page={name}" for name in ROUTES), "page=course&check=1", "page=class&home=1")
HANDLERS = sorted(
    {
        name
        for path in (ROOT / "thousand" / "ui").rglob("*.py")
        for name in re.findall(r"^    (?:def )?on_(\w+)", path.read_text(encoding="utf-8"), re.M)
    }
)


class ErrorLog(logging.Handler):
    """A logging handler that collects each error with the end of its traceback."""

    def __init__(self) -> None:
        super().__init__()
        self.errors: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        lines = traceback.format_exception(*record.exc_info) if record.exc_info else []
        own = [line for line in lines if str(ROOT / "thousand") in line]
        self.errors.append("".join([*own[-2:], *lines[-1:]])[:900] or record.getMessage())


class Fuzzer:
    """A source of junk messages and links for one screen, which reports what they break."""

    def __init__(self, screen: Screen, folder: Path, rng: random.Random) -> None:
        self.screen, self.folder, self.rng = screen, folder, rng
        self.start = self.address()
        self.seen: list[dict[str, str]] = []
        """What each control that has been on the screen would send."""

    def address(self) -> str:
        return "".join(self.screen.values("[data-address]", "data-address"))

    def mangled(self, text: str) -> str:
        rng, parts = self.rng, re.split(r"([ =,._~:|])", text)
        at, junk = rng.randrange(len(text) + 1), rng.choice(JUNK)
        parts[rng.randrange(len(parts))] = junk
        variants = (
            junk,
            junk,
            "".join(parts),
            "".join(parts),
            text[:at],
            text.swapcase(),
            text * 2,
        )
        return rng.choice(
            (*variants, text + junk, text[:at] + rng.choice("Az09_") + text[at + 1 :])
        )

    def controls(self) -> list[dict[str, str]]:
        found = []
        for control in self.screen.page.select("main [data-do], dialog [data-do], [data-action]"):
            action, around = (
                control.get("data-action"),
                control.find_parent(**{"data-moment": True}),
            )
            event = {
                "do": "act" if action else control["data-do"],
                "value": action or control.get("data-value", ""),
                "moment": around["data-moment"] if around else "",
            }
            found.append({name: str(value) for name, value in event.items()})
        fields = self.screen.values("[data-tell]", "data-tell")
        return [*found, *({"do": "field", "value": f"{name}=10"} for name in fields)]

    def handlers(self) -> list[str]:
        """The names of the open page's handlers, whether or not it shows a control for them."""
        names, component = [], self.screen.session.component.inner()
        while component:
            names += [name for name in HANDLERS if hasattr(component, f"on_{name}")]
            component = component.inner()
        return names or HANDLERS

    def message(self) -> dict[str, Any]:
        rng, shown = self.rng, self.controls() or [{"do": "uncover", "value": ""}]
        self.seen += rng.sample(shown, min(len(shown), 5))
        kind, moments = rng.random(), self.screen.values("[data-moment]", "data-moment")
        if kind < 0.03:
            return {"do": "go", "value": self.start}
        if kind < 0.2:
            return rng.choice(shown)
        event = dict(rng.choice(shown if kind < 0.5 else self.seen))
        if kind > 0.6:
            event["do"] = rng.choice(self.handlers() if kind < 0.93 else [*HANDLERS, "ping"])
        if rng.random() < 0.8:
            event["value"] = self.mangled(event["value"])
        if moments and rng.random() < 0.9:
            event["moment"] = rng.choice(moments)
        if rng.random() < 0.1:
            event["file"] = rng.choice([*(base64.b64encode(f).decode() for f in FILES), "é", "="])
        return event

    def link(self) -> dict[str, Any]:
        rng = self.rng
        links = [self.start, self.address(), *self.screen.values("main a[data-go]", "href")[:3]]
        query = dict(parse_qsl(rng.choice(links).removeprefix("?")))
        route = ROUTES.get(query.get("page", ""))
        name = rng.choice([*query, *(route.parameters if route else ()), "lang"])
        query[name] = self.mangled(query.get(name, ""))
        text = urlencode(query, errors="surrogatepass")
        variants = (text.replace("&", "&amp;"), quote(text), f"{text}&{text}", self.mangled(text))
        return {"do": "go", "value": rng.choice((*variants, *[text] * 8))[:4000]}

    def reopening_messages(self) -> Iterator[dict[str, Any]]:
        """The messages that open whatever is stored."""
        for address in STORED:
            yield {"do": "go", "value": address}
            for link in self.screen.values("main a[data-go]", "href"):
                if re.search(r"(game|sheet|class)=|rules=own", link):
                    yield {"do": "go", "value": link}

    def findings(self, messages: int, links: int, log: ErrorLog) -> Iterator[tuple[str, object]]:
        for step in range(messages + links):
            if step < messages:
                yield from self._misread_links()
            if step < messages and self.rng.random() < 0.25:
                yield from self._send_while_locked(self.rng.choice(self.controls() or [PING]), log)
            yield from self._send(self.message() if step < messages else self.link(), log)
        for event in self.reopening_messages():
            yield from self._send(event, log)
            if "is damaged" in self.screen.text() or self._shows(faults.DAMAGED, games.DAMAGED):
                yield "Stored data no longer opens", event

    def _shows(self, *phrases: Phrase) -> bool:
        """Whether the screen shows any of the phrases, in the language the junk has chosen."""
        pieces = (re.split(r"\{.*?\}", words.translate(each.text)) for each in phrases)
        longest = (" ".join(max(each, key=len).split()) for each in pieces)
        return any(each in self.screen.text() for each in longest)

    def _misread_links(self) -> Iterator[tuple[str, object]]:
        if self.screen.has("[data-role=error]"):
            return
        for link in {*self.screen.values("a[data-go]", "href"), self.address()}:
            try:
                check_link(read := parse_link(link, ROUTES), ROUTES)
            except Problem as problem:
                yield f"A link is refused: {problem.reason}", link
            for name, _value in set(parse_qsl(link.removeprefix("?"))).difference(read):
                if name not in ("q", "lesson"):  # These two keep whatever junk was sent.
                    yield f"“{name}” is misread", link

    def _send_while_locked(
        self, event: dict[str, Any], log: ErrorLog
    ) -> Iterator[tuple[str, object]]:
        with (
            closing(sqlite3.connect(self.folder / "thousand.sqlite3")) as other,
            patch.object(database, "fault_from", wraps=faults.fault_from) as failure,
        ):
            other.execute("BEGIN IMMEDIATE")
            yield from self._send(event, log)
        if failure.called and not self._shows(faults.LOCKED):
            yield f"“{event['do']}” hides a locked database", (self.address(), event)

    def _send(self, event: dict[str, Any], log: ErrorLog) -> Iterator[tuple[str, object]]:
        began, sent = time.process_time(), (self.address(), event)
        faulthandler.dump_traceback_later(HUNG_SECONDS, exit=True)
        try:
            self.screen.send(event)
            self.screen.html.encode()
        except Exception:
            logging.getLogger("thousand").exception("The widget failed")
        faulthandler.cancel_dump_traceback_later()
        if time.process_time() - began > SLOW_SECONDS:
            yield f"“{event['do']}” is slow", sent
        while log.errors:
            yield log.errors.pop(), sent


def screens(entry: str) -> Iterator[tuple[str, Screen, Path]]:
    """Each screen of a gallery entry, with its name and data folder.

    Each comes from a tour of its own, since a tour cannot go on from a fuzzed screen.
    """
    for index in count():
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            tour = gallery.screens(entry, Path(folder))
            if (found := next(islice(tour, index, None), None)) is None:
                return
            yield found[0], found[1], Path(folder)
        if entry in gallery.ADDRESSES:
            return


def main() -> int:
    entries = [*gallery.ADDRESSES, *gallery.TOURS]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--messages", type=int, default=200, help="how many for each screen")
    parser.add_argument("--links", type=int, default=50, help="how many for each screen")
    parser.add_argument("--screens", nargs="+", choices=entries, default=entries, metavar="NAME")
    options = parser.parse_args()

    database.BUSY_TIMEOUT_MS = 100
    log, found, visited = ErrorLog(), set(), 0
    logging.getLogger("thousand").handlers = [log]
    for entry in options.screens:
        for name, screen, folder in screens(entry):
            visited += 1
            fuzzer = Fuzzer(screen, folder, random.Random(f"{options.seed} {name}"))
            for finding, sent in fuzzer.findings(options.messages, options.links, log):
                if (kind := finding.rsplit("Error", 1)[0]) not in found:
                    found.add(kind)
                    print(f"{entry}, {name}: {ascii(sent)[:500]}\n{finding!a}\n", flush=True)
            print(f"Tried {name}", file=sys.stderr)
    print(f"{visited} screens, {len(found)} findings")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
