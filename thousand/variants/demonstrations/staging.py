"""Stopping a position on two tables just before the move that shows how they differ."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from thousand.engine.actions import Action
from thousand.engine.game import Game
from thousand.text.phrases import Reason
from thousand.variants.steps import YOU, TriedMove, attempt

GO_ON = Action("continue")
"""The move to make where the reader has none: the others play, or the cards are dealt."""

_DECLINING = ("keep", "pass", "look")
_MOST_NUMBERS = 5

Course = Sequence[Game]
Kind = Literal["real", "matched", "nearest"]
"""The tables have the two real sets of rules; or the two real values and all else alike; or values
of the example's own."""


class StagedTable(NamedTuple):
    start: Game
    move: Action | None = None
    end: Game | None = None
    """Where `move` leads, once the others have played on as the position has it."""

    def tried(self, action: Action) -> TriedMove:
        if self.end and action == self.move:
            return TriedMove(self.start, self.end)
        return attempt(self.start, action)


@dataclass(frozen=True)
class Demonstration:
    caption: Reason
    tables: tuple[StagedTable, StagedTable]
    key: Action
    """The move on which the tables differ."""
    moves: tuple[Action, ...]
    """All that are offered, the key among them."""
    seats: tuple[int, ...] = ()
    """Those whose score the setting changes."""
    kind: Kind = "matched"

    def tried(self, action: Action) -> tuple[TriedMove, TriedMove]:
        return self.tables[0].tried(action), self.tables[1].tried(action)


def stopped(course: Course, like: Demonstration) -> StagedTable:
    """A third table, stopped where those of a witness are."""
    model = like.tables[0]
    if model.end is None:
        return StagedTable(course[-1])
    if like.key != GO_ON:
        return _before_your_move(course) or StagedTable(course[-1])
    return _before_theirs(course) if model.start.turn is not None else _before_the_deal(course)


def staged(
    caption: Reason, first: Course, second: Course, *, choice: bool
) -> Iterator[Demonstration]:
    """One for each move on which the tables differ.

    With `choice`, the position ends where the reader is to choose, if both tables ask them.
    """
    ends = first[-1], second[-1]
    if choice and _look_alike(*ends) and ends[0].turn == ends[1].turn == YOU:
        yield from _choosing(caption, StagedTable(ends[0]), StagedTable(ends[1]))
        return
    for stop in (_before_your_move, _before_theirs, _before_the_deal):
        one, two = stop(first), stop(second)
        if one and two and one.move and one.move == two.move and _look_alike(one.start, two.start):
            if one.tried(one.move).effect() != two.tried(one.move).effect():
                moves = dict.fromkeys([*_cards(one.start, one.move), one.move])
                yield Demonstration(caption, (one, two), one.move, tuple(moves))
            return


def _look_alike(first: Game, second: Game) -> bool:
    if first.turn is None or second.turn is None:
        return first.turn == second.turn
    one, two = first.view(YOU), second.view(YOU)
    played = [view.trick.cards if view.trick else () for view in (one, two)]
    return one.hand == two.hand and list(played[0]) == list(played[1])


def _before_your_move(course: Course) -> StagedTable | None:
    for at in reversed(range(1, len(course) - 1)):
        if course[at].turn == YOU:
            return StagedTable(course[at], course[at + 1].view(YOU).moves[-1].action, course[-1])
    return None


def _before_theirs(course: Course) -> StagedTable:
    """Before the last move of a deal that ends, else before the first."""
    if len(course) == 2:
        return _before_the_deal(course)
    return StagedTable(course[-2 if course[-1].turn is None else 1], GO_ON, course[-1])


def _before_the_deal(course: Course) -> StagedTable:
    return StagedTable(course[0], GO_ON, course[-1])


def _cards(game: Game, key: Action) -> list[Action]:
    """Where the key is to play a card, any other may be tried."""
    return [Action("play", card) for card in game.view(YOU).hand if key.verb in ("play", "marry")]


def _choosing(caption: Reason, one: StagedTable, two: StagedTable) -> Iterator[Demonstration]:
    either = list(dict.fromkeys([*one.start.legal_actions(), *two.start.legal_actions()]))
    either.sort(key=lambda a: (a.verb in _DECLINING, a.verb == "play", _size(a)))
    for key in either:
        if one.tried(key).effect() != two.tried(key).effect():
            alike = [a for a in either if a.verb == key.verb and type(a.value) is type(key.value)]
            if isinstance(key.value, int):
                alike = alike[max(alike.index(key) - _MOST_NUMBERS // 2, 0) :][:_MOST_NUMBERS]
            moves = dict.fromkeys([*_cards(one.start, key), *alike])
            yield Demonstration(caption, (one, two), key, tuple(moves))


def _size(action: Action) -> int:
    return action.value if isinstance(action.value, int) else 0
