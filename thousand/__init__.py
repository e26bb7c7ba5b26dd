"""The card game Thousand: an engine, bots, lessons and a practice table."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from thousand.engine.actions import IllegalAction
from thousand.engine.game import Game
from thousand.engine.notation import parse_cards
from thousand.rules import Rules
from thousand.text.words import use_language_everywhere as use_language

if TYPE_CHECKING:
    from thousand.jupyter.simulating import simulate
    from thousand.jupyter.tables import compare, score_sheet

__all__ = [
    "Game",
    "IllegalAction",
    "Rules",
    "compare",
    "parse_cards",
    "score_sheet",
    "simulate",
    "use_language",
]

_HOMES = {"compare": "tables", "score_sheet": "tables", "simulate": "simulating"}


def __getattr__(name: str) -> Any:
    """What only a notebook needs is imported on first use."""
    if name == "plots":
        return import_module("thousand.plots")
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"thousand.jupyter.{_HOMES[name]}"), name)
