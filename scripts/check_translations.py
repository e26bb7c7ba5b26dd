"""List what is missing or wrong in the translations.

    python scripts/check_translations.py [LANGUAGE...]

It checks what a program can: that each entry is there, and keeps the gaps, cards, numbers, links
and Markdown shape of the English.
"""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator
from string import Formatter

from babel.messages import Catalog, Message, pofile

from thousand.text import words

_CARD = re.compile(r"(?:10|[9JQKA])[♥♦♣♠]|`[JQKA]`")
_NUMBER = re.compile(r"\d\d+")
_LINK = re.compile(r"\]\(([^)]*)\)")
_BLOCK = re.compile(r"^(?:#+ |> |- |\|)", re.MULTILINE)


def read(name: str) -> Catalog:
    with (words.LOCALE / name).open("rb") as file:
        return pofile.read_po(file)


def _gaps(text: str) -> set[tuple[str, str]]:
    """Each gap with its format. A translator may add a grammatical case to any of them."""
    fields = [
        (name, spec or "") for _, name, spec, _ in Formatter().parse(text) if name is not None
    ]
    return {(name, "" if spec in words.CASES else spec) for name, spec in fields}


def _differences(english: str, text: str) -> Iterator[str]:
    try:
        if _gaps(text) != _gaps(english):
            yield "its gaps differ"
    except ValueError:
        yield "its braces do not match"
    for what, pattern in (("cards", _CARD), ("numbers", _NUMBER), ("links", _LINK)):
        if set(pattern.findall(text)) != set(pattern.findall(english)):
            yield f"its {what} differ"
    if _BLOCK.findall(text) != _BLOCK.findall(english):
        yield "its headings, lists or tables differ"


def faults(message: Message, plurals: int) -> list[str]:
    texts = list(message.string or ()) if message.pluralizable else [str(message.string or "")]
    if not all(texts) or len(texts) != (plurals if message.pluralizable else 1):
        return ["it is not translated"]
    if message.fuzzy:
        return ["the English has changed since it was translated"]
    english = message.id[1] if message.pluralizable else str(message.id)
    return sorted({fault for text in texts for fault in _differences(english, text)})


def report(language: str) -> list[str]:
    template, translation = read("thousand.pot"), read(f"{language}.po")
    wanted = {(message.context, message.id) for message in template if message.id}
    found = {(message.context, message.id): message for message in translation if message.id}
    lines = [f"{key[1]!r}: it is missing" for key in wanted - found.keys()]
    lines += [f"{key[1]!r}: it is no longer used" for key in found.keys() - wanted]
    for message in found.values():
        lines += [f"{message.id!r}: {fault}" for fault in faults(message, translation.num_plurals)]
    return sorted(lines)


def main(languages: list[str]) -> int:
    lines = [f"{code}: {line}" for code in languages for line in report(code)]
    print("\n".join(lines) or "Nothing is missing or wrong.")
    return bool(lines)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] or words.languages()[1:]))
