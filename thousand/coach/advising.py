"""Advice for one view. Hints, grades, reviews and the `hard` bot all come through here."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from itertools import permutations

import numpy as np

from thousand.coach import planning
from thousand.coach.advice import LEAST_LOSS, Advice, Option, is_clear
from thousand.coach.bits import Floats
from thousand.coach.calibration import chance_fit
from thousand.coach.evaluation import try_actions
from thousand.coach.explaining import explain_pair, explain_tie
from thousand.coach.reasons.evidence import Evidence
from thousand.coach.reasons.explanation import Explanation
from thousand.coach.trials import Trials
from thousand.coach.worth import OWN, VALUE, WIN, stakes_at
from thousand.engine.actions import Action, IllegalAction, parse_action
from thousand.engine.marriages import CARDS_OF
from thousand.engine.view import View
from thousand.policy import suggest
from thousand.policy.choosing import NOT_YOUR_TURN
from thousand.positions import Position
from thousand.text.phrases import Counted, Phrase, Problem, Reason

NOT_AN_OPTION = Phrase("not-an-option", "“{action}” is not one of the moves open to this seat.")

SAMPLED = Counted(
    "by-sampling",
    "Each move was played out on {n} likely layout of the cards that you cannot see.",
    "Each move was played out on {n} likely layouts of the cards that you cannot see.",
)
LISTED = Counted(
    "by-listing",
    "The cards that you cannot see can lie in only {n} way, and each card was played out on it.",
    "The cards that you cannot see can lie in only {n} ways, and each card was played out on all.",
)
NAMED_PLAYED_OUT = Phrase(
    "by-sampling-and-playouts",
    "{how} Simpler bots played the named bids out on a few layouts, so their figures are rougher.",
)
PLAYOUTS = Counted(
    "by-playouts",
    "The coach's own playouts do not cover this, so simpler bots played each option out on {n} "
    "layout. The figures are rougher.",
    "The coach's own playouts do not cover this, so simpler bots played each option out on {n} "
    "layouts. The figures are rougher.",
)

FEW_POINTS = 2
NATURAL_CARD, NATURAL = 1.5, 2.5
"""The `favour` of the move that a person would find natural: in the play, and before it."""
LOWEST_BID, PLANNED = 6.0, 2.0
"""The `favour` of the lowest bid, and of the next step of the declarer's plan."""


def view_in(source: View | Position) -> View:
    """The view itself, or that of whoever is to act in a position."""
    if isinstance(source, View):
        return source
    if source.game.turn is None:
        raise Problem(NOT_YOUR_TURN())
    return source.game.view(source.game.turn)


def legal(view: View, action: Action | str) -> Action:
    """The action, read if it is text. One that the seat may not make raises `IllegalAction`."""
    action = parse_action(action) if isinstance(action, str) else action
    if action not in view.actions:
        raise IllegalAction(NOT_AN_OPTION(action=str(action)))
    return action


def advise(view: View | Position) -> Advice:
    """Every legal action with its worth and a reason, the best first.

    The same view gets the same advice, in any process.
    """
    return cached_advice(view_in(view))[0]


def explain(view: View | Position, action: Action | str) -> Reason:
    """Why an action is worse than the best, or as good; for the best, why it is."""
    view = view_in(view)
    return advise(view).option(legal(view, action)).reason


def compare(view: View, better: Action, worse: Action) -> Explanation:
    """Why one of two actions is better than the other, or that neither clearly is."""
    advice, evidence = advise(view), evidence_for(view)
    one, other = advice.option(better), advice.option(worse)
    if one.is_worse and one.loss - other.loss >= LEAST_LOSS:
        return explain_pair(evidence, worse, better)
    if other.is_worse and other.loss - one.loss >= 1:
        return explain_pair(evidence, better, worse)
    return explain_tie(evidence, (better, worse), exact=one.loss == other.loss)


@lru_cache(maxsize=128)
def cached_advice(view: View) -> tuple[Advice, planning.Plan | None]:
    return advice_with(view, effort=1)


def evidence_for(view: View, effort: int = 1) -> Evidence:
    """The trials of a view's actions, with each one's chance as it is shown."""
    if not view.actions:
        raise Problem(NOT_YOUR_TURN())
    trials = try_actions(view, effort)
    made = trials.made()
    shown = np.where(trials.settled, made.round(), chance_fit(view).of(made))
    chances = [None if np.isnan(chance) else round(chance, 3) for chance in shown.tolist()]
    return Evidence(view, trials, dict(zip(view.actions, chances, strict=True)))


def advice_with(view: View, effort: int) -> tuple[Advice, planning.Plan | None]:
    """Advice as from `advise`, but uncached and on `effort` times as many layouts.

    With it comes the plan that it makes, if this is the declarer's first lead.
    """
    evidence = evidence_for(view, effort)
    trials, first = evidence.trials, planning.first_lead_before(view, evidence.trials.layouts)
    earlier = cached_advice(first)[1] if first else None
    planned = earlier.next_steps(view) if earlier else ()
    favour = _favour(view, trials, planned)
    values = trials._replace(favour=favour).rounded_values(view.actions)
    means = trials.mean(VALUE)

    def rank(n: int) -> tuple[float, ...]:
        return -values[n], *_preference(view, view.actions[n], favour, planned), -means[n]

    order = sorted(range(len(view.actions)), key=rank)
    options, explanation = _options(evidence, order, values)
    best = options[0].action
    plan = planning.make_plan(evidence, best)
    said = plan.in_words if plan else earlier and earlier.change(view, best)
    how = _describe_method(view, trials)
    return Advice(options, trials.method, how, explanation.topic, said, view), plan


