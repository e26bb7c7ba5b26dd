"""The card game Thousand: an engine, bots, lessons and a practice table."""

from thousand.engine.actions import IllegalAction
from thousand.engine.game import Game
from thousand.engine.notation import parse_cards
from thousand.rules import Rules
from thousand.text.words import use_language

__all__ = ["Game", "IllegalAction", "Rules", "parse_cards", "use_language"]
