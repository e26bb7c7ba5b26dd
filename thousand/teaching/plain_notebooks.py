"""Copies of the shipped lessons for a teacher to edit: one language, one table, no conditions."""

from __future__ import annotations

import hashlib
import json
import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from thousand.parsing.files import shipped
from thousand.rules import Rules
from thousand.rules.model import built_in, to_template
from thousand.rules.templates import built_ins
from thousand.teaching.course import shipped_course
from thousand.teaching.drills.generating import for_an_ordinary_deal
from thousand.teaching.figures import Figure
from thousand.teaching.notebook_cells import COPY_MARK, NotebookCell, digest_of
from thousand.teaching.notebooks import Lesson
from thousand.teaching.source_code import source_of
from thousand.text import words

STARTER, EXPLORE = "starter/my-lesson.ipynb", "explore"
INDEX = f"{EXPLORE}/index.ipynb"

_KERNEL = {"display_name": "Python 3", "language": "python", "name": "python3"}
_NAME_CALLED = re.compile(r"(?:^|[\s(\[])([A-Z]\w+)\(")


def copy_course(folder: Path, rules: Rules, language: str) -> list[str]:
    """Write a course, the starter and the notebooks to explore, and name the files it keeps.

    No file is overwritten. One that is already just as it would be written is not named.
    """
    course, ordinary = shipped_course(rules), for_an_ordinary_deal(rules)
    files = {Path(STARTER).name: (shipped("lessons") / STARTER).read_text(encoding="utf-8")}
    source = rules.name
    if source not in built_ins() or ordinary != built_in(source):
        template = _as_json(to_template(ordinary))
        source = f"rules-{hashlib.sha256(template.encode()).hexdigest()[:8]}.json"
        files[source] = template
    with words.using_language(language), words.letters_as_written():
        for lesson in map(course.lesson, course.openings):
            if lesson.steps:
                files[f"{lesson.id}.ipynb"] = _as_json(_notebook(lesson, ordinary, source))
        for path in sorted((shipped("lessons") / EXPLORE).glob("*.ipynb")):
            files[f"{EXPLORE}/{path.name}"] = _as_json(_translated(path))
    (folder / EXPLORE).mkdir(parents=True, exist_ok=True)
    kept = []
    for name, text in files.items():
        if not os.path.lexists(path := folder / name):
            path.write_bytes(text.encode())
        elif not path.is_file() or path.read_bytes() != text.encode():
            kept.append(name)
    return kept


def _as_json(content: dict[str, Any]) -> str:
    return json.dumps(content, indent=1, ensure_ascii=False) + "\n"


def _translated(path: Path) -> dict[str, Any]:
    """A notebook to explore, with its Markdown and its kernel in the reader's language."""
    notebook: dict[str, Any] = json.loads(path.read_bytes())
    for cell in notebook["cells"]:
        source = "".join(cell["source"])
        if cell["cell_type"] == "markdown":
            source = words.translate(source)
        source = source.replace('use_language("en")', f'use_language("{words.language()}")')
        cell["source"] = source.splitlines(keepends=True)
    return notebook


def _notebook(lesson: Lesson, rules: Rules, source: str) -> dict[str, Any]:
    """A notebook's content. `source` is how its code is to name the rules."""
    body: list[NotebookCell] = []
    for step in lesson.steps:
        body += _cells(f"{step.id}-text", step.prose, rules)
        body.append(NotebookCell(step.id, "code", source_of(step.task, rules)))
    body += _cells("closing", lesson.closing, rules)
    code = "\n".join(cell.source for cell in body if cell.kind == "code")
    names = "".join(f"    {name},\n" for name in sorted(set(_NAME_CALLED.findall(code))))
    setup = (
        "from thousand import use_language\n"
        f"from thousand.lesson import (\n{names}    use_rules,\n)"
        f'\n\nuse_language("{words.language()}")\nrules = use_rules("{source}")'
    )
    title = NotebookCell("title", "markdown", words.translate(lesson.opening))
    cells = [title, NotebookCell("imports", "code", setup), *body]
    return {
        "cells": [_cell_content(cell) for cell in cells],
        "metadata": {"kernelspec": _KERNEL, COPY_MARK: digest_of(cells)},
        "nbformat": 4,
        "nbformat_minor": 5,
    }


def _cells(name: str, prose: Iterable[str | Figure], rules: Rules) -> list[NotebookCell]:
    """A code cell for each figure, and a Markdown cell for the texts between them."""
    cells: list[NotebookCell] = []
    for piece in prose:
        cell_id = f"{name}-{len(cells) + 1}" if cells else name
        if isinstance(piece, Figure):
            cells.append(NotebookCell(cell_id, "code", source_of(piece, rules)))
        elif cells and cells[-1].kind == "markdown":
            joined = f"{cells[-1].source}\n\n{words.translate(piece)}"
            cells[-1] = cells[-1]._replace(source=joined)
        else:
            cells.append(NotebookCell(cell_id, "markdown", words.translate(piece)))
    return cells


def _cell_content(cell: NotebookCell) -> dict[str, Any]:
    content: dict[str, Any] = {"cell_type": cell.kind, "id": cell.id, "metadata": {}}
    if cell.kind == "code":
        content |= {"execution_count": None, "outputs": []}
    return content | {"source": cell.source.splitlines(keepends=True)}
