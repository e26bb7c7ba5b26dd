"""What to try, in order to learn what one setting does."""

from __future__ import annotations

from functools import lru_cache
from typing import Any, Literal, NamedTuple

from thousand.rules import Rules
from thousand.rules.changes import grouped
from thousand.rules.clashes import clashes
from thousand.rules.settings import CATALOGUE, Settings
from thousand.variants.differences import differences
from thousand.variants.dormancy import dormant

Method = Literal["resettle", "follow", "bid", "replay"]
"""How much of a deal is done again, from the least to the most.

`resettle` only scores it. `follow` repeats its moves, and asks the bots where the choices differ.
`bid` asks them about every move. Both stop at the first lead if nothing has differed by then.
`replay` asks them to the end.
"""

SEATING = ("table.layout", "table.partners")
"""The settings that cannot be changed while keeping the same cards and totals."""

_SCORING = ("scoring.", "penalties.", "barrel.", "game.", "deal.bottom_card")
_RARE_OFFERS = ("deal.", "talon.poor", "talon.two_nines", "talon.write_off_on_barrel")


class Trial(NamedTuple):
    """An experiment in which deals from games under `base` are tried again under `varied`."""

    base: Rules
    varied: Rules
    changed: tuple[str, ...]

    @property
    def method(self) -> Method:
        def only(*starts: str) -> bool:
            return all(name.startswith(starts) for name in self.changed)

        if "game.golden" in self.changed:
            return "replay"
        if only(*_SCORING):
            return "resettle"
        if only(*_SCORING, *_RARE_OFFERS):
            return "follow"
        return "bid" if only(*_SCORING, "deal.", "auction.", "talon.") else "replay"

    @property
    def asks_the_bots(self) -> bool:
        """Whether the bots are asked at every move, which is slow."""
        return self.method in ("bid", "replay")


@lru_cache(maxsize=256)
def trials_between(one: Rules, other: Rules) -> dict[str, tuple[Trial, ...]]:
    """For each setting in which they differ, a trial in each direction that can be run."""
    found = {}
    for name in (difference.setting for difference in differences(one, other)):
        both = (_trial(name, one, other), _trial(name, other, one))
        found[name] = tuple(trial for trial in both if trial)
    return found


def _trial(name: str, base: Rules, other: Rules) -> Trial | None:
    """The trial that changes this setting and those that must change with it, if possible."""
    ours, theirs = base.settings(), other.settings()
    if name.startswith("offences.") or _is_off(name, ours[name]):
        return None
    names, dormant_causes = {name}, dormant(base)
    while names.isdisjoint(SEATING):
        settings = {**ours, **{each: theirs[each] for each in names}}
        unchecked = Settings.model_validate(grouped(settings))
        if clash := next(clashes(unchecked), None):
            needed = {str(clash.values["first"]), str(clash.values["second"])}
        else:
            varied = base.changed(settings)
            still = dormant(varied)
            woken = {each for each in dormant_causes if each in CATALOGUE and each not in still}
            needed = woken | ({still[name]} if name in still else set())
        more = {each for each in needed if each in ours and ours[each] != theirs[each]} - names
        if not more:
            return None if clash else Trial(base, varied, tuple(sorted(names)))
        names |= more
    return None


def _is_off(name: str, value: Any) -> bool:
    """Whether the rule is switched off, so that games under it are of no use to a trial.

    Games without a rule never reach the totals and counters at which it acts.
    """
    return bool(value != "cut" if name == "deal.bottom_card" else value in (None, "off"))
