"""Writing to the terminal text that may have come from a file."""

from __future__ import annotations

import sys

from thousand.text import words
from thousand.text.phrases import Problem


def printable(text: str) -> str:
    """The text as one line, with no character that could steer the terminal."""
    return "".join(letter if letter.isprintable() else " " for letter in text)


def print_problem(problem: Problem) -> None:
    print(printable(words.say(problem.reason)), file=sys.stderr)
