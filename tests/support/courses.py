"""The courses under many rules, and what their steps say."""

from random import Random

from tests.support.random_rules import VALUES, random_rules
from thousand import Rules
from thousand.teaching.course_rules import COURSES
from thousand.teaching.figures import Figure
from thousand.text.phrases import Problem

ELSEWHERE = "07-variations"
"""The lesson whose steps are set at other tables."""


def family_rules(rng):
    """A course's rules with a few settings changed, as a family's usually are."""
    base = Rules.load(rng.choice(COURSES))
    while True:
        names = rng.sample(list(VALUES), rng.randint(1, 5))
        try:
            return base.changed({name: rng.choice(VALUES[name]) for name in names})
        except Problem:
            continue


def rule_set(seed):
    """Random rules: far from every course for an even seed, and near one for an odd."""
    return (family_rules if seed % 2 else random_rules)(Random(seed))


def prose_of(pieces):
    return [piece for piece in pieces if not isinstance(piece, Figure)]


def words_of(step):
    """Every text that the author wrote for a step."""
    task = step.task
    texts = (*prose_of(step.prose), task.ask, task.why, *task.written_hints, *task.replies.values())
    return [str(text) for text in texts if text]
