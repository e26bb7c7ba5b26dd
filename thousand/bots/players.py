"""The bots, by name."""

from __future__ import annotations

from collections.abc import Callable
from random import Random
from typing import Protocol

from thousand.bots.habits import HABITS
from thousand.engine.actions import Action
from thousand.engine.view import View
from thousand.policy import suggest
from thousand.policy.choosing import NOT_YOUR_TURN
from thousand.text.phrases import Phrase, Problem

UNKNOWN_BOT = Phrase("unknown-bot", "there is no bot called “{name}”; the choices are {names}")


class Bot(Protocol):
    """A computer player, which chooses a move from one seat's view."""

    def choose(self, view: View) -> Action:
        """One of `view.actions`."""


class RandomBot:
    """A bot that picks any legal action, each as likely as the next."""

    def __init__(self, seed: int | None) -> None:
        self._rng = Random(seed)

    def choose(self, view: View) -> Action:
        if not view.actions:
            raise Problem(NOT_YOUR_TURN())
        return self._rng.choice(view.actions)


class EasyBot:
    """The normal bot, with a beginner's habits."""

    def __init__(self, seed: int | None) -> None:
        self._rng = Random(seed)

    def choose(self, view: View) -> Action:
        steady = suggest(view)
        for habit in HABITS:
            if (slip := habit.slip(view, steady)) and self._rng.random() < habit.frequency:
                return slip
        return steady


class NormalBot:
    """A bot that follows the rules of thumb in `policy`."""

    def choose(self, view: View) -> Action:
        return suggest(view)


class HardBot:
    """A bot that plays the coach's advice."""

    def choose(self, view: View) -> Action:
        if not view.actions:
            raise Problem(NOT_YOUR_TURN())
        if len(view.actions) == 1:
            return view.actions[0]
        # The coach loads the solver, which the other bots should not have to wait for.
        from thousand.coach import advise

        return advise(view).best


_MAKERS: dict[str, Callable[[int | None], Bot]] = {
    "random": RandomBot,
    "easy": EasyBot,
    "normal": lambda seed: NormalBot(),
    "hard": lambda seed: HardBot(),
}
NAMES = tuple(_MAKERS)


def create(name: str, seed: int | None = None) -> Bot:
    """A new bot. The same seed gives the same choices."""
    if name not in _MAKERS:
        raise Problem(UNKNOWN_BOT(name=name[:80], names=", ".join(NAMES)))
    return _MAKERS[name](seed)
