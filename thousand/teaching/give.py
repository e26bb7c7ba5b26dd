"""The exercise of choosing two cards to part with, or giving the deal up."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from itertools import combinations
from typing import Any

from thousand.engine.actions import WRITE_OFF
from thousand.engine.cards import Card, Cards
from thousand.engine.game import Game
from thousand.engine.marriages import CARDS_OF, marriages_in
from thousand.engine.notation import parse_card, parse_cards
from thousand.positions import Position
from thousand.teaching import coach_answers, facts, moves, task
from thousand.teaching.comparison import CoachText, Comparison
from thousand.teaching.decide import NOT_RIGHT, PositionTask
from thousand.teaching.equal_cards import equal_pairs
from thousand.teaching.pick_in_hand import ASK_PAIRS, PAIR
from thousand.teaching.play_a_card import ASK_WORTH, DEARER, UNREACHABLE
from thousand.teaching.task import LEARNER, Hint, Text, Verdict
from thousand.text.phrases import Phrase, Problem

GIVING_UP = str(WRITE_OFF)

NOT_GIVING = Phrase("not-giving", "in “position” the learner must have just taken the talon")
ONE_MORE = Phrase("one-more-gift", "Yes. Now one more.")
NOT_TOGETHER = Phrase(
    "not-together", "{card} could go, but not along with {first}. Choose another second card."
)
BREAKS = Phrase("breaks-marriage", "{card} is half of a marriage, so you need to keep it.")
NOT_NEEDED = Phrase("in-no-marriage", "{card} belongs to none of your marriages.")
NEED_NOT = Phrase("need-not-write-off", "That would end the deal. Choose two cards instead.")
TOO_LATE = Phrase("too-late-to-write-off", "It is too late to give up once a card has left.")
GIVE = Phrase("give-this", "Part with {card}.")
GOES_ON = Phrase("goes-on-giving", "That is just as good. The lesson goes on with {cards:and}.")

Plan = frozenset[str]
"""A whole answer: two cards, or the write-off alone."""


def _cards_to_choose_from(game: Game) -> Cards:
    return Cards(dict.fromkeys(action.card for action in game.legal_actions() if action.card))


def _marriage_cards(game: Game) -> list[Card]:
    return [
        c for name in marriages_in(_cards_to_choose_from(game), game.rules) for c in CARDS_OF[name]
    ]


def _plans_keeping_marriages(game: Game) -> list[Plan]:
    return [
        frozenset(two)
        for two in combinations(_cards_to_choose_from(game).without(*_marriage_cards(game)), 2)
    ]


def _cheapest_plans(game: Game) -> list[Plan]:
    pairs = {
        two: Cards(two).points(game.rules) for two in combinations(_cards_to_choose_from(game), 2)
    }
    return [frozenset(two) for two, points in pairs.items() if points == min(pairs.values())]


def _sound_plans(game: Game) -> list[Plan]:
    """The plans that the coach finds no fault with, if the cards go to the right players."""
    plans: list[Plan] = []
    for first in coach_answers.sound_moves(game.view(LEARNER)):
        if first.card:
            seconds = coach_answers.sound_moves(game.play(first).view(LEARNER))
            plans += [frozenset((first.card, each.card)) for each in seconds if each.card]
        elif first == WRITE_OFF:
            plans.append(frozenset([GIVING_UP]))
    return list(dict.fromkeys(plans))


_GOALS: dict[str, Callable[[Game], list[Plan]]] = {
    "keep-marriages": _plans_keeping_marriages,
    "cheapest": _cheapest_plans,
    "best": _sound_plans,
}


def _parse_plan(text: str) -> Plan:
    return frozenset([GIVING_UP] if text.strip() == GIVING_UP else parse_cards(text))


def _plan_text(plan: Plan) -> str:
    return " ".join(sorted(plan))


class Give(PositionTask):
    """Tap two cards to give away. Who gets which is not asked.

    The `goal` is `best` (the coach finds no fault), `keep-marriages` or `cheapest`. `best` is the
    coach's answer written down: pairs with commas between them. `write_off` offers that too.
    """

    skill = "gifts"

    def __init__(
        self,
        position: Position,
        *,
        goal: str = "best",
        best: str | None = None,
        write_off: bool = False,
        if_chosen: Mapping[str, str] | None = None,
        goes_on: str | None = None,
        **common: Any,
    ) -> None:
        super().__init__(position, **common)
        parted = any(move.action.card for move in self.view.moves)
        if self.view.phase != "exchange" or not self.view.actions or parted:
            raise Problem(NOT_GIVING())
        self.goal, self.cards = (
            task.check_choice("goal", goal, _GOALS),
            _cards_to_choose_from(self.game),
        )
        self.write_off = write_off and WRITE_OFF in self.view.actions
        self.offered: list[str] = [*self.cards, *[GIVING_UP] * self.write_off]
        self.plans = [*map(_parse_plan, best.split(","))] if best else self._computed_plans()
        if not self.plans or not all(plan <= set(self.offered) for plan in self.plans):
            raise Problem(UNREACHABLE(goal=goal))
        wrong = [answer for answer in self.offered if not any(answer in p for p in self.plans)]
        self.plans = self._with_equal_cards(self.plans)
        self._goes_on = _parse_plan(goes_on) if goes_on else None
        if self._goes_on and self._goes_on not in self.plans:
            raise Problem(NOT_RIGHT())
        replies, right = (
            moves.replies_by_answer("if_chosen", if_chosen, wrong),
            self.right_answers(()),
        )
        self.replies = {answer: text for answer, text in replies.items() if answer not in right}

    def _with_equal_cards(self, plans: list[Plan]) -> list[Plan]:
        """The plans, and after them those with a card swapped for its equal."""
        pairs = map(frozenset, equal_pairs(self.view) if self.goal == "best" else ())
        for pair in (pair for pair in pairs if pair <= set(self.cards)):
            plans = [*plans, *(plan ^ pair for plan in plans if len(plan & pair) == 1)]
        return list(dict.fromkeys(plans))

    def _computed_plans(self) -> list[Plan]:
        return [plan for plan in _GOALS[self.goal](self.game) if plan <= set(self.offered)]

    def check_key(self) -> None:
        found = self._with_equal_cards(self._computed_plans())
        coach_answers.check_written_key(map(_plan_text, self.plans), map(_plan_text, found))

    def right_answers(self, so_far: Sequence[str]) -> list[str]:
        """The answers that would be right now, those of the best plan first."""
        plans = [self._goes_on, *self.plans] if self._goes_on else self.plans
        open_ = (sorted(plan.difference(so_far)) for plan in plans if plan >= set(so_far))
        return list(dict.fromkeys(answer for rest in open_ for answer in rest))

    def read(self, typed: str) -> str:
        answer = moves.answer_for(moves.action_for(typed))
        if answer not in self.offered:
            raise Problem(moves.NOT_OFFERED())
        return answer

    def comparison_for(self, answer: str, so_far: Sequence[str]) -> Comparison:
        """A right answer against the wrong ones, or the right ones against a wrong answer."""
        right, wrong = self.right_answers(so_far), [answer]
        if answer in right:
            closed = (*right, *so_far, *[GIVING_UP] * len(so_far))
            right, wrong = [answer], [each for each in self.offered if each not in closed]
        return Comparison(self.game, tuple(right), tuple(wrong), *so_far)

    def _explain(self, answer: str, so_far: Sequence[str]) -> Text:
        right = answer in self.right_answers(so_far)
        if self.goal == "best":
            return CoachText(self.comparison_for(answer, so_far), "merit" if right else "flaw")
        if answer == GIVING_UP:
            return NEED_NOT()
        card = parse_card(answer)
        if self.goal == "keep-marriages":
            return (NOT_NEEDED if right else BREAKS)(card=card)
        worth = facts.worth(card, self.rules)
        return worth if right else DEARER(worth=worth)

    def judge(self, answer: str, so_far: Sequence[str]) -> Verdict:
        if answer in so_far:
            raise Problem(moves.NOT_OFFERED())
        if so_far and answer == GIVING_UP:
            return Verdict(False, (TOO_LATE(),))
        if answer not in self.right_answers(()):
            return Verdict(False, (self.replies.get(answer) or self._explain(answer, so_far),))
        if answer not in self.right_answers(so_far):
            apart = NOT_TOGETHER(card=parse_card(answer), first=parse_card(so_far[0]))
            by_coach = self.goal == "best" and not self.why
            return Verdict(False, (apart, self._explain(answer, so_far)) if by_coach else (apart,))
        plan = frozenset([*so_far, answer])
        if plan not in self.plans:
            return Verdict(True, (ONE_MORE(),), remains=True)
        says: tuple[Text, ...] = (self.why or self._explain(answer, so_far),)
        if self._goes_on and plan != self._goes_on:
            says = (GOES_ON(cards=self.cards.where(self._goes_on.__contains__)), *says)
        return Verdict(True, says)

    def solution(self) -> list[str]:
        return sorted(self._goes_on or self.plans[0])

    def computed_hints(self, so_far: Sequence[str]) -> tuple[Hint, Hint, Hint, Hint]:
        due = self.right_answers(so_far)
        best = due[0]
        if self.goal == "best":
            *first, last = moves.coach_hints(
                self.comparison_for(best, so_far), [*self.replies], self.why
            )
        else:
            rivals = [a for a in (*self.replies, *self.offered) if a not in (*due, *so_far)]
            near, last = moves.last_two_hints(
                best, rivals, self.why or self._explain(best, so_far), self.rules
            )
            if self.goal == "cheapest":
                first = [Hint(ASK_WORTH()), Hint(facts.rank_points(self.rules)), near]
            else:
                first = [Hint(ASK_PAIRS()), Hint(PAIR()), near]
        if best != GIVING_UP:
            last = last._replace(says=GIVE(card=parse_card(best)))
        return first[0], first[1], first[2], last
