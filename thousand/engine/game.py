"""A game: rules, cards and actions. Everything else follows from those."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any, NamedTuple

from thousand.engine import dealing, flow, record
from thousand.engine.actions import Action, Actions, IllegalAction, parse_action
from thousand.engine.deal import Deal
from thousand.engine.display import Drawable
from thousand.engine.outcome import outcome_of
from thousand.engine.scoring import settle
from thousand.engine.scoring.sheet import Score
from thousand.engine.standing import Standing
from thousand.engine.view import View, view_of
from thousand.rules import Rules
from thousand.text.phrases import Phrase, Problem

NOT_DEALT = Phrase("not-dealt", "No cards have been dealt yet.")
STILL_PLAYING = Phrase("still-playing", "The current deal is not finished.")
GAME_OVER = Phrase("game-over", "The game is over.")
NO_SUCH_SEAT = Phrase("no-such-seat", "There is no seat {seat}; seats run from 0 to {last}.")
TALON_ALONE = Phrase("talon-alone", "A talon can be given only together with the hands.")
IN_DEAL = Phrase("in-deal", "deal {deal}")
IN_ACTION = Phrase("in-action", "deal {deal}, action {index} (“{action}”)")


class Scored(NamedTuple):
    """A finished deal with its score."""

    deal: Deal
    score: Score


@dataclass(frozen=True, slots=True, repr=False)
class Game(Drawable):
    """A game's set-up and deals. It never changes: `play` and `next_deal` return a new one."""

    setup: record.Setup
    finished: tuple[Scored, ...] = ()
    deal: Deal | None = None
    """The deal being played, or else the one just finished. It holds every hidden card."""
    _legal: Actions = field(default=(), compare=False)

    @classmethod
    def new(
        cls,
        rules: Rules,
        seed: int | None = None,
        *,
        players: Sequence[str] | None = None,
        dealer: int | None = None,
        totals: Sequence[int] | None = None,
    ) -> Game:
        """A game with its first deal dealt. The same seed always gives the same shuffles."""
        return cls(record.set_up(rules, seed, players, dealer, totals)).next_deal()

    @classmethod
    def from_record(cls, content: Mapping[str, Any]) -> Game:
        """Replay a record. A `ValueError` names the deal and the action at fault."""
        setup, deals = record.read(content)
        return replayed(cls(setup), deals)

    def to_record(self) -> dict[str, Any]:
        unfinished = [self.deal] if self.deal and self.deal.phase else []
        return record.write(self.setup, [*(done.deal for done in self.finished), *unfinished])

    @property
    def rules(self) -> Rules:
        return self.setup.rules

    @property
    def standing(self) -> Standing:
        return self.finished[-1].score.standing if self.finished else self.setup.standing

    @property
    def totals(self) -> tuple[int, ...]:
        return self.standing.totals(self.rules)

    @property
    def winners(self) -> tuple[int, ...]:
        return self.standing.winners

    @property
    def turn(self) -> int | None:
        """The seat to act. It is `None` between deals and at the end."""
        return self.deal.phase.turn if self.deal and self.deal.phase else None

    def legal_actions(self) -> Actions:
        return self._legal

    def play(self, action: Action | str) -> Game:
        if isinstance(action, str):
            action = parse_action(action)
        if self.deal is None:
            raise IllegalAction(NOT_DEALT())
        if action not in self._legal:
            raise flow.refusal(self.deal, action)
        listed = self._legal[self._legal.index(action)]
        return _with_deal(self, flow.act(self.deal, listed))

    def next_deal(
        self,
        hands: Sequence[dealing.Typed] | None = None,
        talon: dealing.Typed = "",
        *,
        bad_cuts: int = 0,
    ) -> Game:
        """Deal again: shuffled, or with the given cards, written as in a record."""
        if self.turn is not None or self.winners:
            raise IllegalAction(GAME_OVER() if self.winners else STILL_PLAYING())
        rules, standing, seed = self.rules, self.standing, self.setup.seed
        if hands is not None:
            dealt = dealing.given(rules, standing, hands, talon, bad_cuts)
        elif talon:
            raise Problem(TALON_ALONE())
        else:
            rng = Random(None if seed is None else f"{seed}/{len(self.finished)}")
            dealt = dealing.shuffled(rules, standing, rng)
        return _with_deal(self, flow.begin(rules, standing, dealt))

    def view(self, seat: int) -> View:
        """What that seat knows, and nothing else."""
        seats = self.rules.layout.seats
        if seat not in range(seats):
            raise Problem(NO_SUCH_SEAT(seat=seat, last=seats - 1))
        return view_of(self.deal or flow.empty(self.rules, self.standing), seat, self._legal)

    def __repr__(self) -> str:
        return f"<Game of {self.rules.name}: totals {list(self.totals)}, turn {self.turn}>"


def _with_deal(game: Game, deal: Deal) -> Game:
    finished = game.finished
    if deal.ending:
        finished += (Scored(deal, settle(deal.rules, deal.standing, outcome_of(deal))),)
    return Game(game.setup, finished, deal, flow.legal_actions(deal))


def replayed(game: Game, deals: Iterable[object]) -> Game:
    """The game after these further deals, as a record has them. A `Problem` names the place."""
    for number, entry in enumerate(deals, len(game.finished) + 1):
        try:
            deal = record.read_deal(entry)
            game = game.next_deal(deal.hands, deal.talon, bad_cuts=deal.bad_cuts)
        except Problem as problem:
            raise problem.at(IN_DEAL(deal=number)) from None
        for index, action in enumerate(deal.actions, 1):
            try:
                game = game.play(action)
            except Problem as problem:
                place = IN_ACTION(deal=number, index=index, action=action[:40])
                raise problem.at(place) from None
    return game


def deal_number(game: Game) -> int:
    """The number, from 1, of the deal being played, or else of the one just finished."""
    return len(game.finished) + (game.turn is not None)


def after_deal(game: Game, number: int) -> Game:
    """The game as it stood when that deal, counted from 1, had just ended."""
    done = game.finished[:number]
    return Game(game.setup, done, done[-1].deal if done else None)


def rewound(game: Game, actions: int) -> Game:
    """The game after only the first so many actions of its latest deal, found by replay."""
    deal = game.deal
    assert deal is not None
    earlier = replace(game, finished=game.finished[:-1]) if deal.ending else game
    game = _with_deal(earlier, flow.begin(deal.rules, deal.standing, deal.dealt))
    for move in deal.moves[:actions]:
        game = game.play(move.action)
    return game
