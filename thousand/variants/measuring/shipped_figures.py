"""How the shipped figures are made. `scripts/measure_rules.py` writes them."""

from __future__ import annotations

from itertools import combinations

from thousand.rules import Rules
from thousand.rules.model import built_in
from thousand.rules.templates import built_ins
from thousand.variants.measuring.games import deals_of
from thousand.variants.measuring.known_figures import TrialCounts, trial_key
from thousand.variants.measuring.pairing import deal_changes
from thousand.variants.measuring.sampling import Games, sample, tally
from thousand.variants.measuring.trials import Trial, trials_between

GAMES = 60
REPLAYS = 240


def built_in_trials() -> dict[str, Trial]:
    """By key, every trial that some pair of built-ins needs."""
    return {
        trial_key(trial): trial
        for pair in combinations(map(built_in, built_ins()), 2)
        for trials in trials_between(*pair).values()
        for trial in trials
    }


def games_under(rules: Rules) -> Games:
    return [list(deals_of(rules, seed)) for seed in range(GAMES)]


def measure_trial(trial: Trial, games: Games) -> TrialCounts:
    """A trial's counts over these games, with as many replays as the shipped figures use."""
    return tally(c for game in sample(trial, games, REPLAYS) for c in deal_changes(trial, game))
