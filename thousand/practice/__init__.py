"""Practice: the saved game, and the coach at the learner's side."""

from thousand.practice.game import SEAT, Practice

__all__ = ["SEAT", "Practice"]
