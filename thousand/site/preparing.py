"""The parts of a build that must run in the site's own Python, under Pyodide in Node.

Each function is given a fresh interpreter, with the library's folder at `/app`.
"""

from __future__ import annotations

import json
import py_compile
import re
import sys
import time
import zipfile
from collections.abc import Iterable
from pathlib import Path
from types import ModuleType

LIBRARY, WORK = Path("/app"), Path("/work")
STANDARD_LIBRARY = Path("/lib/python314.zip")
CHECKED_DEALS = (3,)
WITHOUT_THE_COACH = ("01-the-cards", "02-bidding", "03-the-talon", "04-marriages", "06-scoring")
"""Some lessons whose modules a newcomer should have from the start."""


def _files_of(names: Iterable[str]) -> set[str]:
    modules = [sys.modules[name] for name in names if isinstance(sys.modules[name], ModuleType)]
    return {path for module in modules if (path := vars(module).get("__file__"))}


class _Visitor:
    """Someone who uses the app, so that it imports what it needs."""

    def __init__(self, language: str) -> None:
        from thousand.site.host import BrowserHost

        self._host = BrowserHost(None)
        self._host.receive(json.dumps({"do": "hello", "languages": [language]}))

    def send(self, do: str, value: str = "") -> str:
        """Send an event, wait for what it starts, and return the screen."""
        host = self._host
        moment = "".join(re.findall(r'data-moment="([^"]*)"', host.html)[-1:])
        host.receive(json.dumps({"do": do, "value": value, "moment": moment}))
        while host.work():
            pass
        host.receive(json.dumps({"do": "poll"}))
        host.unstored_image()
        if 'data-role="error"' in host.html and do == "go":
            raise RuntimeError(f"?{value} could not be opened")
        return host.html

    def take_lessons(self, names: Iterable[str]) -> None:
        from thousand.teaching.course import shipped_course

        for name in names:
            self.send("go", f"page=course&lesson={name}&rules=russian")
            for step in shipped_course().lesson(name).steps:
                self.send("hint")
                for answer in step.task.solution():
                    self.send("answer", answer)
                self.send("act", "continue")

    def play_a_deal(self) -> None:
        html = self.send("go", "page=practice&seed=3")
        for _move in range(200):
            if 'data-role="deal-result"' in html:
                break
            if "data-advance" not in html:
                html = [self.send("hint") for _step in range(4)][-1]
            hinted = re.search(r'<button(?=[^>]*tk-hint)[^>]* data-action="([^"]*)"', html)
            html = self.send("act", hinted[1]) if hinted else self.send("advance")
        self.send("review")


def trace_and_compile(at_boot: Iterable[str]) -> None:
    """List the modules that a lesson needs, then those that the coach adds, and compile them.

    All of Thousand is compiled, and the rest stays as source, which is smaller.
    """
    import thousand.site.on_demand  # noqa: F401 - the worker starts with it

    visitor = _Visitor("pl")
    for query in ("page=course", "page=glossary&term=talon", ""):
        visitor.send("go", query)
    for dialog in ("glossary", "languages", "pages", "preferences"):
        visitor.send(dialog)
        visitor.send("uncover", "close")
    visitor.take_lessons(WITHOUT_THE_COACH)
    stages = {"boot": _files_of(at_boot)}
    stages["start"] = _files_of(sys.modules) - stages["boot"]
    visitor.send("go", "page=practice")
    visitor.play_a_deal()
    timed_advice(CHECKED_DEALS)
    stages["coach"] = _files_of(sys.modules) - stages["boot"] - stages["start"]
    (WORK / "trace.json").write_bytes(
        json.dumps({n: sorted(each) for n, each in stages.items()}).encode()
    )
    with zipfile.ZipFile(STANDARD_LIBRARY) as archive:
        archive.extractall(WORK / "stdlib")
    own = {str(path) for path in (LIBRARY / "thousand").rglob("*.py")}
    for name in own.union(*stages.values()):
        source = Path(name.replace(str(STANDARD_LIBRARY), str(WORK / "stdlib")))
        # Alembic reads its scripts as source.
        if source.suffix == ".py" and source.is_file() and "migrations" not in source.parts:
            py_compile.compile(
                str(source),
                f"{source}c",
                name,
                doraise=True,
                optimize=0 if name in own else 2,
                invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
            )
            source.unlink()


def timed_advice(seeds: Iterable[int]) -> list[tuple[str, float, float]]:
    """The best move, its value and the seconds it took, at each choice in these deals."""
    from thousand import Game, Rules, coach
    from thousand.policy import suggest

    found = []
    for seed in seeds:
        game = Game.new(Rules.load("russian"), seed)
        while game.turn is not None:
            view, began = game.view(game.turn), time.perf_counter()
            best = coach.advise(view).options[0]
            if len(view.actions) > 1:
                found.append((str(best.action), best.value, time.perf_counter() - began))
            game = game.play(suggest(view))
        coach.review(game)
    return found


def finish_and_check() -> None:
    """Compile the templates, run every lesson, and write down the coach's advice to be compared."""
    from thousand.teaching.course import served_course
    from thousand.ui.kit.markup import load_templates

    load_templates()
    course = served_course()
    for name in course.openings:
        course.draft(name)
    (WORK / "advice.json").write_bytes(json.dumps(timed_advice(CHECKED_DEALS)).encode())
