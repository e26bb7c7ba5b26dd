"""Rules of thumb that choose a move from what one seat knows. `coach.reasons` explains moves."""

from thousand.policy.choosing import suggest

__all__ = ["suggest"]
