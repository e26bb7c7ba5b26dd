"""The conditions on the rules that a glossary file may name."""

from __future__ import annotations

from collections.abc import Callable

from thousand.parsing.validation import suggesting
from thousand.rules import Rules
from thousand.rules.model import built_in
from thousand.rules.settings import CATALOGUE
from thousand.rules.templates import DEFAULT
from thousand.text.phrases import Phrase, Problem

UNKNOWN = Phrase("no-such-condition", "there is no condition or setting called “{name}”")

_NOT = "not "
_OFF = (None, False, "off", "no", "none")


def _has_high_bids(rules: Rules) -> bool:
    high, cap = rules.auction.high_step, rules.auction.cap
    return high is not None and (not isinstance(cap, int) or cap >= high.start)


def _has_falls(rules: Rules) -> bool:
    barrel = rules.barrel
    by_failing = barrel.exit == "own-contract" or barrel.plain_fall
    can_fall = barrel.tries or by_failing or barrel.collision != "coexist"
    return bool(barrel.at and can_fall)


def _can_defence_win(rules: Rules) -> bool:
    barrel, game = rules.barrel, rules.game
    is_locked = game.lock and game.lock <= (barrel.at or 0)
    return barrel.exit == "any-points" and not is_locked and not game.defence_stop


def _has_penalties(rules: Rules) -> bool:
    counted, can_give_up = rules.penalties, rules.layout.talons and rules.talon.write_off != "off"
    others = counted.bolts or counted.no_wins or counted.crosses
    return bool(others or (counted.write_offs and can_give_up))


NAMED: dict[str, Callable[[Rules], object]] = {
    "usual-order": lambda r: r.cards.order == built_in(DEFAULT).cards.order,
    "usual-cards": lambda r: r.cards == built_in(DEFAULT).cards,
    "usual-target": lambda r: r.game.target == built_in(DEFAULT).game.target,
    "three-or-more": lambda r: r.layout.players > 2,
    "sitting-out": lambda r: r.layout.dealer_sits_out,
    "stock": lambda r: r.layout.stock,
    "talon": lambda r: r.layout.talons,
    "talon-of-three": lambda r: r.layout.talon == 3,
    "gifts": lambda r: r.layout.gifts,
    "raises": lambda r: r.layout.raises,
    "four-nines-optional": lambda r: (
        r.deal.four_nines == "optional" and r.deal.three_nines != "mandatory"
    ),
    "forehand-forced": lambda r: r.auction.forced == "forehand",
    "high-bids": _has_high_bids,
    "blind": lambda r: r.auction.blind or (r.game.golden and r.game.golden.blind),
    "raspasy": lambda r: r.auction.forced == "none" and r.deal.all_pass == "raspasy",
    "concession": lambda r: (
        r.auction.concession != "off" and (r.auction.forced != "none" or r.game.golden)
    ),
    "write-off": lambda r: r.layout.talons and r.talon.write_off not in ("off", "bomba"),
    "write-off-shared": lambda r: r.talon.write_off in ("half", "split"),
    "bomba": lambda r: r.layout.talons and r.talon.write_off == "bomba",
    "announced-by-leading": lambda r: r.marriages.announce == "by-leading",
    "announced-in-play": lambda r: r.marriages.announce != "before-play",
    "ducking": lambda r: r.tricks.beat == "no" or r.layout.stock,
    "own-defence": lambda r: not (r.table.partners or r.scoring.pooled_defence),
    "rounding": lambda r: r.scoring.round_to > 1,
    "rounds-to-five": lambda r: r.scoring.round_to == 5,
    "rounds-to-ten": lambda r: r.scoring.round_to == 10,
    "defence-can-win": _can_defence_win,
    "penalties": _has_penalties,
    "tries": lambda r: r.barrel.at and r.barrel.tries,
    "falls": _has_falls,
    "own-contract-wins": lambda r: r.barrel.exit == "own-contract",
}
"""The conditions that are more than one setting's being switched on."""


def holds(condition: str, rules: Rules) -> bool:
    """Whether a named condition holds, or a setting is on. “not ” before either reverses it."""
    if condition.startswith(_NOT):
        return not holds(condition.removeprefix(_NOT), rules)
    if condition in NAMED:
        return bool(NAMED[condition](rules))
    about = CATALOGUE[condition]
    return getattr(getattr(rules, about.group), about.key) not in _OFF


def known_setting(name: str) -> str:
    if name not in CATALOGUE:
        raise Problem(suggesting(UNKNOWN(name=name[:80]), name, CATALOGUE))
    return name


def known_condition(condition: str) -> str:
    if (name := condition.removeprefix(_NOT)) not in NAMED:
        known_setting(name)
    return condition
