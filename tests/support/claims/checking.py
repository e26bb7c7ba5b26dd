"""Every phrase of the coach's reasons, and the check of one whole reason."""

import importlib
import pkgutil
import re

from tests.support.claims import cards, choices, numbers, plans
from tests.support.claims.case import claims_in, shown
from thousand.coach import planning, reasons
from thousand.coach.reasons.choices import MOVE_NAMES
from thousand.engine.cards import Card
from thousand.text import words
from thousand.text.phrases import Phrase

CHECKS = {
    **choices.CHOICES,
    **choices.TIES,
    **choices.CHECKS,
    **choices.FORCED,
    **cards.CHECKS,
    **numbers.CHECKS,
    **plans.CHECKS,
}

# fmt: off
FRAGMENTS = {
    *(phrase.id for phrase in MOVE_NAMES.values()),
    "almost-always", "usually", "often", "sometimes",
    "fate-trumped", "fate-falls-to", "fate-thrown-away", "fate-no-trick",
    "so-many-points", "marriages-held", "no-marriage-held", "masters-held", "no-master-held",
    "both-facts", "count-plus", "count-then", "plan-changed",
}
"""Phrases that claim nothing alone. The check of the sentence that shows one reads it."""
# fmt: on

NAMES = ("Anna", "Boris", "Clara", "Daria")
MOST_WORDS = 50


def phrases():
    """The phrases of the reasons and the plan. Those of the hints' topics speak of no position."""
    names = {module.name for module in pkgutil.iter_modules(reasons.__path__)} - {"topics"}
    modules = [planning, *(importlib.import_module(f"{reasons.__name__}.{n}") for n in names)]
    values = [value for module in modules for value in vars(module).values()]
    values += [each for value in values if isinstance(value, dict) for each in value.values()]
    found = {value for value in values if isinstance(value, Phrase)}
    return {phrase for phrase in found if phrase.id not in choices.LABELS}


def check(case):
    """Check each claim of a reason, and its wording. Return the ids of its phrases."""
    claims = list(claims_in(case.reason))
    where = f"{case.better} over {case.worse}: {case.reason}"
    for claim in claims:
        values = shown(claim)
        assert _speaks_of_the_right_moves(case, values), f"{claim.id}: {where}"
        if claim.id in CHECKS:
            assert CHECKS[claim.id](case, **values), f"{claim.id}: {where}\n{case.game.to_record()}"
    check_wording(case.reason)
    return {claim.id for claim in claims}


def _speaks_of_the_right_moves(case, values):
    for name, value in values.items():
        card = value.values["card"] if name in ("after", "instead") else value
        if name in ("best", "instead") and isinstance(card, Card) and card != case.better.card:
            return False
        is_worse = name in ("rival", "after") and isinstance(card, Card)
        if is_worse and card not in [action.card for action in case.plan(case.worse)]:
            return False
    return True


def check_wording(reason):
    for language in words.languages():
        with words.using_language(language):
            text = words.say(reason, NAMES)
        assert len(text.split()) <= MOST_WORDS, text
        assert text.endswith(".") and not text[0].islower(), text
        assert not any(junk in text for junk in ("{", "}", "  ")), text
        assert not re.search(r"None(?! of them)", text), text


def check_pair(case, flaw):
    """Check a reason for one move rather than another, with the worse one's flaw."""
    ids, flaws = check(case), list(claims_in(flaw))
    assert len(case.says(*choices.CHOICES)) == 1 and not ids & set(choices.TIES), case.reason
    assert not any(c.id in choices.CHOICES or {"best", "instead"} & set(shown(c)) for c in flaws), (
        flaw
    )
    _check_count(case)
    check_wording(flaw)
    return ids


def check_tie(case):
    """Check a reason that says that a choice does not matter."""
    for tie in case.says("same-worth", "close-worth"):
        case.worse = choices.action_in(tie.values["other"])
    ids = check(case)
    assert len(case.says(*choices.TIES)) == 1 and not ids & set(choices.CHOICES), case.reason
    _check_count(case)
    return ids


def _check_count(case):
    """A bid or a contract has the count, unless the dump truck decides it."""
    moves = case.better, case.worse
    plain = all(
        a.verb in ("bid", "contract", "pass") and not isinstance(a.value, str) for a in moves
    )
    if plain and (case.evidence.trials.outlooks or case.view.phase == "contract"):
        assert case.says(*numbers.COUNTS, "fails-on-purpose"), case.reason
