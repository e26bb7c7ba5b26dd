"""How much each difference matters, from the figures at hand. Nothing here plays a card."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import Literal, NamedTuple

from thousand.rules import Rules
from thousand.text.words import _, ngettext
from thousand.variants.differences import Difference
from thousand.variants.measuring.known_figures import current_figures, trial_key
from thousand.variants.measuring.trials import SEATING, Trial, trials_between

CHANGED_DEAL_WEIGHT = 100
"""The points added to a changed deal's weight, because a player must know the rule."""
ENOUGH_FOR_NONE = 300
"""The number of unchanged deals that puts the share under 1%, with 95% confidence."""

_GROUPS_BY_GUESS = (
    *("table", "cards", "tricks", "marriages", "auction", "talon"),
    *("scoring", "barrel", "penalties", "game", "deal", "offences"),
)


class Impact(NamedTuple):
    """How often a difference changes a deal, and by how many points."""

    share: float
    """The share of deals changed, from 0 to 1."""
    points: float
    """In a changed deal, the most that any side's score moves, on average."""
    deals: int = 0
    """The number of deals tried. With none, the figures only give a place in the order."""
    kind: Literal["measured", "seating", "offence", "shuffle", "tied"] = "measured"

    @property
    def weight(self) -> float:
        return self.share * (CHANGED_DEAL_WEIGHT + self.points)

    @property
    def in_words(self) -> str:
        if self.kind != "measured":
            return {
                "seating": _("Changes every deal."),
                "offence": _("Matters only at a real table."),
                "shuffle": _("Changes only the shuffle."),
                "tied": _("Cannot be measured apart from the other differences."),
            }[self.kind]
        if not self.share and self.deals < ENOUGH_FOR_NONE:
            return ngettext(
                "Changed nothing in {n} deal between bots.",
                "Changed nothing in {n} deals between bots.",
                self.deals,
            )
        percent, points = round(100 * self.share), round(self.points)
        if not percent:
            return _("Swapping this rule changes under 1% of deals.")
        if not points:
            return _("Swapping this rule changes about {percent}% of deals.", percent=percent)
        return ngettext(
            "Swapping this rule changes about {percent}% of deals, by {n} point on average.",
            "Swapping this rule changes about {percent}% of deals, by {n} points on average.",
            points,
            percent=percent,
        )


def impact(setting: str, rule_sets: Sequence[Rules]) -> Impact | None:
    """The setting's impact between the two rule sets for which it matters most.

    It is `None` while a figure is missing, and where they do not differ in the setting.
    """
    pairs = [trials_between(*pair) for pair in combinations(rule_sets, 2)]
    each = [_pooled_impact(setting, pair[setting]) for pair in pairs if setting in pair]
    found = [one for one in each if one]
    if not found or len(found) < len(each):
        return None
    return max(found, key=lambda one: (one.weight, one.deals))


def _pooled_impact(setting: str, trials: Sequence[Trial]) -> Impact | None:
    if setting in SEATING:
        return Impact(1, 0, kind="seating")
    if setting.startswith("offences."):
        return Impact(0, 0, kind="offence")
    if not trials:
        return Impact(0, 0, kind="shuffle" if setting == "deal.bottom_card" else "tied")
    tallies = [
        tally for trial in trials if (tally := current_figures().tallies.get(trial_key(trial)))
    ]
    if not tallies:
        return None
    deals, changed, points = map(sum, zip(*tallies, strict=True))
    if not deals:
        return Impact(0, 0, kind="tied")
    return Impact(changed / deals, points / max(changed, 1), deals)


def missing_trials(rule_sets: Sequence[Rules]) -> list[Trial]:
    """The trials of each difference that has no figure in either direction."""
    found = {
        trial_key(trial): trial
        for pair in combinations(rule_sets, 2)
        for setting, trials in trials_between(*pair).items()
        if _pooled_impact(setting, trials) is None
        for trial in trials
    }
    return list(found.values())


def ordered(differences: Iterable[Difference], rule_sets: Sequence[Rules]) -> list[Difference]:
    """The differences, starting with the greatest impact.

    Those with no figure come after all that are known to change deals, in a fixed order of groups.
    """

    def place(difference: Difference) -> tuple[bool, float, bool, int]:
        name, found = difference.setting, impact(difference.setting, rule_sets)
        idle = found is not None and found.kind != "tied" and not found.share
        group = _GROUPS_BY_GUESS.index(name.partition(".")[0])
        return name not in SEATING, -found.weight if found else 0, idle, group

    return sorted(differences, key=place)
