"""The exercise of making one decision in a real deal: a bid, a contract, a card, a marriage."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from thousand.coach.reasons.choices import name_of
from thousand.engine.actions import Action, IllegalAction
from thousand.engine.marriages import value_of
from thousand.engine.phases.announcing import name_in
from thousand.engine.view import View
from thousand.positions import Position
from thousand.positions.shorthand import parse_moves
from thousand.teaching import coach_answers, moves, task
from thousand.teaching.comparison import CoachText, Comparison
from thousand.teaching.play_a_card import UNREACHABLE
from thousand.teaching.task import LEARNER, Hint, Task, Text, Verdict
from thousand.text.phrases import Phrase, Problem, Reason

NOT_TO_ACT = Phrase("not-to-act", "in “position” it must be the learner's turn")
USE_GIVE = Phrase("use-give", "the learner has cards to give away here, so use “Give”")
NOT_RIGHT = Phrase("goes-on-wrong", "“goes_on” must be a right answer")
GOES_ON = Phrase("goes-on", "That is just as good. The lesson goes on with “{move}”.")
ALLOWED = Phrase("move-allowed", "The rules allow that here.")
NOT_LOWEST = Phrase("not-lowest", "The rules allow that, but it is not the lowest number open.")
NOT_HIGHEST = Phrase("not-highest", "The rules allow that, but it is not the highest number open.")
LOWEST = Phrase("is-lowest", "The rules allow no lower number here.")
HIGHEST = Phrase("is-highest", "The rules allow no higher number here.")
NOT_ANNOUNCED = Phrase("not-announced", "That announces no marriage.")
SMALLER = Phrase("smaller-marriage", "That marriage is worth {points}. You hold a better one.")
BIGGEST = Phrase("biggest-marriage", "That marriage is worth {points}. You hold none better.")
ASK_ALLOWED = Phrase("ask-allowed", "What has happened so far, and what do the rules allow now?")
TRY_ONE = Phrase("try-one", "A choice that the rules forbid tells you why. Trying costs nothing.")


def _number_goal(pick: Callable[..., int]) -> Callable[[View, list[Action]], list[Action]]:
    def right_moves(view: View, legal: list[Action]) -> list[Action]:
        numbers = [action.value for action in view.actions if isinstance(action.value, int)]
        return [action for action in legal if numbers and action.value == pick(numbers)]

    return right_moves


def _marriage_worth(view: View, action: Action) -> int:
    return value_of(name_in(action), view.rules) if action.verb in ("marry", "announce") else 0


def _best_marriages(view: View, legal: list[Action]) -> list[Action]:
    most = max(_marriage_worth(view, action) for action in view.actions)
    return [action for action in legal if most and _marriage_worth(view, action) == most]


_GOALS: dict[str, Callable[[View, list[Action]], list[Action]]] = {
    "legal": lambda view, legal: legal,
    "lowest": _number_goal(min),
    "highest": _number_goal(max),
    "marriage": _best_marriages,
    "best": lambda view, legal: [
        action for action in coach_answers.sound_moves(view) if action in legal
    ],
}


class PositionTask(Task):
    """An exercise that is set in a real deal, and played by that deal's rules."""

    def __init__(self, position: Position, **common: Any) -> None:
        super().__init__(rules=position.rules, **common)
        self.game, self.view = position.game, position.game.view(LEARNER)


