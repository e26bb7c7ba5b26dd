"""Every kind of reason is reached, and is true, on trials that owe nothing to the network."""

from itertools import combinations
from random import Random

import pytest

from tests.support.claims import games
from tests.support.claims.case import Case
from tests.support.claims.checking import CHECKS, FRAGMENTS, check, check_pair, check_tie
from tests.support.claims.choices import FORCED
from tests.support.claims.made_up import finished, made_up
from tests.support.claims.set_pairs import SET_PAIRS
from tests.support.tables import GIFTS, WON_AUCTION, dealt, position
from thousand.coach.explaining import explain_pair, explain_tie
from thousand.coach.planning import Plan, Step, make_plan
from thousand.coach.reasons.forced import why_forced
from thousand.coach.worth import LEAD, VALUE, WIN
from thousand.engine.actions import parse_action
from thousand.engine.duties import duty_against

RISKS = {"play-safe-ahead": ((600, 0, 0), 120, 160), "gamble-behind": ((0, 600, 0), 160, 120)}
"""For each motive, the totals, and the better and the worse contract."""
TRIES = 100
PLAN_CHANGES = {
    "plan-left": ("AH AS", "play AS, play JS, play 9S"),
    "plan-beaten": ("9C AS", "play 9C, play AC, play JC, play 9H, play JH, play AH"),
    "plan-no-suit": ("AD AS", "play AD, play JD, play JC"),
    "plan-fell": ("AH AS", "play AH, play 9H, play JH"),
}
"""For each surprise, the leads that were planned and what was played."""


def plain_move(game):
    deal = game.deal
    return finished(deal, [], len(deal.moves)).moves[len(deal.moves)].action


def check_two(decision, better, worse, equals=()):
    """Check the reason for one action rather than another. Return the ids of its phrases."""
    actions = decision.evidence.view.actions
    marriages = (a for a in actions if a.verb == "marry" and a not in (better, *equals))
    said = explain_pair(decision.evidence, better, worse, equals, next(marriages, None))
    return check_pair(Case(decision, said.reason, better, worse, equals), said.flaw)


def check_made_up(game, seed, rows):
    """Check the reasons for some pairs of actions, and a plan. Return the ids of their phrases."""
    rng, ids = Random(seed), set()
    decision = made_up(game, rng, rows)
    evidence, actions = decision.evidence, game.legal_actions()
    value = {action: evidence.mean(action, VALUE) for action in actions}
    some = dict.fromkeys([*actions[:2], actions[-1], *rng.sample(actions, min(len(actions), 2))])
    for pair in combinations(some, 2):
        better, worse = sorted(pair, key=value.get, reverse=True)
        equals = [each for each in some if each != better and value[each] == value[better]]
        if worse not in equals:
            ids |= check_two(decision, better, worse, equals)
            continue
        tie = explain_tie(evidence, pair, exact=seed % 2)
        ids |= check_tie(Case(decision, tie.reason, *pair, pair[1:]))
    lead = Random(seed).choice(actions)
    plan = make_plan(evidence, lead)
    return ids | (check(Case(decision, plan.in_words, lead, lead)) if plan else set())


def trials():
    """Decisions, each with the number of ways in which to play it on."""
    rng = Random(1)
    played = *games.shuffled(rng, 2, 24), *games.endings(rng, 40)
    for game in games.decisions(played, rng, plain_move):
        if len(game.legal_actions()) > 1:
            yield game, rng.choice((1, 1, 2, 3))
    for game in games.rare():
        yield from ((game, rows) for rows in (1, 2, 5))


@pytest.mark.slow
def test_every_kind_of_reason_is_reached_and_is_true():
    said = set().union(*(check_made_up(g, seed, rows) for seed, (g, rows) in enumerate(trials())))
    elsewhere = {*FORCED, *PLAN_CHANGES, *RISKS, *(k for ks in SET_PAIRS for k in ks.split())}
    assert {*CHECKS, *FRAGMENTS} - said - elsewhere == {"plan-changed"}


@pytest.mark.parametrize("kinds", SET_PAIRS)
def test_a_rare_reason_is_reached_and_is_true(kinds):
    game, moves, rows = SET_PAIRS[kinds]
    pair, said = [parse_action(move) for move in moves.split(", ")], set()
    for seed in range(TRIES):
        said |= check_two(made_up(game, Random(seed), rows, pair), *pair)
        if said >= set(kinds.split()):
            break
    assert said >= set(kinds.split())


@pytest.mark.parametrize("kind", RISKS)
def test_the_state_of_the_game_is_named_when_it_outweighs_points(kind):
    totals, *numbers = RISKS[kind]
    game = dealt("russian", f"{WON_AUCTION}, {GIFTS}", totals=totals)
    better, worse = (parse_action(f"contract {number}") for number in numbers)
    decision = made_up(game, Random(1), 1)
    worth, column = decision.evidence.trials.worth, game.legal_actions().index
    worth[:, column(better), [LEAD, WIN]], worth[:, column(worse), [LEAD, WIN]] = (
        (80, 0.5),
        (90, 0.4),
    )
    assert kind in check_two(decision, better, worse)


@pytest.mark.parametrize("surprise", PLAN_CHANGES)
def test_a_change_of_plan_says_truly_what_has_happened(surprise):
    planned, played = PLAN_CHANGES[surprise]
    game = position("russian", ("AH AS AD 9C 9D", "AC 9H JS JD QD", "JC JH 9S QS QC"), played)
    steps = tuple(Step("win", (parse_action(f"play {card}"),)) for card in planned.split())
    best = parse_action("play 9D")
    change = Plan(steps, None).change(game.view(0), best)
    said = check(Case(made_up(game, Random(1), 1), change, best, best))
    assert said == {"plan-changed", surprise}


def test_an_only_action_says_truly_why_it_is_forced():
    rng, said = Random(2), set()
    for game in games.decisions([*games.shuffled(rng, 1, 60), *games.forced()], rng, plain_move):
        if len(game.legal_actions()) > 1:
            continue
        [action], view, deal = game.legal_actions(), game.view(game.turn), game.deal
        reason = why_forced(view)
        if reason.id not in FORCED:
            turn = deal.phase.situation(deal)
            assert reason in [duty_against(card, view.hand, turn) for card in view.hand]
            continue
        decision = made_up(game, rng, 1)
        assert explain_tie(decision.evidence, [action], exact=True).reason == reason
        said |= check(Case(decision, reason, action, action))
    assert said >= set(FORCED)
