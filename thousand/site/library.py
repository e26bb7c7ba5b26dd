"""Laying out all that the site's Python can import, in one folder."""

from __future__ import annotations

import json
import re
import shutil
import tempfile
import zipfile
from collections.abc import Iterable, Iterator
from importlib.util import find_spec
from pathlib import Path

from thousand.parsing.files import PACKAGE, read_json, shipped
from thousand.rules.model import built_in
from thousand.site.host import EMPTY_DATABASE
from thousand.site.kernel import kernel_files
from thousand.storage.database import Database
from thousand.teaching import saved_runs
from thousand.teaching.course_rules import COURSES
from thousand.teaching.notebook_cells import MOST_LESSON_BYTES, cells_in
from thousand.teaching.notebooks import read_lesson
from thousand.text import catalogues, words
from thousand.text.phrases import Problem
from thousand.variants.rule_set_library import club_rules

CLUB_LESSONS, CLUB_RUNS = "thousand/data/club-lessons", "thousand/data/club-runs"
FONTS = "matplotlib/mpl-data/fonts/ttf"

_UNUSED_IN_WHEELS = re.compile(
    r"/tests/|^numpy/(f2py|_core/include|_core/lib|_pyinstaller)/|^reportlab/fonts/"
    r"|\.(pyi|pxd|pyx|typed|c|h|a)$|linux-gnu\.so$|\.dist-info/(?!METADATA)"
)
_UNUSED_IN_THE_PACKAGE = re.compile(
    r"^(cli|server|jupyter|data|locale)/|^site/(?!__init__|host|on_demand|preparing)|^ui/(\w+/static|loading)/"
    r"|^(__main__|plots|solver/cache|solver/warmup|ui/notebook|ui/widget)\.py|__pycache__"
)
_PYODIDE = (
    b"Mozilla Public License 2.0. Source: https://github.com/pyodide/pyodide\n"
    b"It holds CPython, under the licence at https://docs.python.org/3/license.html"
)
_LOCALE_DATA = re.compile(r"babel/locale-data/(\w+)\.dat")
_LICENCE = re.compile(r"\.dist-info/(.*/)?(licen[cs]e|copying)[^/]*$", re.IGNORECASE)


def lay_out(folder: Path, wheels: Iterable[Path], lessons: Path | None) -> None:
    for wheel in wheels:
        with zipfile.ZipFile(wheel) as archive:
            archive.extractall(folder, [name for name in archive.namelist() if _is_used(name)])
    for path in PACKAGE.rglob("*"):
        inside = path.relative_to(PACKAGE).as_posix()
        if path.is_file() and not _UNUSED_IN_THE_PACKAGE.search(inside):
            _write(folder, f"thousand/{inside}", path.read_bytes())
    for name in ("glossary", "lessons", "templates"):
        _copy_data(shipped(name), folder / "thousand" / "data" / name)
    if lessons:
        _copy_data(lessons, folder / CLUB_LESSONS)
        for name, run in _runs_of(lessons):
            _write(folder, f"{CLUB_RUNS}/{name}", run.read_bytes())
    made = {**kernel_files(), **_catalogues(), **_for_pdfs(), **_empty_database()}
    for name, content in made.items():
        _write(folder, name, content)


def licences(wheels: Iterable[Path]) -> str:
    """The licences of the packages and the fonts that the site passes on."""
    texts = {"DejaVu Sans": (_fonts() / "LICENSE_DEJAVU").read_bytes(), "Pyodide": _PYODIDE}
    for wheel in wheels:
        with zipfile.ZipFile(wheel) as archive:
            texts |= {
                name: archive.read(name) for name in filter(_LICENCE.search, archive.namelist())
            }
    parts = (f"==== {name} ====\n\n{text.decode(errors='replace')}" for name, text in texts.items())
    return "\n\n".join(sorted(parts))


def _is_used(name: str) -> bool:
    if locale := _LOCALE_DATA.fullmatch(name):
        return locale[1] in ("root", *words.languages())
    return not _UNUSED_IN_WHEELS.search(name)


def _write(folder: Path, name: str, content: bytes) -> None:
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / name).write_bytes(content)


def _copy_data(source: Path, target: Path) -> None:
    """Copy a folder's notebooks and JSON files. Whatever else lies there is not published."""
    target.mkdir(parents=True)
    for path in source.glob("[!.]*.json"):
        shutil.copyfile(path, target / path.name)
    for path in source.glob("[!.]*.ipynb"):
        # Its saved outputs and attached pictures would only make the download larger.
        cells = [{"id": c.id, "cell_type": c.kind, "source": c.source} for c in cells_in(path)]
        metadata = read_json(path, MOST_LESSON_BYTES).get("metadata", {})
        _write(target, path.name, json.dumps({"cells": cells, "metadata": metadata}).encode())


def _runs_of(lessons: Path) -> Iterator[tuple[str, Path]]:
    """The runs of the lessons that need Jupyter, under each course's rules and the club's."""
    club = club_rules()
    for rules in (*map(built_in, COURSES), *([club.rules] if club else [])):
        for path in lessons.glob("[!.]*.ipynb"):
            try:
                read_lesson(path, rules)
            except Problem as problem:
                raise problem.at(path) from None
            if saved_runs.exists(path, cells := cells_in(path), rules):
                name = saved_runs.file_name(path, cells, rules, for_site=True)
                yield name, saved_runs.file_of(path, cells, rules)


def _catalogues() -> dict[str, bytes]:
    files = {}
    for path in words.LOCALE.glob("*.po"):
        files[f"thousand/locale/{path.name}"] = b""
        files[f"thousand/locale/{path.stem}.mo"] = catalogues.compiled_form(path)
    return files


def _fonts() -> Path:
    spec = find_spec("matplotlib")
    assert spec and spec.origin
    return Path(spec.origin).parents[1] / FONTS


def _for_pdfs() -> dict[str, bytes]:
    """The fonts, and empty modules for two packages that have no wheel for the browser.

    The fonts are looked for in matplotlib's folder. ReportLab imports Pillow, but needs it only
    for bitmaps, which no PDF here has.
    """
    names = ("DejaVuSans.ttf", "DejaVuSans-Bold.ttf")
    empty = dict.fromkeys(("matplotlib/__init__.py", "PIL/__init__.py", "PIL/Image.py"), b"")
    return empty | {f"{FONTS}/{name}": (_fonts() / name).read_bytes() for name in names}


def _empty_database() -> dict[str, bytes]:
    """A database with its tables made, so that a first visit need not run the migrations."""
    with tempfile.TemporaryDirectory() as name:
        database = Database(Path(name))
        database.close()
        return {f"thousand/site/{EMPTY_DATABASE.name}": database.path.read_bytes()}
