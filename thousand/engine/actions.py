"""The one action type, and its notation."""

from __future__ import annotations

import re
from typing import NamedTuple

from thousand.engine.cards import Card
from thousand.engine.notation import parse_card, parse_suit, visible
from thousand.parsing.files import quotable
from thousand.text.phrases import Phrase, Problem, Reason

UNKNOWN_ACTION = Phrase("unknown-action", "“{text}” is not an action.")
UNREADABLE_ACTION = Phrase("unreadable-action", "“{text}” is not an action: {cause}.")


class IllegalAction(Problem):
    """The refusal of an action. `rule` is the id of the rule that stops it; the text says why."""

    @property
    def rule(self) -> str:
        return self.reason.id


class Action(NamedTuple):
    """A verb, with a card, a value, both or neither: `pass`, `bid 110`, `give 9H 1`."""

    verb: str
    card: Card | None = None
    value: int | str | None = None

    @property
    def number(self) -> int:
        """The value, for a verb that takes a number."""
        assert isinstance(self.value, int)
        return self.value

    def __str__(self) -> str:
        return " ".join(str(part) for part in self if part is not None)

    def __repr__(self) -> str:
        return f"<Action {self}>"


class Move(NamedTuple):
    """An action as it happened. If `seen_by` is set, only those seats saw its card."""

    seat: int
    action: Action
    seen_by: tuple[int, ...] | None = None


_NUMBER = r" ?(?P<value>[0-9]{1,6})"
_CARD = r" (?P<card>.+?)"
_GRAMMAR = {
    **dict.fromkeys(("pass", "write-off", "redeal", "keep", "look", "concede"), ""),
    **dict.fromkeys(("buyback", "rebuy", "contra", "redouble"), ""),
    **dict.fromkeys(("blind", "contract", "take"), _NUMBER),
    **dict.fromkeys(("play", "marry", "discard"), _CARD),
    "bid": r" ?(?P<value>[0-9]{1,6}|mizere|open-hand|slam)",
    "give": f"{_CARD}( to)? {_NUMBER}",
    "announce": r" ((?P<value>aces)|(?P<suit>.+))",
}
_VERB = re.compile(r"[a-z-]*", re.IGNORECASE)
_HYPHENATED = re.compile(r"\b(write|open)[ _‐–—]?(?=(off|hand)\b)", re.IGNORECASE)


def parse_action(text: str) -> Action:
    try:
        action = _read(_HYPHENATED.sub(r"\1-", " ".join(visible(text).split())).replace("è", "e"))
    except Problem as problem:
        raise IllegalAction(
            UNREADABLE_ACTION(text=quotable(text, 40), cause=problem.reason)
        ) from None
    if action is None:
        raise IllegalAction(UNKNOWN_ACTION(text=quotable(text, 40)))
    return action


def _read(text: str) -> Action | None:
    rest = _VERB.sub("", text, count=1)
    verb = text.removesuffix(rest).lower()
    found = re.fullmatch(_GRAMMAR[verb], rest, re.IGNORECASE) if verb in _GRAMMAR else None
    if found is None:
        return None
    card, value, suit = map(found.groupdict().get, ("card", "value", "suit"))
    if suit:
        return Action(verb, value=parse_suit(suit).value)
    plain = value and (int(value) if value.isdecimal() else value.lower())
    return Action(verb, parse_card(card) if card else None, plain)


Actions = tuple[Action, ...]
Refusal = Reason | None

PASS = Action("pass")
KEEP = Action("keep")
REDEAL = Action("redeal")
LOOK = Action("look")
WRITE_OFF = Action("write-off")
