"""Trials made by hand: the real deal, played on at random. They owe nothing to the network."""

from dataclasses import replace
from functools import cache
from random import Random

import numpy as np

from tests.support.claims.case import Decision
from tests.support.claims.replays import Run, passive
from thousand.coach.layouts import Sample
from thousand.coach.lines import lines_of_deals
from thousand.coach.reasons.evidence import Evidence
from thousand.coach.trials import BidOutlook, Trials
from thousand.coach.worth import stakes_at
from thousand.engine import flow
from thousand.engine.actions import Action
from thousand.engine.outcome import outcome_of
from thousand.engine.scoring import settle

SHARES = (0.05, 0.3, 0.5, 0.7, 1.0)


def finished(deal, script, seed):
    """The deal after a script and then random play, which favours marriages and high cards."""
    rng, script = Random(seed), list(script)
    while deal.phase:
        legal = flow.legal_actions(deal)
        marriages = [action for action in legal if action.verb in ("marry", "announce")]
        luck, pick = rng.random(), rng.random()
        if script and script[0] in legal:
            action = script.pop(0)
        elif marriages:
            action = marriages[int(pick * len(marriages))]
        elif deal.phase.name != "play":
            action = passive(legal)
        elif luck < 0.6 and not deal.trick.cards:
            action = max(legal, key=lambda each: deal.rules.cards.strength[each.card.rank])
        else:
            action = legal[int(pick * len(legal))]
        deal = flow.act(deal, action)
    return deal


def _sequel(deal, action, rng):
    """The rest of an exchange, and the contract."""
    if deal.phase.name != "exchange" or not action.card or deal.contract.named:
        return ()
    sequel, after = [], flow.act(deal, action)
    while after.phase and after.phase.name == "exchange":
        sequel.append([each for each in flow.legal_actions(after) if each.card][-1])
        after = flow.act(after, sequel[-1])
    raised = after.phase and after.phase.name == "contract"
    named = (
        flow.legal_actions(after)[:2] if raised else [Action("contract", None, deal.contract.bid)]
    )
    return (*sequel, rng.choice(named))


def made_up(game, rng, rows, only=()):
    """The decision, with evidence from so many ways of playing on after each action.

    Where `only` has some actions with cards, no other is tried.
    """
    deal, view = game.deal, game.view(game.turn)
    if only and all(action.card for action in only):
        view = replace(view, actions=tuple(only))
    seeds = [rng.random() for _row in range(rows)]
    sequels = [_sequel(deal, action, rng) for action in view.actions]
    numbers = [
        a for a in view.actions if a.verb in ("bid", "contract") and isinstance(a.value, int)
    ]
    declaring = [finished(deal, numbers[:1], seed) for seed in seeds] if numbers else []
    ends = {
        action: [_played_for(end, action.number) for end in declaring]
        if action in numbers
        else [finished(deal, [action, *sequel], seed) for seed in seeds]
        for action, sequel in zip(view.actions, sequels, strict=True)
    }
    by_row = list(zip(*ends.values(), strict=True))
    outcomes = [outcome_of(end)._replace(bad_cuts=0) for row in by_row for end in row]
    worth = stakes_at(view.rules, view.standing).of_all(outcomes)[
        ..., view.standing.side(view.seat)
    ]
    made = np.array([settle(view.rules, view.standing, each).made for each in outcomes], float)
    bids, shape = view.phase == "auction" and numbers, (len(seeds), len(ends))
    trials = Trials(
        "playouts",
        None,
        Sample(np.arange(len(seeds)), np.full(len(seeds), 1 / len(seeds)), 0),
        worth.reshape(*shape, -1),
        made.reshape(shape),
        lines=lines_of_deals([[end] for end in declaring] if bids else by_row),
        sequels=sequels if any(sequels) else (),
        outlooks=[_outlook(view, action, rng) for action in view.actions] if bids else (),
    )
    chances = [None if np.isnan(chance) else round(chance, 3) for chance in trials.made().tolist()]
    evidence = Evidence(view, trials, dict(zip(view.actions, chances, strict=True)))
    return Decision(game, evidence, cache(lambda action: [Run(end, deal) for end in ends[action]]))


def _played_for(end, number):
    return end._replace(contract=end.contract._replace(bid=number, value=number))


def _outlook(view, action, rng):
    rival = next(seat for seat in view.order if seat != view.seat)
    declares, writes_off, rival_makes = (rng.choice(SHARES) for _share in range(3))
    contract = action.value if isinstance(action.value, int) else 0
    return BidOutlook(declares, writes_off, contract, rival, rival_makes)
