"""A teacher's own exercise: what is stored, and the task that it becomes.

The key is the teacher's. What the coach made of it is written down too, so that an answer is
marked without asking, and so that the coach's reasons are given only for answers that it approves.
"""

from __future__ import annotations

import hashlib
from collections.abc import Iterable, Sequence
from functools import lru_cache

from thousand.classroom.plan import StoredModel
from thousand.engine.cards import Cards
from thousand.engine.view import View
from thousand.policy.sides import is_ours
from thousand.positions import Position, link_code
from thousand.storage.database import Database
from thousand.storage.exercises import SavedExercises
from thousand.teaching.comparison import NO_FAULT
from thousand.teaching.decide import ASK_ALLOWED, TRY_ONE, Decide, PositionTask
from thousand.teaching.figures import Show
from thousand.teaching.give import Give
from thousand.teaching.notebooks import LessonStep
from thousand.teaching.task import LEARNER, Hint, Text, Verdict
from thousand.text.phrases import N_, Counted, Phrase, Reason

AS_TYPED = Phrase("as-typed", "{text}")
ASK_MOVE = Phrase("own-ask-move", "What is your best move here?")
ASK_GIFTS = Phrase("own-ask-gifts", "Which two cards do you part with?")
TEACHERS_ANSWER = Phrase("teachers-answer", "That is your teacher's answer.")
ANOTHER_IN_MIND = Phrase("another-in-mind", "Your teacher has another answer in mind.")
COACH_DIFFERS = Counted(
    "coach-differs",
    "The coach rates another choice about {n} point higher.",
    "The coach rates another choice about {n} points higher.",
)


def answer_text(taps: Iterable[str]) -> str:
    """A whole answer as text: one move, or the two cards to part with."""
    return " ".join(sorted(taps))


class OwnExercise(StoredModel):
    """A teacher's own exercise, as it is stored."""

    format: int = 1
    position: str
    """A position code in which the learner's seat is to act."""
    key: tuple[str, ...]
    """The answers that count as right, in the coach's order."""
    sound: tuple[str, ...]
    """Every answer that the coach finds no fault with."""
    costs: tuple[tuple[str, int], ...] = ()
    """Each other answer in the key, with the points that the coach expects it to lose."""
    question: str = ""
    explanation: str = ""


class OwnTask(PositionTask):
    """A mixin for `Decide` or `Give` that fits their replies and hints to the teacher's key."""

    def __init__(self, exercise: OwnExercise, position: Position, **kind: object) -> None:
        view = position.game.view(LEARNER)
        self.question = _as_typed(exercise.question) or usual_question(view)
        super().__init__(position, ask=self.question, best=",".join(exercise.key), **kind)
        self.exercise = exercise
        self.dissent = {answer: COACH_DIFFERS(n=cost) for answer, cost in exercise.costs}
        self._explanation = _as_typed(exercise.explanation)

    def _by_teachers_key(self, verdict: Verdict, taps: Sequence[str]) -> Verdict:
        answer = answer_text(taps)
        if answer in self.dissent:
            says: tuple[Text, ...] = (self._explanation or TEACHERS_ANSWER(), self.dissent[answer])
            return verdict._replace(says=says)
        if answer in self.exercise.key:
            return verdict._replace(says=(self._explanation,)) if self._explanation else verdict
        if answer in self.exercise.sound:
            return Verdict(False, (ANOTHER_IN_MIND(), NO_FAULT()))
        return verdict

    def hints(self, so_far: Sequence[str] = ()) -> tuple[Hint, ...]:
        question, principle, near, last = self.computed_hints(so_far)
        if self.dissent:
            question, principle = Hint(ASK_ALLOWED()), Hint(TRY_ONE())
            last = last._replace(why=TEACHERS_ANSWER())
        return question, principle, near, last._replace(why=self._explanation or last.why)


class _OwnMove(OwnTask, Decide):
    def judge(self, answer: str, so_far: Sequence[str]) -> Verdict:
        return self._by_teachers_key(super().judge(answer, so_far), [answer])


class _OwnGifts(OwnTask, Give):
    def judge(self, answer: str, so_far: Sequence[str]) -> Verdict:
        verdict = super().judge(answer, so_far)
        could_go = any(answer in each.split() for each in self.exercise.sound)
        if could_go and answer not in self.right_answers(()):
            verdict = Verdict(False, (ANOTHER_IN_MIND(),))
        return self._by_teachers_key(verdict, [*so_far, answer])


def _as_typed(text: str) -> Reason | None:
    """The teacher's text as a reason, which is neither translated nor read as Markdown."""
    return AS_TYPED(text=text) if text else None


def usual_question(view: View) -> Reason:
    """The question that is asked if the teacher writes none."""
    return ASK_GIFTS() if view.phase == "exchange" else ASK_MOVE()


def _skill(view: View) -> str:
    if view.phase == "play" and view.contract:
        return "counting" if is_ours(view, view.contract.declarer) else "defence"
    return "talon" if view.phase == "contract" else "hand-value"


def task_of(exercise: OwnExercise) -> OwnTask:
    position, _seat = link_code.decode(exercise.position)
    view = position.game.view(LEARNER)
    if view.phase == "exchange":
        return _OwnGifts(exercise, position, write_off=True)
    return _OwnMove(exercise, position, skill=_skill(view))


def seen_card_figures(view: View) -> tuple[Show, ...]:
    """Cards that the seat has seen and the coach counts on, but an exercise's table leaves out."""
    own = (move.action for move in view.moves if move.seat == view.seat)
    parted = [(action.verb, action.card) for action in own if action.card]
    piles = {
        N_("Talon"): Cards(card for talon in view.talons for card in talon),
        N_("Given away"): Cards(card for verb, card in parted if verb == "give"),
        N_("Put aside"): Cards(card for verb, card in parted if verb == "discard"),
    }
    seen = {name: " ".join(cards) for name, cards in piles.items() if cards}
    return (Show(seen),) if seen and view.phase != "exchange" else ()


@lru_cache(maxsize=128)
def step_of(number: int, exercise: OwnExercise) -> LessonStep:
    """The exercise as a step of a lesson.

    Responses are stored under the step's id, which only a new position or key changes.
    """
    content = repr((exercise.position, sorted(exercise.key)))
    task = task_of(exercise)
    mark = hashlib.sha256(content.encode()).hexdigest()[:12]
    return LessonStep(f"{number}-{mark}", seen_card_figures(task.view), task)


def exercises_of(database: Database, teacher: str) -> dict[int, OwnExercise]:
    """A teacher's exercises by number."""
    return database.decoded(dict[int, OwnExercise], SavedExercises(database, teacher).all())
