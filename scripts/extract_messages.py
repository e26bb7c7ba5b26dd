"""Collect every string that a user sees into thousand/locale/thousand.pot.

    python scripts/extract_messages.py

Any .po files beside it are brought up to date too.
"""

from __future__ import annotations

import io
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from babel.messages import Catalog, pofile
from babel.messages.extract import extract

from thousand.drawing import skins
from thousand.glossary import shipped_glossary
from thousand.rules.templates import built_ins
from thousand.teaching.notebook_cells import cells_in
from thousand.text import words

ROOT = Path(__file__).resolve().parent.parent
TEMPLATE = ROOT / "thousand" / "locale" / "thousand.pot"

_KEYWORDS: Any = {"_": None, "N_": None, "ngettext": (1, 2), "Phrase": (2,), "Counted": (2, 3)}

Message = str | tuple[str, ...]


def _marked(method: str, source: bytes) -> Iterator[Message]:
    found = extract(method, io.BytesIO(source), _KEYWORDS, options={"silent": "false"})
    return (message for _line, message, _comments, _context in found)


def messages() -> Iterator[tuple[Path, Message]]:
    for pattern, method in (
        ("*.py", "python"),
        ("ui/*/templates/*.html", "jinja2.ext:babel_extract"),
    ):
        for path in sorted((ROOT / "thousand").rglob(pattern), key=Path.as_posix):
            yield from ((path, message) for message in _marked(method, path.read_bytes()))
    for name, template in built_ins().items():
        texts = (template.title, template.summary, template.trust, *template.sources)
        yield from ((ROOT / "templates" / f"{name}.json", text) for text in texts)
    for name, skin in skins.shipped_skins().items():
        yield ROOT / "thousand" / "drawing" / skins.FOLDER.name / f"{name}.json", skin.title
    for path, topic in shipped_glossary().topics.items():
        yield from ((ROOT / "glossary" / path.name, text) for text in topic.texts())
    for path in (
        p for name in ("*", "explore/*") for p in sorted(ROOT.glob(f"lessons/{name}.ipynb"))
    ):
        for cell in cells_in(path):
            if cell.kind == "code":
                yield from ((path, message) for message in _marked("python", cell.source.encode()))
            elif cell.kind == "markdown":
                yield path, cell.source


def catalogue() -> Catalog:
    found = Catalog(
        project="Thousand", header_comment="# The strings of Thousand.", charset="utf-8"
    )
    for path, message in messages():
        if message:
            added = found.add(message, locations=[(path.relative_to(ROOT).as_posix(), 0)])
            added.flags.discard("python-format")
    for word in words.DECLINED:
        for case in words.CASES:
            found.add(word, locations=[("thousand/text/words.py", 0)], context=case)
    return found


def main() -> None:
    template = catalogue()
    with TEMPLATE.open("wb") as file:
        pofile.write_po(file, template, width=100, omit_header=True)
    for path in TEMPLATE.parent.glob("*.po"):
        translation = pofile.read_po(io.BytesIO(path.read_bytes()))
        translation.update(template, update_creation_date=False)
        for message in translation:
            message.flags.discard("python-format")
        with path.open("wb") as file:
            pofile.write_po(file, translation, width=100, no_location=True, ignore_obsolete=True)


if __name__ == "__main__":
    main()
