"""Practice: the saved game, the coach at the learner's side, and the sandbox's deals."""

from thousand.practice.game import SEAT, Practice

__all__ = ["SEAT", "Practice"]
