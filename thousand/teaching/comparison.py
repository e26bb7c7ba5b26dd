"""The coach's comparison of a right answer with wrong ones, which is made only when it is shown.

Judging an answer never waits for the coach. Verdicts and hints hold a `CoachText`, and whoever
shows one asks for its `Comparison`'s result: a page in a background job, a printout at once.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, Literal, NamedTuple

from thousand import coach
from thousand.coach.advice import Option
from thousand.coach.reasons import topics
from thousand.coach.reasons.joining import BOTH, both
from thousand.engine.actions import Action
from thousand.engine.game import Game
from thousand.engine.view import View
from thousand.teaching import coach_answers
from thousand.text.phrases import Phrase, Reason

if TYPE_CHECKING:
    from thousand.coach.showing import SideBySide

NO_FAULT = Phrase("coach-no-fault", "The coach finds no fault with yours.")
EXPECTED = Phrase("expected-answer", "That is the answer that this exercise expects.")
NOT_EXPECTED = Phrase("not-expected-answer", "This exercise expects another answer.")
PART_WITH = Phrase("part-with-not", "Part with {best}, not {rival}.")


class Compared(NamedTuple):
    """What the coach makes of a `Comparison`."""

    view: View
    better: Action
    worse: Action | None
    """The most tempting wrong answer that is clearly worse, or `None` if there is none."""
    reason: Reason
    """Why the right answer is right. It names both moves, if there is a `worse`."""
    flaw: Reason
    """Why the wrong answer is wrong, without naming the right one."""
    topic: topics.HintTopic
    merit: Reason
    """The reply to the right answer: the reason, less the flaw and any case against it."""


@dataclass(frozen=True)
class Comparison:
    """The best of some right answers against the most tempting of some wrong ones.

    An answer is a move in notation, or a card alone. A card that is parted with goes to whoever
    it does least harm with.
    """

    game: Game
    right: tuple[str, ...]
    wrong: tuple[str, ...]
    parted: str = ""
    """The first card parted with, if the answers are for the second."""

    def result(self) -> Compared:
        """Ask the coach. It is slow the first time, and loads numpy and numba."""
        return _compared(self)

    def rival_in(self, found: Compared) -> str | None:
        """The wrong answer that the result is about, or else any."""
        return _answer(found.worse, self.wrong) if found.worse else next(iter(self.wrong), None)

    def side_by_side(self) -> SideBySide | None:
        """The two moves played out on one layout, if one is worse and a layout shows it."""
        from thousand.coach.showing import side_by_side

        found = self.result()
        shown = side_by_side(found.view, found.better, found.worse) if found.worse else None
        return shown._replace(reason=found.reason) if shown else None


class CoachText(NamedTuple):
    """One part of a comparison's result, in place of a sentence."""

    comparison: Comparison
    part: Literal["reason", "merit", "flaw", "question", "principle"]

    def taken_from(self, found: Compared) -> Reason:
        said = {
            "reason": found.reason,
            "merit": found.merit,
            "flaw": found.flaw,
            "question": found.topic.question(),
            "principle": found.topic.principle(),
        }
        return said[self.part]

    def __str__(self) -> str:
        return str(self.taken_from(self.comparison.result()))


def _view_in(game: Game) -> View:
    assert game.turn is not None
    return game.view(game.turn)


def _answer(action: Action, answers: Sequence[str]) -> str | None:
    """The one of these answers that stands for an action, if any."""
    names = (str(action), None if action.verb == "marry" else action.card)
    return next((name for name in names if name in answers), None)


def _options(view: View, answers: Sequence[str]) -> list[Option]:
    """The coach's options that these answers stand for, the best first."""
    return [option for option in coach.advise(view).options if _answer(option.action, answers)]


def _view_to_compare_in(comparison: Comparison) -> View:
    """The view of the decision. A first card has gone where it best suits a right second one."""
    game, view = comparison.game, _view_in(comparison.game)
    if not comparison.parted:
        return view
    ways = [(o.loss, _view_in(game.play(o.action))) for o in _options(view, [comparison.parted])]
    return min(ways, key=lambda way: way[0] + _options(way[1], comparison.right)[0].loss)[1]


@lru_cache(maxsize=128)
def _compared(comparison: Comparison) -> Compared:
    from thousand.coach.advising import compare
    from thousand.teaching.replies import merit_and_flaw

    view = _view_to_compare_in(comparison)
    right, wrong = _options(view, comparison.right)[0], _options(view, comparison.wrong)
    # A card is only as wrong as the best way of parting with it.
    harmless = {_answer(o.action, comparison.wrong) for o in wrong if not _beats(right, o)}
    rival = next((o for o in wrong if _answer(o.action, comparison.wrong) not in harmless), None)
    if rival is None:
        return _without_a_rival(view, right, wrong)
    better, worse = right.action, rival.action
    found = compare(view, better, worse)
    if view.phase == "exchange" and worse.card in comparison.wrong and better.card:
        opening = PART_WITH(best=better.card, rival=worse.card)
        found = found._replace(reason=_with_opening(found.reason, opening))
    merit, flaw = merit_and_flaw(view, right, rival, found)
    return Compared(view, better, worse, found.reason, flaw, found.topic, merit)


def _beats(right: Option, wrong: Option) -> bool:
    return wrong.is_worse and wrong.loss - right.loss >= 1


def _without_a_rival(view: View, right: Option, wrong: Sequence[Option]) -> Compared:
    """The result where nothing is wrong, or where the coach disagrees with the key."""
    flaw = (wrong[0].flaw if wrong else None) or both(NOT_EXPECTED(), NO_FAULT())
    if not right.is_worse and not wrong:
        topic = coach.advise(view).topic
        return Compared(view, right.action, None, right.reason, flaw, topic, right.reason)
    is_sound = right.action in coach_answers.sound_moves(view)
    reason = both(EXPECTED(), NO_FAULT() if is_sound else None)
    return Compared(view, right.action, None, reason, flaw, topics.MIXED, reason)


def _with_opening(reason: Reason, opening: Reason) -> Reason:
    """The reason with another first sentence."""
    if reason.phrase is not BOTH:
        return opening
    return both(_with_opening(reason.values["first"], opening), reason.values["second"])