class Decide(PositionTask):
    """Make the next move in `position`.

    The `goal` is `best` (any move that the coach finds no fault with), `legal`, `lowest` or
    `highest` (of the numbers allowed), or `marriage` (announce the most valuable). `among` limits
    the buttons, and may hold forbidden ones. `best` is the coach's answer written down.
    """

    skill = "hand-value"

    def __init__(
        self,
        position: Position,
        *,
        goal: str = "best",
        best: str | None = None,
        among: str | None = None,
        if_chosen: Mapping[str, str] | None = None,
        goes_on: str | None = None,
        **common: Any,
    ) -> None:
        super().__init__(position, **common)
        view, self.goal = self.view, task.check_choice("goal", goal, _GOALS)
        if not view.actions or view.phase == "exchange":
            raise Problem(USE_GIVE() if view.actions else NOT_TO_ACT())
        cards = [Action("play", card) for card in view.hand if view.phase == "play"]
        actions = parse_moves(among) if among else view.actions
        self.buttons = [action for action in actions if action.verb != "play"]
        self.offered = [*cards, *self.buttons]
        self._legal = [action for action in self.offered if action in view.actions]
        self.right = list(parse_moves(best)) if best else _GOALS[goal](view, self._legal)
        if not self.right or not set(self.right) <= set(self._legal):
            raise Problem(UNREACHABLE(goal=goal))
        wrong = [moves.answer_for(action) for action in self.offered if action not in self.right]
        self.replies = moves.replies_by_answer("if_chosen", if_chosen, wrong)
        self.remarks: dict[Action, Reason] = {}
        """A sentence that follows the reply to a move."""
        self._rivals = list(dict.fromkeys([*self.replies, *wrong]))
        self._goes_on = moves.action_for(goes_on) if goes_on else None
        if self._goes_on and self._goes_on not in self.right:
            raise Problem(NOT_RIGHT())

    def check_key(self) -> None:
        found = _GOALS[self.goal](self.view, self._legal)
        coach_answers.check_written_key(map(str, self.right), map(str, found))

    def read(self, typed: str) -> str:
        action = moves.action_for(typed)
        if action not in self.offered:
            raise Problem(moves.NOT_OFFERED())
        return moves.answer_for(action)

    def comparison_for(self, action: Action) -> Comparison:
        """A right move against the wrong ones on offer, or the right ones against a wrong move."""
        right, wrong = self.right, [action]
        if action in self.right:
            right, wrong = [action], [each for each in self._legal if each not in self.right]
        return Comparison(
            self.game, tuple(map(moves.answer_for, right)), tuple(map(moves.answer_for, wrong))
        )

    def _explain(self, action: Action) -> Text:
        try:
            self.game.play(action)
        except IllegalAction as refusal:
            return refusal.reason
        right = action in self.right
        if self.goal == "marriage":
            points = _marriage_worth(self.view, action)
            return (BIGGEST if right else SMALLER if points else NOT_ANNOUNCED)(points=points)
        if self.goal == "lowest":
            return LOWEST() if right else NOT_LOWEST()
        if self.goal == "highest":
            return HIGHEST() if right else NOT_HIGHEST()
        if self.goal == "best":
            return CoachText(self.comparison_for(action), "merit" if right else "flaw")
        return ALLOWED()

    def judge(self, answer: str, so_far: Sequence[str]) -> Verdict:
        action = moves.action_for(answer)
        remark = [self.remarks[action]] if action in self.remarks else []
        if action in self.right:
            says: tuple[Text, ...] = (self.why or self._explain(action),)
            if self._goes_on and action != self._goes_on:
                says = (GOES_ON(move=name_of(self._goes_on, self.rules)), *says)
            return Verdict(True, (*says, *remark))
        verdict = task.wrong_verdict(
            self.replies.get(answer), lambda: self._explain(action), action in self._legal
        )
        return verdict._replace(says=(*verdict.says, *remark))

    def solution(self) -> list[str]:
        return [moves.answer_for(self._goes_on or self.right[0])]

    def computed_hints(self, so_far: Sequence[str]) -> tuple[Hint, Hint, Hint, Hint]:
        best = self._goes_on or self.right[0]
        if self.goal == "best":
            return moves.coach_hints(self.comparison_for(best), [*self.replies], self.why)
        why = self.why or self._explain(best)
        last = moves.last_two_hints(moves.answer_for(best), self._rivals, why, self.rules)
        return Hint(ASK_ALLOWED()), Hint(TRY_ONE()), *last
