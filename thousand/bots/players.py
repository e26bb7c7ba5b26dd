"""The bots, by name."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from random import Random
from typing import Any, Protocol, cast

from thousand.bots.habits import HABITS
from thousand.engine.actions import Action, parse_action
from thousand.engine.game import Game
from thousand.engine.view import View
from thousand.policy import suggest
from thousand.policy.choosing import NOT_YOUR_TURN
from thousand.text.phrases import Phrase, Problem

UNKNOWN_BOT = Phrase("unknown-bot", "there is no bot called “{name}”; the choices are {names}")
BOT_EACH = Phrase(
    "bot-each", "“bots” must be one bot, or a list with one for each of the {seats} seats"
)
NOT_A_BOT = Phrase(
    "not-a-bot", "{what} is no bot: give a bot's name, or an object with a method choose(view)"
)
BOT_FAILED = Phrase("bot-failed", "The bot {name} failed. {kind}: {cause}")
BOT_REFUSED = Phrase("bot-refused", "The bot {name} chose “{move}”. {cause}")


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


def for_each_seat(given: str | Bot | Sequence[str | Bot], seats: int) -> list[str | Bot]:
    """A bot or its name for each seat, given one for all or a list of them."""
    found = list(given) if isinstance(given, list | tuple) else [given] * seats
    if len(found) != seats:
        raise Problem(BOT_EACH(seats=seats))
    return [checked(each) for each in found]


def checked(bot: Any) -> str | Bot:
    """A bot's name, or anything that can choose a move."""
    if isinstance(bot, str):
        create(bot)
    elif isinstance(bot, type) or not callable(getattr(bot, "choose", None)):
        raise Problem(NOT_A_BOT(what=repr(bot)[:80]))
    return cast("str | Bot", bot)


def move_of(bot: Bot, game: Game) -> Action:
    """A bot's move for the seat to act. Anyone may have written it, so a fault is put in words."""
    assert game.turn is not None
    name = type(bot).__name__
    try:
        chosen: object = bot.choose(game.view(game.turn))
    except Exception as error:
        raise Problem(BOT_FAILED(name=name, kind=type(error).__name__, cause=str(error))) from error
    try:
        action = chosen if isinstance(chosen, Action) else parse_action(str(chosen))
        if action not in game.legal_actions():
            game.play(action)
    except Problem as problem:
        raise Problem(BOT_REFUSED(name=name, move=str(chosen)[:40], cause=problem.reason)) from None
    return action
