"""Valuing a card: the learnt player plays each layout out, and the last tricks are searched too."""

from __future__ import annotations

import numpy as np

from thousand.coach.bits import Floats, Masks
from thousand.coach.layouts import Layouts, Sample
from thousand.coach.lines import Lines, lines_of_records
from thousand.coach.trials import Trials
from thousand.coach.worth import VALUE, stakes_at
from thousand.engine.actions import Action
from thousand.engine.deal import Ending
from thousand.engine.marriages import pairs_in, value_of
from thousand.engine.outcome import Haul, Outcome
from thousand.engine.view import View
from thousand.policy.knowledge import Knowledge
from thousand.policy.sides import is_ours
from thousand.policy.touching import runs_in
from thousand.solver import compiled, scope
from thousand.solver.encoding import Records
from thousand.solver.kernel.model import MARRY, NONE

LAYOUTS, LAYOUTS_SEARCHED = 256, 72
SEARCHED_FROM = 18
"""The most cards left in play at which each layout is also searched with the hands open."""
PLAYOUTS_WITH_SEARCH = 144
"""The playouts of each card that go with a search. The layouts are used again to make them up."""
TWIN_POINTS = 4
DOUBT = 3.0
"""The allowance, in points, for the learnt player's slips, where no search checks it."""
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
    layouts = Layouts(view, effort)
    searched = sum(view.hand_sizes) <= SEARCHED_FROM and not view.stock_size
    if searched:
        sample, tried, first_searched = _played_and_searched(view, layouts, effort)
    else:
        sample = layouts.sample(LAYOUTS * effort)
        tried = _after_each_card(view, layouts, sample.rows)
    declares = is_ours(view, view.contract.declarer)
    _play(view, layouts, tried, first_searched if searched and declares else len(tried))
    lines = lines_of_records(layouts.maker, view.contract.declarer, tried)
    made = lines.points[..., view.standing.side(view.contract.declarer)] >= tried["goal"]
    worth, known = _worth(view, layouts, lines), len(sample.rows) == 1 and not sample.draws
    return Trials(
        "sampled" if sample.draws else "listed",
        layouts,
        sample,
        worth,
        made.astype(float),
        doubt=_disagreement(sample, worth, first_searched) if searched else DOUBT,
        favour={} if known else {_own_choice(view, layouts): OWN_CHOICE / (1 + searched)},
        settled=known or _is_decided(view, int(tried["goal"][0, 0])),
        lines=lines,
    )


def _play(view: View, layouts: Layouts, tried: Records, alike_before: int) -> None:
    """Play each deal out. In the rows before `alike_before`, twin cards are played alike.

    The play after one twin is then that after the other with the two swapped. So they differ by
    their points alone, and not by some whim of a player's that the one sets off.
    """
    player, twins = layouts.maker.player, _twins(view)
    own = [n for n, action in enumerate(view.actions) if action not in twins]
    tried[:, own] = player.play(np.ascontiguousarray(tried[:, own]))
    for twin, model in twins.items():
        swap, cards = (
            np.arange(2 * MARRY, dtype=np.int8),
            [player.encoder.move(a) for a in (twin, model)],
        )
        swap[cards], swap[NONE] = cards[::-1], NONE
        column = view.actions.index(twin)
        tried["moves"][:alike_before, column] = swap[
            tried["moves"][:alike_before, view.actions.index(model)]
        ]
        tried[:, column] = player.play(tried[:, column].copy())


def _twins(view: View) -> dict[Action, Action]:
    """Each card that touches a lower one of nearly the same points, with that lower one."""
    points, twins = view.rules.cards.points.of, {}
    if "highest" in (view.rules.tricks.beat, view.rules.tricks.overtrump) or view.stock_size:
        return {}
    for run in runs_in(view):
        model = run[-1]
        for card in reversed(run[:-1]):
            if abs(points[card.rank] - points[model.rank]) > TWIN_POINTS:
                model = card
            elif Action("play", card) in view.actions and Action("play", model) in view.actions:
                twins[Action("play", card)] = Action("play", model)
    return twins


def _cards_played(view: View) -> int:
    return sum(move.action.verb in ("play", "marry") for move in view.moves)


def _own_choice(view: View, layouts: Layouts) -> Action:
    player = layouts.maker.player
    played = player.play(layouts.maker.in_play(np.array([layouts.weights.argmax()])))
    return player.encoder.action(int(played["moves"][0, _cards_played(view)]))


def _after_each_card(view: View, layouts: Layouts, rows: Masks) -> Records:
    maker = layouts.maker
    tried = np.repeat(maker.vary(maker.in_play(rows))[:, None], len(view.actions), axis=1)
    tried["moves"][..., _cards_played(view)] = [maker.player.encoder.move(a) for a in view.actions]
    return tried


def _played_and_searched(view: View, layouts: Layouts, effort: int) -> tuple[Sample, Records, int]:
    """Layouts to be played out, then the same with the search's moves, and where those begin.

    Each half has half the weight. Where only one layout is left, the search alone is right.
    """
    (rows, weights, draws), deals = layouts.playable(LAYOUTS_SEARCHED * effort)
    times = (
        0 if len(rows) == 1 and not draws else max(PLAYOUTS_WITH_SEARCH * effort // len(rows), 1)
    )
    rows, first = np.tile(rows, times + 1), times * len(rows)
    weights = np.concatenate([np.tile(weights, times) / max(times, 1), weights])
    tried, moves = _after_each_card(view, layouts, rows), compiled.lines(deals, view.actions)
    tried["moves"][first:, :, _cards_played(view) :][..., : moves.shape[2]] = moves
    return Sample(rows, weights / weights.sum(), draws), tried, first


def _disagreement(sample: Sample, worth: Floats, first_searched: int) -> Floats:
    """For each card, half the difference between its loss in the playouts and in the search.

    With that as its margin, a card is faulted only for what it loses in both.
    """
    values = sample.weights[:, None] * worth[..., VALUE]
    apart = values[:first_searched].sum(axis=0) - values[first_searched:].sum(axis=0)
    half: Floats = abs(apart - apart[values.sum(axis=0).argmax()]) * bool(first_searched)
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
    half = 0 if rules.scoring.defenders_round_down else unit
    points, own = (2 * lines.points + half) // (2 * unit) * unit, lines.points[..., declarer]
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
