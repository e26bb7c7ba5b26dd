"""The coach: what each option is worth, from one seat's view alone, and how good a move was.

The parts that need numpy and numba are imported on first use.
"""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from thousand.coach.advising import advise, explain
    from thousand.coach.deal_review import review
    from thousand.coach.grading import grade

__all__ = ["advise", "explain", "grade", "review"]

_HOMES = {"advise": "advising", "explain": "advising", "grade": "grading", "review": "deal_review"}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(name)
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
