"""A move tried on one table, and its effect in terms that two tables can be compared in."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from thousand.engine.actions import LOOK, Action, IllegalAction
from thousand.engine.game import Game
from thousand.rules import Rules
from thousand.text.phrases import Problem, Reason
from thousand.variants.observation import observe

YOU = 0


class TriedMove(NamedTuple):
    """The game before and after a move, with the reason if the move was refused."""

    before: Game
    after: Game
    refusal: Reason | None = None

    @property
    def scored(self) -> bool:
        return len(self.after.finished) > len(self.before.finished)

    def change(self, seat: int) -> tuple[int, bool, bool]:
        """What a seat gained, whether it is now on the barrel, and whether it has won."""
        gain = self.after.totals[seat] - self.before.totals[seat]
        return gain, self.after.standing.of(seat).frozen, seat in self.after.winners

    def effect(self, seats: Sequence[int] | None = None) -> object:
        """A value that is equal for two moves with the same effect.

        Of a score, only the part of `seats` counts, if they are given.
        """
        if self.refusal:
            return self.refusal.id
        seen = observe(self.after, YOU)
        if not self.scored:
            # What a named bid is worth shows only in the score.
            contract = self.after.view(YOU).contract
            bid = None if contract and contract.named else seen.contract
            return seen._replace(actions=(), lines=(), contract=bid)
        seats = range(len(seen.totals)) if seats is None else seats
        return [self.change(seat) for seat in seats], seen.winners, seen.next_dealer


def attempt(game: Game, action: Action) -> TriedMove:
    """Try an action, and return the game that it leads to or why it is refused."""
    try:
        return TriedMove(game, game.play(action))
    except IllegalAction as refusal:
        return TriedMove(game, game, refusal.reason)


def pending_decision(game: Game) -> tuple[int | None, str | None, bool]:
    """Who is to act, in which phase, and whether they have yet to look at their cards."""
    phase = game.deal.phase if game.deal else None
    return game.turn, phase.name if phase else None, LOOK in game.legal_actions()


def seats_apart(first: TriedMove, second: TriedMove) -> list[int]:
    """The seats whose score the two moves change differently."""
    seats = range(min(len(first.after.totals), len(second.after.totals)))
    return [seat for seat in seats if first.change(seat) != second.change(seat)]


def seated_alike(first: Rules, second: Rules) -> bool:
    """Whether one deal can be laid on both tables."""
    return first.table == second.table


def with_settings_from(rules: Rules, lender: Rules, settings: Iterable[str]) -> Rules | None:
    """`rules` with some settings taken from `lender`, or `None` if they would clash."""
    values = lender.settings()
    try:
        return rules.changed({name: values[name] for name in settings})
    except Problem:
        return None
