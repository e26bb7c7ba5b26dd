"""Whole games between `normal` bots. A game's seed is its number, so it is always the same."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from thousand.engine.actions import Actions
from thousand.engine.deal import Deal, Ending
from thousand.engine.game import Game
from thousand.engine.outcome import Outcome, outcome_of
from thousand.engine.scoring.sheet import Score
from thousand.policy import suggest
from thousand.rules import Rules
from thousand.variants.measuring.known_figures import GameCounts

MOST_DEALS = 300
"""The number of deals after which a game is stopped, counting those that were thrown in."""

THROWN_IN = (Ending.REDEAL, Ending.PASSED_ON)


class PlayedDeal(NamedTuple):
    """A finished deal, with what is needed to try it again under other rules."""

    deal: Deal
    score: Score
    outcome: Outcome
    choices: tuple[Actions, ...]
    """What was legal at each move."""


def deals_of(rules: Rules, seed: int) -> Iterator[PlayedDeal]:
    """The deals of one game between `normal` bots, played as they are asked for."""
    game = Game.new(rules, seed)
    while True:
        choices = []
        while (seat := game.turn) is not None:
            choices.append(game.legal_actions())
            game = game.play(suggest(game.view(seat)))
        deal, score = game.finished[-1]
        yield PlayedDeal(deal, score, outcome_of(deal), tuple(choices))
        if game.winners or len(game.finished) == MOST_DEALS:
            return
        game = game.next_deal()


def summarise_game(game: Sequence[PlayedDeal]) -> GameCounts:
    scored = [played for played in game if played.deal.ending not in THROWN_IN]
    results = [played.score.made for played in scored if played.deal.ending is Ending.PLAYED]
    return GameCounts(
        ended=int(bool(game[-1].score.standing.winners)),
        deals=len(scored),
        contracts=len(results) - results.count(None),
        made=results.count(True),
        write_offs=sum(played.deal.ending is Ending.WRITTEN_OFF for played in scored),
        held=sum(played.deal.standing.anyone_is_held(played.deal.rules) for played in scored),
    )
