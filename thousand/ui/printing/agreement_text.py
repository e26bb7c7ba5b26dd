"""The words of the agreement, in one language."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from thousand.rules.settings import CATALOGUE
from thousand.text import words
from thousand.text.words import _, ngettext, translate
from thousand.variants import provenance, wording
from thousand.variants.dependents import stated_with_dependents
from thousand.variants.rule_set import RuleSet, default_names

STAR = "*"
LONGEST_TITLE = 80


class Clause(NamedTuple):
    """One setting on which the two rule sets differ."""

    title: str
    options: list[str]
    """The rule of each set that is on offer, with each dependent rule on a line of its own."""


class AgreementText(NamedTuple):
    """Every text on the agreement, in one language."""

    title: str
    lead: str
    sets: list[str]
    clauses: list[Clause]
    same: str
    """The sentence on what the rule sets have in common."""
    footnote: str
    """The note for the options that have a `STAR`."""
    left_out: list[str]
    """The line to print, by the number of clauses that did not fit."""
    players: str


def _in_this_language(name: str) -> str:
    """The name translated, if the app offered it in any language. A typed one is not."""
    stem = name.rstrip("0123456789").rstrip()
    translated = default_names()
    for language in words.languages():
        with words.using_language(language):
            if stem in (offered := default_names()):
                return translated[offered.index(stem)] + name.removeprefix(stem)
    return name


def _name(rule_set: RuleSet) -> str:
    title = rule_set.title if rule_set.is_built_in else _in_this_language(rule_set.title)
    return title if len(title) <= LONGEST_TITLE else title[: LONGEST_TITLE - 1] + "…"


def _option(setting: str, rule_set: RuleSet, other: RuleSet) -> str:
    return "\n".join(
        sentence + f"\xa0{STAR}" * bool(provenance.mark(rule_set, name))
        for name, sentence in stated_with_dependents(setting, rule_set.rules, other.rules).items()
    )


def _left_out(settings: Sequence[str]) -> str:
    counted = ngettext(
        "{n} minor difference did not fit on this page.",
        "{n} minor differences did not fit on this page.",
        len(settings),
    )
    titles = "; ".join(translate(CATALOGUE[name].title) for name in settings)
    return counted + " " + _("Ask about: {rules}.", rules=titles)


def agreement_text_in(
    language: str, sets: Sequence[RuleSet], settings: Sequence[str], chosen: RuleSet | None = None
) -> AgreementText:
    """The agreement's text, which offers both `sets` unless one is `chosen`.

    Call it in the page's own thread.
    """
    both = [(sets[0], sets[1]), (sets[1], sets[0])]
    offered = [pair for pair in both if chosen is None or pair[0] is chosen]
    with words.using_language(language):
        if not settings:
            first, second = map(_name, sets)
            lead = _(
                "“{first}” and “{second}” are played the same way.", first=first, second=second
            )
        elif chosen:
            lead = _("Where our tables differ, we play by “{rules}”.", rules=_name(chosen))
        else:
            lead = _("Our tables differ on these rules. For each, tick the one that we will play.")
        return AgreementText(
            title=_("Thousand: the rules we agree on"),
            lead=lead,
            sets=[_name(each) for each, _other in offered],
            clauses=[
                Clause(translate(CATALOGUE[name].title), [_option(name, *pair) for pair in offered])
                for name in settings
            ],
            same=wording.common_rules_sentence([each.rules for each in sets]),
            footnote=_(
                "Tables differ on this, or no source settles it. It is not a national trait."
            ),
            left_out=["", *(_left_out(settings[-n:]) for n in range(1, len(settings) + 1))],
            players=_("Players"),
        )
