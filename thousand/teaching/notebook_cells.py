"""The cells of a notebook's file, and whether they need Jupyter to be run."""

from __future__ import annotations

import ast
import hashlib
import re
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from thousand.parsing.files import MEGABYTE, read_json
from thousand.parsing.validation import MOST_ENTRIES, TOO_MANY_ENTRIES
from thousand.text.phrases import Phrase, Problem

MOST_LESSON_BYTES = 50 * MEGABYTE
"""The size of the largest lesson file. A notebook may be saved with its pictures."""
COPY_MARK = "thousand_copy"
"""The key in a notebook's metadata under which `thousand lab` leaves the digest of its cells."""

NOT_A_NOTEBOOK = Phrase("not-a-notebook", "this is not a Jupyter notebook")

FORMULA = re.compile(r"\$\$.+?\$\$|\$[^\s$\d][^$\n]*\$|\$\d[^$\n]*[^\s$]\$|\\begin\{", re.DOTALL)
_PICTURE_OR_HTML = re.compile(r"!\[|<[a-zA-Z/!]")
_LIGHT_MODULES = {
    *("thousand", "collections", "fractions", "functools", "itertools", "json", "math"),
    *("pathlib", "random", "statistics"),
}
_JUPYTERS_NAMES = {
    *("display", "get_ipython", "help", "print"),
    *("compare", "plots", "score_sheet", "simulate"),
}


class NotebookCell(NamedTuple):
    """One cell of a notebook. Its `kind` is Jupyter's cell type."""

    id: str
    kind: str
    source: str


def cells_in(path: Path) -> list[NotebookCell]:
    cells = read_json(path, MOST_LESSON_BYTES).get("cells")
    if isinstance(cells, list) and len(cells) > MOST_ENTRIES:
        raise Problem(TOO_MANY_ENTRIES(name="cells", most=MOST_ENTRIES))
    try:
        return [
            NotebookCell(str(c.get("id", n))[:64], c["cell_type"], "".join(c["source"]).strip())
            for n, c in enumerate(cells, 1)  # type: ignore[arg-type]
        ]
    except (TypeError, KeyError, AttributeError):
        raise Problem(NOT_A_NOTEBOOK()) from None


def digest_of(cells: Sequence[NotebookCell]) -> str:
    return hashlib.sha256("\0".join(cell.source for cell in cells).encode()).hexdigest()


def is_untouched_copy(path: Path) -> bool:
    """Whether `thousand lab` wrote this notebook, and nobody has changed a cell of it since."""
    try:
        mark = read_json(path, MOST_LESSON_BYTES)["metadata"][COPY_MARK]
        return bool(mark == digest_of([cell for cell in cells_in(path) if cell.source]))
    except (Problem, KeyError, TypeError):
        return False


def is_plain_text(markdown: str) -> bool:
    """Whether some Markdown has no picture, HTML or formula."""
    return not (_PICTURE_OR_HTML.search(markdown) or FORMULA.search(markdown))


def split_title(markdown: str) -> tuple[str, str]:
    """A lesson's first cell as its title and summary, and the lines that are more than text."""
    title, *lines = markdown.split("\n")
    at = next((n for n, line in enumerate(lines) if not is_plain_text(line)), None)
    if at is None:
        return markdown, ""
    return "\n".join([title, *lines[:at]]).strip(), "\n".join(lines[at:])


def is_plain(cells: Sequence[NotebookCell]) -> bool:
    """Whether the cells look like ones that show only text and exercises, and load little."""
    texts = all(is_plain_text(cell.source) for cell in cells if cell.kind == "markdown")
    return texts and all(_is_plain_code(cell.source) for cell in cells if cell.kind == "code")


@lru_cache(maxsize=1024)
def _is_plain_code(source: str) -> bool:
    try:
        nodes = list(ast.walk(ast.parse(source)))
    except (SyntaxError, ValueError):
        return False  # It may have one of IPython's magics.
    modules = [node.module or "" for node in nodes if isinstance(node, ast.ImportFrom)]
    modules += [each.name for node in nodes if isinstance(node, ast.Import) for each in node.names]
    names = {getattr(node, field, None) for node in nodes for field in ("id", "attr", "name")}
    names.update(part for module in modules for part in module.split("."))
    is_light = all(module.partition(".")[0] in _LIGHT_MODULES for module in modules)
    return is_light and not names & _JUPYTERS_NAMES
