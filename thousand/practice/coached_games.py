"""The three coached games: their cards, their starting scores and their goals.

Each is one deal against the `normal` bots. Nothing here asks the coach.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import Literal, NamedTuple

from thousand.engine import record
from thousand.engine.game import Game, Scored
from thousand.practice.game import SEAT, choose_bot_move
from thousand.rules import Rules
from thousand.rules.layouts import LAYOUTS
from thousand.seating import DEFAULT_LEVEL

RIVAL, THIRD = 1, 2
"""The seats of the opponent whose score matters, and of the other one."""

LAST_HUNDRED = 100
EARLY_GAME_ENDS = 700
"""The scores were chosen for rules that hold nobody back below this total."""

Help = Literal["move", "question", "warning"]
"""The most that the coach shows unasked."""


class CoachedGame(NamedTuple):
    """One deal from a chosen score, with a goal and a measure of help."""

    name: str
    help: Help
    hands: tuple[str, str, str]
    talon: str
    dealer: int
    totals: tuple[int | None, int | None, int | None]
    """`None` stands for the total that is one contract short of winning."""
    is_reached: Callable[[Scored], bool]
    """Whether a finished deal has reached the goal."""

    def start(self, rules: Rules) -> Game:
        totals = [last_stop(rules) if total is None else total for total in self.totals]
        setup = record.set_up(rules, dealer=self.dealer, totals=totals)
        return Game(setup).next_deal(self.hands, self.talon)


def last_stop(rules: Rules) -> int:
    """The total from which one contract wins: the barrel, or else a hundred short."""
    return rules.barrel.at or rules.game.target - LAST_HUNDRED


def declarer_of(done: Scored) -> int | None:
    return done.deal.contract.declarer if done.deal.contract else None


def _got_ahead(done: Scored) -> bool:
    own, *others = done.score.standing.totals(done.deal.rules)
    return declarer_of(done) == SEAT and bool(done.score.made) and own > max(others)


def _defeated_the_rival(done: Scored) -> bool:
    failed = declarer_of(done) == RIVAL and done.score.made is False
    return failed and RIVAL not in done.score.standing.winners


def _won_the_game(done: Scored) -> bool:
    return SEAT in done.score.standing.winners


CONTRACT = CoachedGame(
    "contract",
    "move",
    ("KH 9H AD KD AC KC QC", "10H QH QD JC 10S KS JS", "JH 9D 10C 9C AS QS 9S"),
    "10D AH JD",
    dealer=THIRD,
    totals=(340, 400, 290),
    is_reached=_got_ahead,
)
DEFENCE = CoachedGame(
    "defence",
    "question",
    ("QH AD 10D 10C JC QS 9S", "KD QD AC KC QC 10S JS", "10H JH 9H JD 9D AS KS"),
    "AH KH 9C",
    dealer=SEAT,
    totals=(740, None, 690),
    is_reached=_defeated_the_rival,
)
FINISH = CoachedGame(
    "finish",
    "warning",
    ("QH JH 10D KD QD AS 10S", "AH 10H KH 9H QC JC KS", "JD 9D AC 10C QS JS 9S"),
    "AD KC 9C",
    dealer=THIRD,
    totals=(None, 790, 650),
    is_reached=_won_the_game,
)
COACHED_GAMES = {each.name: each for each in (CONTRACT, DEFENCE, FINISH)}


@lru_cache(maxsize=32)
def games_under(rules: Rules) -> tuple[CoachedGame, ...]:
    """The coached games that some rules allow: all three in order, or none.

    The cards and scores must suit the rules, and a `normal` bot in the learner's seat must reach
    every goal. That takes three quick deals, and shows that the goals can be reached.
    """
    games = tuple(COACHED_GAMES.values())
    works = _suits(rules) and all(each.is_reached(_rehearsed(each.start(rules))) for each in games)
    return games if works else ()


def _suits(rules: Rules) -> bool:
    """Whether the cards can be dealt, and the scores mean what the openings say of them."""
    game, barrel, stop = rules.game, rules.barrel, last_stop(rules)
    others = [total for each in COACHED_GAMES.values() for total in each.totals if total]
    return (
        rules.layout == LAYOUTS["three"]
        and not (game.golden or game.exact or game.defence_stop)
        and stop > max(others)
        and all(total >= EARLY_GAME_ENDS for total in (game.lock, barrel.pit) if total)
        and (barrel.pit or 0) < stop
    )


def _rehearsed(game: Game) -> Scored:
    while game.turn is not None:
        game = game.play(choose_bot_move(DEFAULT_LEVEL, game.view(game.turn)))
    return game.finished[0]
