"""Valuing a card: the learnt player plays each layout out, and the last tricks are searched too."""

from __future__ import annotations

import numpy as np

from thousand.coach.advice import Method
from thousand.coach.bits import Floats
from thousand.coach.layouts import Layouts, Sample
from thousand.coach.lines import Lines, lines_of_records
from thousand.coach.trials import Trials
from thousand.coach.worth import VALUE, stakes_at
from thousand.engine.deal import Ending
from thousand.engine.marriages import pairs_in, value_of
from thousand.engine.outcome import Haul, Outcome
from thousand.engine.view import View
from thousand.policy.knowledge import Knowledge
from thousand.solver import compiled, scope
from thousand.solver.encoding import Records

LAYOUTS, LAYOUTS_SEARCHED = 256, 72
SEARCHED_FROM = 4
"""The most cards in hand at which each layout is also searched with the hands open."""
DOUBT = 1.5
"""The allowance, in points, for the learnt player's slips in the rest of the deal."""
OWN_CHOICE = 4.0
"""The `favour` of the learnt player's own card, which rests on far more deals than a sample."""


def covers(view: View) -> bool:
    """Whether the compiled playouts can value this view's cards.

    They do not report which marriages a defender captured.
    """
    return (
        scope.covers_contract(view.rules, view.contract) and not view.rules.marriages.capture_bonus
    )


def try_cards(view: View, effort: int) -> Trials:
    """The trials of each card."""
    assert view.contract is not None
    layouts, turn = (
        Layouts(view, effort),
        sum(m.action.verb in ("play", "marry") for m in view.moves),
    )
    maker, searched = layouts.maker, len(view.hand) <= SEARCHED_FROM
    if searched:
        sample, deals = layouts.playable(LAYOUTS_SEARCHED * effort)
    else:
        sample = layouts.sample(LAYOUTS * effort)
    start = maker.in_play(sample.rows)
    own_choice = maker.player.encoder.action(
        int(maker.player.play(start[:1].copy())["moves"][0, turn])
    )
    tried = np.repeat(start[:, None], len(view.actions), axis=1)
    tried["moves"][..., turn] = [maker.player.encoder.move(action) for action in view.actions]
    known = len(sample.rows) == 1 and not sample.draws
    if searched:
        best_play, moves = tried.copy(), compiled.moves(deals, view.actions)
        best_play["moves"][..., turn : turn + moves.shape[2]] = moves
        tried, sample = (best_play, sample) if known else _both(tried, best_play, sample)
    lines = lines_of_records(maker, view.contract.declarer, maker.player.play(tried))
    made = lines.points[..., view.standing.side(view.contract.declarer)] >= tried["goal"]
    worth = _worth(view, layouts, lines)
    method: Method = "sampled" if sample.draws else "listed"
    doubt = 0.0 if known else _disagreement(sample, worth) if searched else DOUBT
    settled = known or _is_decided(view, int(start["goal"][0]))
    favour = {} if searched else {own_choice: OWN_CHOICE}
    return Trials(method, layouts, sample, worth, made.astype(float), doubt, favour, settled, lines)


def _both(played: Records, searched: Records, sample: Sample) -> tuple[Records, Sample]:
    """Each layout twice, at half its weight: to be played out, and as it was searched."""
    twice = Sample(np.tile(sample.rows, 2), np.tile(sample.weights, 2) / 2, sample.draws)
    return np.concatenate([played, searched]), twice


def _disagreement(sample: Sample, worth: Floats) -> Floats:
    """For each card, half the difference between its loss in the playouts and in the search.

    With that as its margin, a card is faulted only for what it loses in both.
    """
    played, searched = np.split(2 * sample.weights[:, None] * worth[..., VALUE], 2)
    apart = (played - searched).sum(axis=0)
    half: Floats = abs(apart - apart[(played + searched).sum(axis=0).argmax()]) / 2
    return half


def _is_decided(view: View, goal: int) -> bool:
    """Whether the contract is already made, or out of reach wherever the cards lie."""
    assert view.contract is not None
    rules, side, known = view.rules, view.standing.side, Knowledge(view)
    have = view.points(view.contract.declarer)
    free = rules.cards.total - sum(haul.card_points for haul in view.hauls)
    ours = [seat for seat in view.order if side(seat) == side(view.contract.declarer)]
    pairs = {name for seat in ours for name in pairs_in(view.talon.plus(known.possible[seat]))}
    if view.stock_size:
        return have >= goal
    marriages = sum(value_of(name, rules, golden=view.golden) for name in pairs)
    return not have < goal <= have + free + marriages + (rules.scoring.last_trick or 0)


def _worth(view: View, layouts: Layouts, lines: Lines) -> Floats:
    """Each line's worth to the seat, as the engine settles it."""
    assert view.contract is not None
    rules, contract, side = view.rules, view.contract, view.standing.side
    declarer, unit = side(contract.declarer), rules.scoring.round_to
    goal = rules.points_needed(rules.auction.minimum if contract.named else contract.value)
    # Lines that score alike are settled once.
    points, own = (2 * lines.points + unit) // (2 * unit) * unit, lines.points[..., declarer]
    points[..., declarer] = own if rules.scoring.actual_points else goal * (own >= goal)
    codes = 2 * points + (lines.tricks > 0)
    keys = codes @ (int(codes.max()) + 1) ** np.arange(rules.sides, dtype=np.uint64).astype(
        np.int64
    )
    _, first, index = np.unique(keys, return_index=True, return_inverse=True)
    talon = view.talon or layouts.some_talon()
    outcomes = [
        Outcome(Ending.PLAYED, contract, tuple([Haul(*divmod(code, 2)) for code in kind]), talon)
        for kind in codes.reshape(-1, rules.sides)[first].tolist()
    ]
    worth: Floats = stakes_at(rules, view.standing).of_all(outcomes)[..., side(view.seat)]
    return worth[index.reshape(keys.shape)]
