"""`Position`: a moment in a real deal."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from thousand.engine.actions import Action, Actions
from thousand.engine.cards import Cards
from thousand.engine.deal import Deal
from thousand.engine.dealing import Typed
from thousand.engine.game import NOT_DEALT, Game
from thousand.engine.standing import Standing
from thousand.positions.filling import filled_deal
from thousand.positions.setup import UNNAMED, as_rules, standing_of, undealt_game
from thousand.positions.shorthand import parse_moves
from thousand.positions.text_format import format_deal, parse_deal
from thousand.rules import Rules
from thousand.text.phrases import Phrase, Problem

AT_MOVE = Phrase("at-move", "move “{move}”")


@dataclass(frozen=True, init=False, repr=False, eq=False)
class Position:
    """A moment in a deal: the rules, the standing before it, the cards as dealt and the moves.

    `hands` go by seat, and the learner has the first. Cards that are left out are dealt from the
    rest, the same ones every time. `standing` is as for `standing_of`.
    """

    game: Game
    """The game at this moment. Any seed, names or earlier deals are no part of the position."""

    def __init__(
        self,
        *hands: str,
        talon: str = "",
        moves: str = "",
        rules: Rules | str = UNNAMED,
        **standing: Any,
    ) -> None:
        rules = as_rules(rules)
        before = standing_of(rules, **standing)
        start = Position.dealt(rules, before, *filled_deal(rules, before, hands, talon))
        object.__setattr__(self, "game", start.then(moves).game)

    @classmethod
    def of(cls, game: Game) -> Position:
        """The game's latest deal as it now stands."""
        if game.deal is None:
            raise Problem(NOT_DEALT())
        position = cls.__new__(cls)
        object.__setattr__(position, "game", game)
        return position

    @classmethod
    def dealt(
        cls,
        rules: Rules,
        standing: Standing,
        hands: Sequence[Typed],
        talon: Typed,
        bad_cuts: int = 0,
    ) -> Position:
        """The start of a deal with exactly these cards."""
        return cls.of(undealt_game(rules, standing).next_deal(hands, talon, bad_cuts=bad_cuts))

    @classmethod
    def parse(cls, text: str) -> Position:
        """The position that `str` wrote as `text`. A `Problem` says what is wrong with it."""
        rules, standing, dealt, moves = parse_deal(text)
        return cls.dealt(rules, standing, *dealt).then(moves)

    def _repr_svg_(self) -> str:
        return self.game._repr_svg_()

    def then(self, moves: str | Iterable[Action]) -> Position:
        """The position after more moves. A `Problem` names the one that is refused."""
        game = self.game
        for action in parse_moves(moves) if isinstance(moves, str) else moves:
            try:
                game = game.play(action)
            except Problem as problem:
                raise problem.at(AT_MOVE(move=str(action))) from None
        return Position.of(game)

    def seen_from(self, seat: int) -> Position:
        """The same position with the table turned, so that this seat becomes seat 0."""
        seats, before = self.rules.layout.seats, self.standing
        standing = before._replace(
            accounts=tuple(before.of(seat + side) for side in range(len(before.accounts))),
            dealer=(before.dealer - seat) % seats,
        )
        hands = [*self.hands[seat:], *self.hands[:seat]]
        return Position.dealt(self.rules, standing, hands, self.talon, self.bad_cuts).then(
            move._replace(value=(move.number - seat) % seats) if move.verb == "give" else move
            for move in self.moves
        )

    @property
    def deal(self) -> Deal:
        assert self.game.deal is not None
        return self.game.deal

    @property
    def rules(self) -> Rules:
        return self.deal.rules

    @property
    def standing(self) -> Standing:
        """The totals, the counters and the dealer, as they were before the deal."""
        return self.deal.standing

    @property
    def hands(self) -> tuple[Cards, ...]:
        """Each seat's cards as they were dealt. Their order in a hand does not affect equality."""
        return self.deal.dealt.hands

    @property
    def talon(self) -> Cards:
        """The cards dealt to the middle: the talons and any spare card, or the stock."""
        return self.deal.dealt.middle

    @property
    def bad_cuts(self) -> int:
        return self.deal.dealt.bad_cuts

    @property
    def moves(self) -> Actions:
        return tuple(move.action for move in self.deal.moves)

    def _key(self) -> Hashable:
        hands = tuple(map(frozenset, self.hands))
        return self.rules, self.standing, hands, self.talon, self.bad_cuts, self.moves

    def __eq__(self, other: object) -> bool:
        return self._key() == other._key() if isinstance(other, Position) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._key())

    def __str__(self) -> str:
        return format_deal(self.deal)

    def __repr__(self) -> str:
        return f"Position.parse({str(self)!r})"
