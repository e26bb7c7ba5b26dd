"""The exercise of playing one card to a trick."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from thousand.engine.cards import Card, Cards
from thousand.engine.dealing import check_distinct
from thousand.engine.duties import Turn, duty_against, playable
from thousand.engine.notation import parse_cards
from thousand.teaching import facts, task
from thousand.teaching.task import Hint, Task, Verdict
from thousand.text.phrases import Phrase, Problem, Reason

NOT_LAST = Phrase("not-last", "for the goal “win”, the learner must be the last to play")
UNREACHABLE = Phrase("unreachable-goal", "no card that may be played reaches the goal “{goal}”")
ALLOWED = Phrase("allowed", "The rules allow {card} here.")
DEARER = Phrase("dearer", "{worth} You hold a card that is worth less.")
CHEAPEST = Phrase("cheapest", "{worth} No card that you may play is worth less.")
LOOK_AT = Phrase("look-at", "Look closely at {cards:and}.")
PLAY = Phrase("play-this", "Play {card}. {why}")

ASK_LED = Phrase("ask-led", "What is the suit of the first card, and what do you hold in it?")
ASK_WORTH = Phrase("ask-worth", "What is each of your cards worth?")
_QUESTIONS = {
    "legal": ASK_LED,
    "win": Phrase("ask-best", "Which card on the table is winning so far?"),
    "cheapest": ASK_WORTH,
}


class Exercise(Task):
    """Play a card from `hand` to `trick`, the cards already on the table.

    The `goal` is `legal` (any card the rules allow), `win` (take the trick) or `cheapest`
    (part with the fewest points). `if_played` holds a reply for each likely wrong card.
    """

    skill = "duties"

    def __init__(
        self,
        *,
        hand: str,
        trick: str = "",
        trump: str | None = None,
        goal: str = "legal",
        if_played: Mapping[str, str] | None = None,
        **common: Any,
    ) -> None:
        super().__init__(**common)
        self.hand, played = task.required_cards("hand", hand), parse_cards(trick)
        check_distinct(self.hand, played)
        self.goal = task.check_choice("goal", goal, _QUESTIONS)
        suit = task.suit_named(trump)
        self.trick = task.trick_of(self.rules, played, suit, learner_plays_next=True)
        self._turn = Turn(self.rules, self.trick)
        self.legal = playable(self.hand, self._turn)
        self.right = self._right_cards()
        self.replies = task.replies_for("if_played", if_played, self.hand.without(*self.right))

    def _right_cards(self) -> Cards:
        right = self.legal
        if self.goal == "win":
            if len(self.trick.cards) < len(self.trick.seats) - 1:
                raise Problem(NOT_LAST())
            right = right.where(self.trick.would_win)
        elif self.goal == "cheapest":
            worth = self.rules.cards.points.of
            least = min(worth[card.rank] for card in right)
            right = right.where(lambda card: worth[card.rank] == least)
        if not right:
            raise Problem(UNREACHABLE(goal=self.goal))
        return right

    def _explain(self, card: Card) -> Reason:
        if refusal := duty_against(card, self.hand, self._turn):
            return refusal
        if self.goal == "win":
            return facts.explain_trick_card(card, self.trick.with_card(card))
        if self.goal == "cheapest":
            return (CHEAPEST if card in self.right else DEARER)(worth=facts.worth(card, self.rules))
        return ALLOWED(card=card)

    def judge(self, answer: str, so_far: Sequence[str]) -> Verdict:
        card = task.card_among(answer, self.hand)
        if card in self.right:
            return Verdict(True, (self.why or self._explain(card),))
        # A card that cannot win is wrong for that reason, whether or not it is allowed.
        enough = card in self.legal or self.goal == "win"
        return task.wrong_verdict(self.replies.get(card), lambda: self._explain(card), enough)

    def solution(self) -> list[str]:
        return [self.right[0]]

    def computed_hints(self, so_far: Sequence[str]) -> tuple[Hint, Hint, Hint, Hint]:
        principle = {
            "legal": facts.current_duty(self.hand, self._turn),
            "win": facts.how_to_win(self.trick, self.rules),
            "cheapest": facts.rank_points(self.rules),
        }[self.goal]
        best = self.right[0]
        rivals = self.hand.without(*self.right)
        near = self.hand.where([best, *(rivals.of(best.suit) or rivals)[:1]].__contains__)
        return (
            Hint(_QUESTIONS[self.goal]()),
            Hint(principle),
            Hint(LOOK_AT(cards=near), near),
            Hint(PLAY(card=best, why=self._explain(best)), (best,), answer=best),
        )
