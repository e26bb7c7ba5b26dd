"""Building the site, step by step, and putting its files in a folder."""

from __future__ import annotations

import json
import os
import tempfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from thousand.classroom.visitor_origin import USER_VARIABLE
from thousand.site import downloads, library, node, preparing
from thousand.site.files import SERVICE_WORKER, site_files
from thousand.site.pages import INDEX, site_pages
from thousand.storage.database import URL_VARIABLE
from thousand.teaching.course import LESSONS_VARIABLE, check_folder
from thousand.teaching.saved_runs import RUNS_VARIABLE
from thousand.text.phrases import N_, Phrase, Problem, Reason
from thousand.variants.rule_set import RuleSet
from thousand.variants.rule_set_library import CLUB_RULES_VARIABLE

LISTING = "site.json"
"""The file that lists a build's files, so that the next build may replace just those."""

STEPS = (
    N_("Fetching Python for the browser"),
    N_("Compiling the coach"),
    N_("Compiling the app"),
    N_("Checking it in the browser's Python"),
    N_("Drawing the first screens"),
    N_("Writing the files"),
)

NOT_EMPTY = Phrase("site-not-empty", "this is neither an empty folder nor an earlier build")
CANNOT_WRITE = Phrase("site-cannot-write", "the site cannot be written there ({cause})")
OTHER_ADVICE = Phrase(
    "site-other-advice",
    "Compiled for the browser, the coach does not give the same advice.",
)


def build_site(
    folder: Path,
    lessons: Path | None = None,
    rules: RuleSet | None = None,
    announce: Callable[[int], None] = lambda step: None,
) -> list[Reason]:
    """Build the site into a folder, and return what it cannot show of the lessons.

    `announce` gets the index of each of `STEPS` in turn.
    """
    earlier, omissions = _earlier_files(folder), check_folder(lessons) if lessons else []
    club = {CLUB_RULES_VARIABLE: rules.shared_key} if rules else {}
    folders = {LESSONS_VARIABLE: library.CLUB_LESSONS, RUNS_VARIABLE: library.CLUB_RUNS}
    in_browser = club | {name: f"/app/{inside}" for name, inside in folders.items() if lessons}
    here = club | ({LESSONS_VARIABLE: str(lessons.resolve())} if lessons else {})
    with tempfile.TemporaryDirectory() as name, _only_with(here):
        work = Path(name)
        prepare_library(work, lessons, in_browser, announce)
        announce(4)
        pages = site_pages(work / "data")
        announce(5)
        files = site_files(work, pages, in_browser)
    files["licences.txt"] = library.licences(downloads.wheels()).encode()
    try:
        _publish(folder, files, earlier)
    except OSError as error:
        raise Problem(CANNOT_WRITE(cause=error.strerror)).at(folder) from None
    return omissions


def prepare_library(
    work: Path,
    lessons: Path | None,
    environment: Mapping[str, str],
    announce: Callable[[int], None],
) -> None:
    """Fill a work folder with Pyodide and the compiled library, and check that they work."""
    announce(0)
    node.unpack_runtime(work / "runtime")
    wheels = downloads.wheels()
    announce(1)
    library.lay_out(work / "library", wheels, lessons)
    # Code is a tenth smaller without the column of each instruction.
    lean = {**environment, "PYTHONNODEBUGRANGES": "1"}
    for step, call in enumerate(("trace_and_compile(at_boot)", "finish_and_check()"), 2):
        announce(step)
        node.run_python(work, f"import {preparing.__name__} as p; p.{call}", lean)
    there = json.loads((work / "advice.json").read_bytes())
    here = preparing.timed_advice(preparing.CHECKED_DEALS)
    if any(abs(first[1] - second[1]) > 1 for first, second in zip(there, here, strict=True)):
        raise Problem(OTHER_ADVICE())


@contextmanager
def _only_with(variables: Mapping[str, str]) -> Iterator[None]:
    """Set these in the environment, and unset a server's: its database must not be published."""
    before = dict(os.environ)
    for name in (URL_VARIABLE, USER_VARIABLE, LESSONS_VARIABLE, CLUB_RULES_VARIABLE):
        os.environ.pop(name, None)
    os.environ.update(variables)
    try:
        yield
    finally:
        os.environ.clear()
        os.environ.update(before)


def _earlier_files(folder: Path) -> set[Path]:
    """The files of the build that is in a folder. Any other folder must have no visible file."""
    try:
        listed = set(json.loads((folder / LISTING).read_bytes())["files"])
    except (OSError, ValueError, KeyError, TypeError):
        if folder.is_file() or any(folder.glob("[!.]*")):
            raise Problem(NOT_EMPTY()).at(folder) from None
        return set()
    return {path for path in folder.rglob("*") if path.relative_to(folder).as_posix() in listed}


def _publish(folder: Path, files: Mapping[str, bytes], earlier: set[Path]) -> None:
    """Write the files, with those that lead to the others last, and then remove the old ones."""
    folder.mkdir(parents=True, exist_ok=True)
    old = [path.relative_to(folder).as_posix() for path in earlier]
    (folder / LISTING).write_text(json.dumps({"files": sorted({*files, *old})}), encoding="utf-8")
    for name in sorted(files, key=lambda name: (name == SERVICE_WORKER, name == INDEX)):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(files[name])
    for path in earlier - {folder / name for name in files}:
        path.unlink()
    (folder / LISTING).write_text(json.dumps({"files": sorted(files)}), encoding="utf-8")
