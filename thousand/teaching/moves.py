"""Actions as the answers to exercises, and tricks as they are shown after one."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import replace

from thousand.coach.reasons.choices import name_of
from thousand.engine.actions import Action
from thousand.engine.marriages import Marriage
from thousand.engine.tricks import Trick
from thousand.positions.shorthand import parse_moves
from thousand.rules import Rules
from thousand.teaching.comparison import CoachText, Comparison
from thousand.teaching.task import UNUSED_REPLY, Hint, PlayedTrick, Text
from thousand.text.phrases import Phrase, Problem

NOT_OFFERED = Phrase("not-offered", "That is not one of the choices here.")
COMPARE = Phrase("compare-marked", "Compare the marked choices.")
ONLY_CHOICE = Phrase("only-marked", "Look at the marked choice.")
CHOOSE = Phrase("choose-this", "{move}.")


def answer_for(action: Action) -> str:
    """An action as an answer: the card alone if it is simply played, or else its notation."""
    return str(action.card if action.verb == "play" else action)


def action_for(answer: str) -> Action:
    """The action that an answer stands for. Anything but one move raises a `Problem`."""
    found = parse_moves(answer)
    if len(found) != 1:
        raise Problem(NOT_OFFERED())
    return found[0]


def replies_by_answer(
    name: str, replies: Mapping[str, str] | None, wrong: Collection[str]
) -> dict[str, str]:
    """An author's replies by answer. A key may name several moves, which must all be wrong."""
    found = {answer_for(a): text for key, text in (replies or {}).items() for a in parse_moves(key)}
    for answer in found:
        if answer not in wrong:
            raise Problem(UNUSED_REPLY(name=name, answer=answer))
    return found


def last_two_hints(best: str, rivals: list[str], why: Text, rules: Rules) -> tuple[Hint, Hint]:
    """The hint that marks the best answer and one rival, and the hint that gives the answer."""
    return (
        Hint(COMPARE() if rivals else ONLY_CHOICE(), (best, *rivals[:1])),
        Hint(CHOOSE(move=name_of(action_for(best), rules)), (best,), why, best),
    )


def coach_hints(
    comparison: Comparison, replied: list[str], why: Text
) -> tuple[Hint, Hint, Hint, Hint]:
    """Four hints that lead to one comparison of its one right answer, or to the author's `why`.

    That is most likely about the first wrong answer that the author has `replied` to.
    """
    (best,) = comparison.right
    near, last = last_two_hints(best, [*replied, *comparison.wrong], why, comparison.game.rules)
    if not (why and replied):
        near = near._replace(marks=(best,), rival_from=comparison if comparison.wrong else None)
    elif replied[0] in comparison.wrong:
        comparison = replace(comparison, wrong=(replied[0],))
    return (
        Hint(CoachText(comparison, "question")),
        Hint(CoachText(comparison, "principle")),
        near,
        last._replace(why=why or CoachText(comparison, "reason")),
    )


def played_tricks(
    tricks: tuple[Trick, ...], marriages: tuple[Marriage, ...]
) -> tuple[PlayedTrick, ...]:
    """The tricks, each with whether its lead announced a marriage."""
    married = {marriage.trick for marriage in marriages}
    return tuple(PlayedTrick(trick, index in married) for index, trick in enumerate(tricks))