def _is_harmless_gift(view: View, action: Action) -> bool:
    """Whether an action gives a card that carries few points and can complete no marriage."""
    card, points = action.card, view.rules.cards.points.of
    if action.verb != "give" or card is None:
        return False
    return card not in CARDS_OF[card.suit] and points[card.rank] <= FEW_POINTS


def _favour(view: View, trials: Trials, planned: tuple[Action, ...]) -> dict[Action, float]:
    """The points by which each move that is natural, safe or planned may trail and still tie."""
    favour = {suggest(view): NATURAL_CARD if view.phase == "play" else NATURAL}
    if view.phase == "exchange":
        favour = {a: NATURAL for a in view.actions if _is_harmless_gift(view, a)} or favour
    if view.phase == "auction":
        favour = dict.fromkeys([a for a in view.actions if a.verb == "bid"][:1], LOWEST_BID)
    for action, points in [*trials.favour.items(), *((each, PLANNED) for each in planned)]:
        favour[action] = max(favour.get(action, 0), points)
    # Late in a game the same mistake is worth more points, and so is the noise.
    scale = 1 + stakes_at(view.rules, view.standing).lateness
    return {action: scale * points for action, points in favour.items()}


def _preference(
    view: View, action: Action, favour: Mapping[Action, float], planned: tuple[Action, ...]
) -> tuple[float, ...]:
    """Among moves of one value: the planned, the favoured, the lowest number, the cheapest card."""
    number = action.value if action.verb in ("bid", "contract") else 0
    points = view.rules.cards.points.of[action.card.rank] if action.card else 0
    return (
        action not in planned,
        number if isinstance(number, int) else np.inf,
        favour.get(action, np.inf),
        points * (action.verb == "give"),
    )


def _options(
    evidence: Evidence, order: list[int], values: Floats
) -> tuple[tuple[Option, ...], Explanation]:
    """An option for each action in that order, and the explanation of the first."""
    view, trials, best = evidence.view, evidence.trials, order[0]
    doubt = np.broadcast_to(trials.doubt, values.shape)
    margins, losses = trials.margin(trials.values, doubt), values[best] - values
    gaps = trials.values[:, [best]] - trials.values
    loss_margins = trials.margin(gaps, np.maximum(doubt, doubt[best])).round(1)
    loss_margins[best] = 0
    for n, twin in _same_gifts(view):
        apart = trials.margin(trials.values[:, [twin]] - trials.values[:, [n]], doubt[n])[0]
        # A card is not wrong for one player and right for the other by a hair.
        if not is_clear(losses[twin], loss_margins[twin]) and not is_clear(
            losses[n] - losses[twin], apart
        ):
            loss_margins[n] = max(loss_margins[n], losses[n])
    actions, alike = view.actions, abs(trials.weights @ gaps) < 0.25
    worse = [n for n in order if is_clear(losses[n], loss_margins[n])]
    equal = [n for n in order if n not in worse]
    too_soon = next((actions[n] for n in worse if actions[n].verb == "marry"), None)
    found = {n: explain_pair(evidence, actions[best], actions[n]) for n in worse}
    for n in equal[1:]:
        found[n] = explain_tie(evidence, (actions[n], actions[best]), exact=alike[n])
    if worse:
        equals = [actions[n] for n in equal[1:]]
        found[best] = explain_pair(evidence, actions[best], actions[worse[0]], equals, too_soon)
    else:
        found[best] = explain_tie(evidence, [actions[n] for n in order], exact=bool(alike.all()))
    own, chance = trials.mean(OWN), trials.mean(WIN)[best]
    rate = stakes_at(view.rules, view.standing).rates[view.standing.side(view.seat)]
    options = tuple(
        Option(
            action=actions[n],
            value=float(values[n]),
            margin=round(float(margins[n]), 1),
            chance=evidence.chances[actions[n]],
            own=round(float(own[n]), 1),
            loss=float(losses[n]),
            loss_margin=float(loss_margins[n]),
            win_chance=round(float(np.clip(chance - rate * losses[n], 0, 1)), 4),
            reason=found[n].reason,
            flaw=found[n].flaw if n in worse else None,
        )
        for n in order
    )
    return options, found[best]


def _same_gifts(view: View) -> list[tuple[int, int]]:
    """The indices of each two actions that part with the same card in different ways."""
    cards = [action.card if view.phase == "exchange" else None for action in view.actions]
    return [
        (a, b) for a, b in permutations(range(len(cards)), 2) if cards[a] and cards[a] == cards[b]
    ]


def _describe_method(view: View, trials: Trials) -> Reason:
    count = trials.sample.draws or len(np.unique(trials.sample.rows))
    how = {"listed": LISTED, "playouts": PLAYOUTS}.get(trials.method, SAMPLED)(n=count)
    named = trials.outlooks and any(isinstance(action.value, str) for action in view.actions)
    return NAMED_PLAYED_OUT(how=how) if named else how
