"""Measuring what is not shipped, in a worker thread, for as long as a page keeps asking."""

from __future__ import annotations

from collections.abc import Generator, Iterator, Sequence
from functools import lru_cache

from thousand.background import BackgroundJob, JobFailed, runner
from thousand.rules import Rules
from thousand.variants.measuring.games import PlayedDeal, deals_of, summarise_game
from thousand.variants.measuring.known_figures import (
    TrialCounts,
    current_figures,
    digest,
    trial_key,
)
from thousand.variants.measuring.pairing import Change, deal_changes
from thousand.variants.measuring.sampling import sample, tally
from thousand.variants.measuring.trials import Trial

# A deal takes the bots about a hundredth of a second, so a run takes about twenty seconds.
DEALS_FOR_CHARTS = 2000
DEALS_FOR_TRIALS = 800
REPLAYS = 1400
FEWEST_REPLAYS, MOST_REPLAYS = 8, 200
FEWEST_GAMES, MOST_GAMES = 3, 60
STEPS_UNASKED = 150
"""The number of steps that a run takes after it was last asked about."""

Steps = Iterator[float]
"""Work that pauses after each deal or so, to give the share of it that is done."""


class Run:
    """Measuring that goes on in a worker thread while a page keeps asking about it.

    It stops soon after its page is left, and goes on from there if the page is opened again.
    """

    def __init__(self, steps: Steps) -> None:
        self.progress = 0.0
        self.done = self.failed = False
        self._steps = steps
        self._taken = self._allowed = 0
        self._job: BackgroundJob[bool] | None = None

    def keep_going(self) -> None:
        """Allow the run more steps, start it if it has stopped, and note whether it is over."""
        self._allowed = self._taken + STEPS_UNASKED
        if self.done or self.failed:
            return
        self._job = self._job or BackgroundJob(self._work)
        try:
            ended = self._job.result()
        except JobFailed:
            self.failed = True
            return
        if ended is not None:
            self._job, self.done = None, ended

    def _work(self) -> bool:
        for progress in self._steps:
            self.progress = max(self.progress, progress)
            self._taken += 1
            if self._taken >= self._allowed or runner().is_overdue():
                return False
        return True


@lru_cache(maxsize=2)
def run_of_trials(trials: tuple[Trial, ...]) -> Run:
    return Run(_measure_trials(trials))


@lru_cache(maxsize=2)
def run_of_games(rule_sets: tuple[Rules, ...]) -> Run:
    return Run(_measure_games(rule_sets))


def _play_games(
    rules: Rules, deals: int, fewest: int, start: float, part: float
) -> Generator[float, None, list[list[PlayedDeal]]]:
    """Play whole games until there have been so many deals, yielding the progress."""
    games: list[list[PlayedDeal]] = []
    dealt = 0
    while len(games) < fewest or (dealt < deals and len(games) < MOST_GAMES):
        game = []
        for played in deals_of(rules, len(games)):
            game.append(played)
            dealt += 1
            done = min(max(dealt / deals, len(games) / MOST_GAMES), (len(games) + 1) / fewest, 1)
            yield start + part * done
        games.append(game)
    return games


def _measure_games(rule_sets: Sequence[Rules]) -> Steps:
    """Play games under each rule set, and add their summaries to the known figures."""
    part, deals = 1 / len(rule_sets), DEALS_FOR_CHARTS // len(rule_sets)
    for number, rules in enumerate(rule_sets):
        games = yield from _play_games(rules, deals, FEWEST_GAMES, number * part, part)
        current_figures().games[digest(rules)] = [summarise_game(game) for game in games]


def _measure_trials(trials: Sequence[Trial]) -> Steps:
    """Run the trials, and add their counts to the known figures.

    They are added together, so that the rows of a page move only once.
    """
    bases = {digest(trial.base): trial.base for trial in trials}
    slow = [trial for trial in trials if trial.asks_the_bots]
    replays = min(max(REPLAYS // max(len(slow), 1), FEWEST_REPLAYS), MOST_REPLAYS)
    cost = {trial: replays if trial in slow else 1 for trial in trials}
    whole, spent = DEALS_FOR_TRIALS + sum(cost.values()), 0
    found: dict[str, TrialCounts] = {}
    for key, base in bases.items():
        deals = DEALS_FOR_TRIALS // len(bases)
        games = yield from _play_games(base, deals, 1, spent / whole, deals / whole)
        spent += deals
        for trial in (trial for trial in trials if digest(trial.base) == key):
            chosen = sample(trial, games, replays)
            seen: list[Change | None] = []
            for number, game in enumerate(chosen):
                seen += deal_changes(trial, game)
                yield (spent + cost[trial] * number / len(chosen)) / whole
            found[trial_key(trial)] = tally(seen)
            spent += cost[trial]
    current_figures().tallies.update(found)
