"""Stopping a position on two tables just before the move that shows how they differ."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from thousand.engine.actions import Action
from thousand.engine.game import Game
from thousand.text.phrases import Reason
from thousand.variants.tried_moves import YOU, TriedMove, attempt

GO_ON = Action("continue")
"""The move to make where the reader has none: the others play, or the cards are dealt."""

_DECLINING = ("keep", "pass", "look")
_MOST_NUMBERS = 5

Course = Sequence[Game]
DemonstrationKind = Literal["real", "matched", "nearest"]
"""How close a demonstration's rules are to those being compared.

`real` has the two real sets of rules. `matched` has the two real values and all else alike.
`nearest` has values of the example's own.
"""


class StagedTable(NamedTuple):
    """One table of a demonstration, stopped before the reader's move."""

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
    """A position on two tables, with the moves to try and the one on which they differ."""

    caption: Reason
    tables: tuple[StagedTable, StagedTable]
    key: Action
    """The move on which the tables differ."""
    moves: tuple[Action, ...]
    """The moves that are offered, including `key`."""
    seats: tuple[int, ...] = ()
    """The seats whose score the setting changes."""
    kind: DemonstrationKind = "matched"

    def tried(self, action: Action) -> tuple[TriedMove, TriedMove]:
        return self.tables[0].tried(action), self.tables[1].tried(action)


def stop_like(course: Course, like: Demonstration) -> StagedTable:
    """A third table, stopped at the same point as the demonstration's two."""
    model = like.tables[0]
    if model.end is None:
        return StagedTable(course[-1])
    if like.key != GO_ON:
        return _before_your_move(course) or StagedTable(course[-1])
    return _before_their_move(course) if model.start.turn is not None else _before_the_deal(course)


def stage_demonstrations(
    caption: Reason, first: Course, second: Course, *, choice: bool
) -> Iterator[Demonstration]:
    """A demonstration for each move on which the tables differ.

    With `choice`, the position ends where the reader is to choose, if both tables ask them.
    """
    ends = first[-1], second[-1]
    if choice and _look_alike(*ends) and ends[0].turn == ends[1].turn == YOU:
        yield from _staged_choices(caption, StagedTable(ends[0]), StagedTable(ends[1]))
        return
    for stop in (_before_your_move, _before_their_move, _before_the_deal):
        one, two = stop(first), stop(second)
        if one and two and one.move and one.move == two.move and _look_alike(one.start, two.start):
            if one.tried(one.move).effect() != two.tried(one.move).effect():
                moves = dict.fromkeys([*_card_plays(one.start, one.move), one.move])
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


def _before_their_move(course: Course) -> StagedTable:
    """The table stopped before the last move of a deal that ends, else before the first."""
    if len(course) == 2:
        return _before_the_deal(course)
    return StagedTable(course[-2 if course[-1].turn is None else 1], GO_ON, course[-1])


def _before_the_deal(course: Course) -> StagedTable:
    return StagedTable(course[0], GO_ON, course[-1])


def _card_plays(game: Game, key: Action) -> list[Action]:
    """A play of each card in the reader's hand, if the key move plays a card."""
    return [Action("play", card) for card in game.view(YOU).hand if key.verb in ("play", "marry")]


def _staged_choices(caption: Reason, one: StagedTable, two: StagedTable) -> Iterator[Demonstration]:
    either = list(dict.fromkeys([*one.start.legal_actions(), *two.start.legal_actions()]))
    either.sort(key=lambda a: (a.verb in _DECLINING, a.verb == "play", _size(a)))
    for key in either:
        if one.tried(key).effect() != two.tried(key).effect():
            alike = [a for a in either if a.verb == key.verb and type(a.value) is type(key.value)]
            if isinstance(key.value, int):
                alike = alike[max(alike.index(key) - _MOST_NUMBERS // 2, 0) :][:_MOST_NUMBERS]
            moves = dict.fromkeys([*_card_plays(one.start, key), *alike])
            yield Demonstration(caption, (one, two), key, tuple(moves))


def _size(action: Action) -> int:
    return action.value if isinstance(action.value, int) else 0
