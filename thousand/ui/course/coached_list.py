"""The list of coached games, with those that a learner has finished."""

from __future__ import annotations

from contextlib import suppress
from typing import NamedTuple

from thousand.practice.coached_games import FINISH, CoachedGame, games_under, last_stop
from thousand.rules import Rules
from thousand.storage.progress import Place, Progress
from thousand.storage.progress_file import COACHED
from thousand.teaching.lesson_progress import END
from thousand.text.phrases import Problem
from thousand.ui.course.coached_text import TEXTS, GameTexts
from thousand.variants.rule_set import RuleSet

AFTER_LESSON = "08-first-deal"
"""The lesson whose end leads to the first coached game."""


class CoachedListing(NamedTuple):
    """One coached game in the list."""

    name: str
    texts: GameTexts
    finished: bool


def coached_list(progress: Progress, rules: Rules) -> list[CoachedListing]:
    places = progress.places()
    return [
        CoachedListing(
            each.name, TEXTS[each.name], _is_done(each, places.get(COACHED + each.name), rules)
        )
        for each in games_under(rules)
    ]


def mark_finished(progress: Progress, coached: CoachedGame, rule_set: RuleSet) -> None:
    progress.set_place(COACHED + coached.name, Place(END, True, rule_set.shared_key))


def _is_done(coached: CoachedGame, place: Place | None, rules: Rules) -> bool:
    """Whether a game is finished. The last one counts only under rules that end the same way."""
    if place is None or not place.finished:
        return False
    with suppress(Problem):
        return coached is not FINISH or _ending(RuleSet.shared(place.rules).rules) == _ending(rules)
    return False


def _ending(rules: Rules) -> tuple[object, ...]:
    return last_stop(rules), rules.barrel.at and rules.barrel.exit, rules.game.lock
