"""A deal that has been played, tried again with the same cards and totals under other rules."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from thousand.engine import flow
from thousand.engine.outcome import Outcome, outcome_of
from thousand.engine.scoring import settle
from thousand.engine.standing import Account, Standing
from thousand.engine.view import view_of
from thousand.policy import suggest
from thousand.rules import Rules
from thousand.variants.measuring.games import THROWN_IN, PlayedDeal
from thousand.variants.measuring.trials import Trial


class Change(NamedTuple):
    """Whether other rules changed a deal, and the most that any side's score moved."""

    changed: bool
    points: int


def deal_changes(trial: Trial, game: Sequence[PlayedDeal]) -> Iterator[Change | None]:
    """How the trial changes each deal, or `None` for one that both rule sets throw in."""
    rules = trial.varied
    # Whether bolts must come in a row shows only in how they are counted from deal to deal.
    own_counters = all(name.startswith("penalties.") for name in trial.changed)
    after = None
    for played in game:
        before = _nearest_standing(played.deal.standing, rules)
        if own_counters and after:
            before = _with_counters(before, after)
        if any(account.total >= before.target(rules) for account in before.accounts):
            yield Change(True, 0)  # That game would be over.
            continue
        outcome, diverged = _replay(trial, played, before)
        after = settle(rules, before, outcome).standing
        if outcome.ending in THROWN_IN and outcome.ending is played.deal.ending:
            yield None
            continue
        first = played.score.standing
        gains = zip(_gains(played.deal.standing, first), _gains(before, after), strict=True)
        points = max(abs(one - other) for one, other in gains)
        goes_on_alike = (first.winners, first.dealer) == (after.winners, after.dealer)
        yield Change(diverged or points > 0 or not goes_on_alike, points)


def _replay(trial: Trial, played: PlayedDeal, before: Standing) -> tuple[Outcome, bool]:
    """The deal's outcome under the varied rules, and whether its play differed.

    The play differs if the moves, the cards allowed or the cards shown do.
    """
    first, method = played.deal, trial.method
    if method == "resettle":
        return played.outcome, False
    deal = flow.begin(trial.varied, before, first.dealt)
    in_step, other_cards = True, False
    while phase := deal.phase:
        index, playing = len(deal.moves), phase.name == "play"
        in_step = in_step and index < len(first.moves)
        if in_step and playing:
            in_step = (deal.contract, deal.face_up) == (first.contract, first.face_up)
            if in_step and method != "replay":
                return played.outcome, False
        legal = flow.legal_actions(deal)
        same_choices = in_step and legal == played.choices[index]
        other_cards = other_cards or (playing and not same_choices)
        if same_choices and method == "follow":
            action = first.moves[index].action
        else:
            action = suggest(view_of(deal, phase.turn, legal))
        deal = flow.act(deal, action)
        in_step = in_step and deal.moves[index] == first.moves[index]
    return outcome_of(deal), other_cards or deal.moves != first.moves


def _gains(before: Standing, after: Standing) -> list[int]:
    return [b.total - a.total for a, b in zip(before.accounts, after.accounts, strict=True)]


def _nearest_standing(standing: Standing, rules: Rules) -> Standing:
    """The nearest standing that these rules allow."""
    golden = rules.game.golden
    return standing._replace(
        accounts=tuple(
            _nearest_account(each, rules, standing.extended) for each in standing.accounts
        ),
        golden_left=min(standing.golden_left, golden.deals if golden else 0),
    )


def _nearest_account(account: Account, rules: Rules, extended: int) -> Account:
    barrel, total = rules.barrel, account.total
    if barrel.at and total >= barrel.at + extended:
        total = barrel.at + extended
    elif barrel.at and barrel.reverse is not None and total <= -barrel.at:
        total = -barrel.at
    else:
        return account._replace(tries_used=None)
    used = account.tries_used or 0
    return account._replace(
        total=total, tries_used=min(used, barrel.tries - 1) if barrel.tries else used
    )


def _with_counters(standing: Standing, source: Standing) -> Standing:
    accounts = (
        account._replace(bolts=own.bolts, no_wins=own.no_wins, crosses=own.crosses)
        for account, own in zip(standing.accounts, source.accounts, strict=True)
    )
    return standing._replace(accounts=tuple(accounts))
