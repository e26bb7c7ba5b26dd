"""Reading a folder of glossary files, one for each topic."""

from __future__ import annotations

from functools import cache
from pathlib import Path

from thousand.glossary.model import Term, Topic
from thousand.parsing.files import shipped
from thousand.parsing.validation import read_model, suggesting
from thousand.text.phrases import Phrase, Problem

FORMAT = 1

REPEATED_TERM = Phrase("repeated-term", "the term “{name}” is defined twice")
NO_SUCH_TERM = Phrase("no-such-term", "The glossary has no term “{name}”.")


class Glossary:
    """The topics and terms in a folder of glossary files, with their references checked."""

    def __init__(self, folder: Path) -> None:
        self.topics = {path: _topic(path) for path in sorted(folder.glob("*.json"))}
        self.terms: dict[str, Term] = {}
        placed = [(path, term) for path, topic in self.topics.items() for term in topic.terms]
        for path, term in placed:
            if self.terms.setdefault(term.id, term) is not term:
                raise Problem(REPEATED_TERM(name=term.id)).at(path)
        for path, term in placed:
            try:
                for other in term.see:
                    self.term(other)
            except Problem as problem:
                raise problem.at(path) from None

    def term(self, name: str) -> Term:
        if name not in self.terms:
            raise Problem(suggesting(NO_SUCH_TERM(name=name[:80]), name, self.terms))
        return self.terms[name]


def _topic(path: Path) -> Topic:
    try:
        return read_model(Topic, path, FORMAT)
    except Problem as problem:
        raise problem.at(path) from None


@cache
def shipped_glossary() -> Glossary:
    return Glossary(shipped("glossary"))
