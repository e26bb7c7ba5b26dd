"""Random valid rules that between them use every setting and value, and totals to start from."""

from __future__ import annotations

from itertools import product
from random import Random
from typing import Any, Literal, get_args, get_origin

from thousand import Rules
from thousand.rules.settings import CATALOGUE
from thousand.rules.templates import built_ins
from thousand.text.phrases import Problem

_SWITCH = (False, True)


def _combined(**parts: tuple[Any, ...]) -> list[Any]:
    """Off, and every combination of a setting's parts."""
    return [None, *(dict(zip(parts, values, strict=True)) for values in product(*parts.values()))]


_FINES: dict[str, tuple[Any, ...]] = {"every": (1, 2, 3), "points": (120, 55)}
_OPEN_ENDED: dict[str, list[Any]] = {
    "cards.points": [[11, 10, 4, 3, 2, 0], [11, 10, 4, 3, 2, 1], [5, 5, 5, 5, 5, 0]],
    "cards.order": [["A", "10", "K", "Q", "J", "9"], ["9", "J", "A", "K", "Q", "10"]],
    "deal.weak_hand_below": [14, 25],
    "auction.minimum": [100, 60, 103, 130],
    "auction.step": [5, 10, 7],
    "auction.high_step": [None, {"from": 200, "step": 10}, {"from": 115, "step": 20}],
    "auction.cap": [120, 150, 450, "marriages", None],
    "auction.marriage_needed_from": [None, 120, 100],
    "auction.blind": _combined(win=(1, 2), loss=(2, 3), defenders=_SWITCH),
    "auction.contra": _combined(times=(2, 3), redouble=(None, 2)),
    "auction.concession": ["off", "equal", "full", [1], [0.5, 0.5], [0.7, 0.3], [0.5, 0.3, 0.2]],
    "auction.mizere": [None, 120],
    "auction.slam": [None, 240],
    "auction.open_hand": [None, 200],
    "auction.named_order": [["mizere", "open-hand", "slam"], ["slam", "mizere", "open-hand"]],
    "talon.buyback": [None, 50],
    "talon.poor_below": [4, 12],
    "talon.rebuy": [None, 240, 113],
    "marriages.values": [[100, 80, 60, 40], [40, 60, 80, 100], [0, 33, 20, 20]],
    "marriages.capture_bonus": [None, 20],
    "marriages.aces": _combined(points=(200, 150), sets_trump=_SWITCH),
    "scoring.last_trick": [None, 10],
    "scoring.sweep": [None, 60, "double"],
    "scoring.trickless_declarer": [None, 120],
    "penalties.bolts": _combined(
        **_FINES,
        in_a_row=_SWITCH,
        on_barrel=_SWITCH,
        declarer_exempt=_SWITCH,
        double_golden=_SWITCH,
        double_blind=_SWITCH,
    ),
    "penalties.no_wins": _combined(**_FINES, in_a_row=_SWITCH),
    "penalties.write_offs": _combined(**_FINES),
    "penalties.crosses": _combined(**_FINES),
    "barrel.at": [880, 900, 400, None],
    "barrel.tries": [3, 2, 1, None],
    "barrel.fall": [120, 45],
    "barrel.reverse": [None, -760, -300],
    "barrel.pit": [None, 700, 300],
    "game.lock": [None, 800, 900, 350],
    "game.defence_stop": [None, 990, 900, 450],
    "game.target": [1000, 1001, 500],
    "game.dump_truck": _combined(at=(555, 100, 880), negative=_SWITCH),
    "game.golden": _combined(
        deals=(1, 3),
        double_all=_SWITCH,
        double_marriages=_SWITCH,
        double_penalty=_SWITCH,
        blind=_SWITCH,
        if_all_fail=("continue", "replay", "reset"),
    ),
    "offences.misdeal": ["next-dealer", "same-dealer", 20],
    "offences.revoke": ["bid", 120],
    "offences.talon_look": [120, "forfeit"],
    "offences.showing_hand": [20, "bid"],
}


def named_values(kind: Any) -> list[Any]:
    """The values that a setting's type spells out: its words, true and false, and null."""
    if kind is bool:
        return list(_SWITCH)
    if get_origin(kind) is Literal:
        return list(get_args(kind))
    if get_origin(kind) is tuple:
        return []
    return [None] if kind is type(None) else [v for k in get_args(kind) for v in named_values(k)]


VALUES = {
    name: _OPEN_ENDED.get(name) or named_values(about.kind) for name, about in CATALOGUE.items()
}


def random_rules(rng: Random) -> Rules:
    """A built-in with a few, many or most of its settings changed."""
    base, share = Rules.load(rng.choice(list(built_ins()))), rng.choice((0.1, 0.4, 0.8))
    while True:
        changes = {name: _pick(rng, name) for name in VALUES if rng.random() < share}
        try:
            return base.changed(changes)
        except Problem as problem:
            if problem.reason.id != "clash":
                raise


def _pick(rng: Random, name: str) -> Any:
    values = VALUES[name]
    return None if None in values and rng.random() < 0.2 else rng.choice(values)


def random_totals(rng: Random, rules: Rules) -> list[int]:
    """Starting totals at or just below the numbers where something happens."""
    barrel, game = rules.barrel, rules.game
    truck = game.dump_truck.at if game.dump_truck else None
    hurdles = (barrel.at, barrel.pit, game.lock, game.defence_stop, game.target, truck)
    marks = [mark for mark in hurdles if mark]
    sides: list[int] = []
    while len(sides) < rules.sides:
        total = rng.choice((0, *marks, *marks)) - rng.choice((0, 0, 5, 20, 40, 60, 100, 120))
        if abs(total) < game.target:
            sides.append(-total if rng.random() < 0.15 else total)
    return sides * (rules.layout.seats // rules.sides)
