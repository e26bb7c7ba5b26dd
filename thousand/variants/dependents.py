"""Rules in force at one table and dormant at the other, under the difference they depend on."""

from __future__ import annotations

from contextlib import suppress
from functools import lru_cache

from thousand.rules import Rules
from thousand.rules.settings import CATALOGUE
from thousand.text.phrases import AT, Problem
from thousand.text.words import say, translate
from thousand.variants.differences import differences
from thousand.variants.dormancy import dormant
from thousand.variants.wording import stated, stated_part

_STATED_WHEN_OFF = {"talon.write_off_on_barrel", "barrel.tries", "penalties.bolts.on_barrel"}
"""The settings that are worth stating even when they are off.

Any other that is switched off is as absent as at the table where it is dormant.
"""


@lru_cache(maxsize=256)
def dependents(rules: Rules, other: Rules) -> dict[str, list[str]]:
    """For each difference, the settings and parts that only `rules` have because of it."""
    here, there, values = dormant(rules), dormant(other), rules.settings()
    differing = [each.setting for each in differences(rules, other)]
    found: dict[str, list[str]] = {}
    for name, responsible in there.items():
        setting = ".".join(name.split(".")[:2])
        is_stated_whole = name != setting and (setting in there or setting in differing)
        if name in here or is_stated_whole or not differing:
            continue
        value = values[name] if name == setting else values[setting][name.rpartition(".")[2]]
        if name in _STATED_WHEN_OFF or value not in (None, False, "off"):
            under = (
                responsible
                if responsible in differing
                else _activating_difference(name, rules, other)
            )
            found.setdefault(under, []).append(name)
    return found


def _activating_difference(name: str, rules: Rules, other: Rules) -> str:
    """The difference that would put the setting in force in `other`.

    If none would do so alone, it is the first difference.
    """
    found = differences(rules, other)
    for setting, (ours, _theirs), _dormant in found:
        with suppress(Problem):
            if name not in dormant(other.changed({setting: ours})):
                return setting
    return found[0].setting


def stated_with_dependents(setting: str, rules: Rules, other: Rules) -> dict[str, str]:
    """Sentences by setting: the difference as `rules` have it, then each of its dependents."""
    sentences = {setting: stated(setting, rules)}
    for name in dependents(rules, other).get(setting, ()):
        whole = ".".join(name.split(".")[:2])
        sentence = stated(name, rules) if name == whole else stated_part(name, rules)
        if sentence not in sentences[setting]:
            sentences[name] = say(AT(place=translate(CATALOGUE[whole].title), cause=sentence))
    return sentences
