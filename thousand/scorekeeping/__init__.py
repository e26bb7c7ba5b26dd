"""Keeping score for real cards: what people enter is checked here, and scored by the engine."""

from thousand.scorekeeping.examples import offence_example

__all__ = ["offence_example"]
