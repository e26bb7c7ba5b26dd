"""The card play of one deal as an OpenSpiel game, and OpenSpiel's Python ISMCTS as a bot."""

from __future__ import annotations

from random import Random
from statistics import fmean
from typing import Any

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

from thousand import Rules
from thousand.engine import flow
from thousand.engine.actions import Action
from thousand.engine.cards import DECK, NO_CARDS
from thousand.engine.deal import Deal
from thousand.engine.outcome import outcome_of
from thousand.engine.phases.play import Playing
from thousand.engine.scoring import settle
from thousand.engine.view import View
from thousand.policy.knowledge import Knowledge

RULES = Rules.load("russian")
SEATS = RULES.layout.seats
ACTIONS = [Action(verb, card) for verb in ("play", "marry") for card in DECK]
_NUMBERS = {action: number for number, action in enumerate(ACTIONS)}

_TYPE = pyspiel.GameType(
    short_name="thousand_card_play",
    long_name="Thousand: the play of the cards",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.DETERMINISTIC,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.ZERO_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=SEATS,
    min_num_players=SEATS,
    provides_information_state_string=True,
    provides_information_state_tensor=False,
    provides_observation_string=False,
    provides_observation_tensor=False,
)
_INFO = pyspiel.GameInfo(
    num_distinct_actions=len(ACTIONS),
    max_chance_outcomes=0,
    num_players=SEATS,
    min_utility=-2.0 * RULES.most_points,
    max_utility=2.0 * RULES.most_points,
    utility_sum=0.0,
    max_game_length=len(DECK),
)
GAME = pyspiel.Game(_TYPE, _INFO, {})


def leads(deal: Deal) -> list[float]:
    """Each seat's score for a finished deal, minus the mean of its opponents'."""
    after = settle(deal.rules, deal.standing, outcome_of(deal)).standing
    scores = [after.of(seat).total - deal.standing.of(seat).total for seat in range(SEATS)]
    return [own - fmean(scores[:s] + scores[s + 1 :]) for s, own in enumerate(scores)]


class State:
    """The part of `pyspiel.State` that the Python ISMCTS calls.

    A real subclass would send each call through C++ and back, and deep-copy on every clone. That
    would spend the opponent's CPU time on the adapter instead of on its search.
    """

    def __init__(self, deal: Deal, played: str = "") -> None:
        self.deal, self._played = deal, played

    def get_game(self) -> Any:
        return GAME

    def clone(self) -> State:
        return State(self.deal, self._played)

    def is_chance_node(self) -> bool:
        return False

    def is_terminal(self) -> bool:
        return self.deal.phase is None

    def current_player(self) -> int:
        return self.deal.phase.turn if self.deal.phase else int(pyspiel.PlayerId.TERMINAL)

    def legal_actions(self, player: int | None = None) -> list[int]:
        return [_NUMBERS[action] for action in flow.legal_actions(self.deal)]

    def apply_action(self, number: int) -> None:
        self.deal = flow.act(self.deal, ACTIONS[number])
        self._played += f" {number}"

    def information_state_string(self) -> str:
        """The hand of the seat to play, and the play since the search began."""
        return f"{self.deal.hands[self.current_player()]} /{self._played}"

    def returns(self) -> list[float]:
        return leads(self.deal)


class Worlds:
    """Deals that fit all that a seat has seen, built from its view alone."""

    def __init__(self, view: View, rng: Random) -> None:
        assert view.contract is not None
        known, declarer = Knowledge(view), view.contract.declarer
        others = [seat for seat in view.order if seat != view.seat]
        self._defender, self._other = sorted(others, key=lambda seat: seat == declarer)
        self._sure = known.certain
        self._open = sorted(known.possible[self._defender] - known.certain[self._defender])
        self._free_places = known.sizes[self._defender] - len(known.certain[self._defender])
        self._talon, self._rng = set(view.talon), rng
        self._table = flow.empty(view.rules, view.standing)._replace(
            contract=view.contract,
            trump=view.trump,
            trick=view.trick,
            tricks=view.tricks,
            marriages=view.marriages,
            phase=Playing(view.seat),
        )

    def sample(self) -> State:
        """A random deal that fits the view.

        A defender was given one card, so holds at most one from the talon.
        """
        while True:
            cards = self._rng.sample(self._open, len(self._open))
            drawn = {
                self._defender: cards[: self._free_places],
                self._other: cards[self._free_places :],
            }
            hands = [NO_CARDS.plus([*self._sure[s], *drawn.get(s, ())]) for s in range(SEATS)]
            if len(self._talon.intersection(hands[self._defender])) <= 1:
                return State(self._table._replace(hands=tuple(hands)))


class IsmctsBot:
    """OpenSpiel's ISMCTS as a bot.

    It uses OpenSpiel's own evaluator, one random rollout, and a new world for each simulation.
    """

    def __init__(self, simulations: int, uct_c: float, seed: int) -> None:
        state = np.random.RandomState(seed)
        evaluator = mcts.RandomRolloutEvaluator(1, state)
        self._bot = ismcts.ISMCTSBot(GAME, evaluator, uct_c, simulations, random_state=state)
        self._rng = Random(seed)

    def choose(self, view: View) -> Action:
        worlds = Worlds(view, self._rng)
        self._bot.set_resampler(lambda state, player: worlds.sample())
        return ACTIONS[int(self._bot.step(worlds.sample()))]
