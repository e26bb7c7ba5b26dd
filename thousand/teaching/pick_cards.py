"""Exercises that are answered by tapping cards on the table."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any

from thousand.engine.cards import Card, Cards
from thousand.teaching import facts, task
from thousand.teaching.play_a_card import LOOK_AT
from thousand.teaching.task import Hint, Task, Verdict
from thousand.text.phrases import Phrase, Problem, Reason

ONE_SUIT = Phrase("one-suit", "“cards” must all be of one suit, since only those have an order")
NONE_OF_SUIT = Phrase("none-of-suit", "“cards” has no card of that suit")
SHORT_TRICK = Phrase("short-trick", "“trick” must have one card from each of the {players} players")

TAP = Phrase("tap-this", "Tap {card}. {why}")
MORE = Phrase("one-more", "Yes. Keep going.")
IN_SUIT = Phrase("in-suit", "{card} is one of the {suit}.")
ASK_SYMBOL = Phrase("ask-symbol", "Which symbol is printed in the corner of each card?")
SYMBOL = Phrase("symbol", "All {suit} carry the symbol {symbol}.")
ASK_HIGHEST = Phrase("ask-highest", "Which of the cards left would beat all the others?")
HIGHEST = Phrase("highest-left", "No card left here beats {card}.")
NOT_HIGHEST = Phrase("not-highest-left", "Another card here beats {card}.")
ASK_FIRST = Phrase("ask-first", "Which card was played first, and what is its suit?")
WINNING = Phrase("winning", "The highest card in the suit of the first card wins.")


class TapTask(Task):
    """An exercise in which the wanted cards are tapped one by one, each with a reply at once."""

    def __init__(
        self, cards: Cards, wanted: Cards, if_picked: Mapping[str, str] | None, **common: Any
    ) -> None:
        super().__init__(**common)
        self.cards, self.wanted = cards, wanted
        self.replies = task.replies_for(
            "if_picked", if_picked, cards.without(*self.right_answers(()))
        )

    def right_answers(self, so_far: Sequence[str]) -> Cards:
        """The cards that would be right now."""
        return self.wanted.where(lambda card: card not in so_far)

    @abstractmethod
    def explain(self, card: Card, so_far: Sequence[str]) -> Reason:
        """Why a card is right or wrong now."""

    @abstractmethod
    def first_hints(self) -> tuple[Reason, Reason]:
        """The question and the principle."""

    def judge(self, answer: str, so_far: Sequence[str]) -> Verdict:
        card = task.card_among(answer, self.cards.where(lambda card: card not in so_far))
        if card not in self.right_answers(so_far):
            return Verdict(False, (self.replies.get(card) or self.explain(card, so_far),))
        if len(so_far) + 1 < len(self.wanted):
            return Verdict(True, (MORE(),), remains=True)
        return Verdict(True, (self.why or self.explain(card, so_far),))

    def solution(self) -> list[str]:
        return list(self.wanted)

    def computed_hints(self, so_far: Sequence[str]) -> tuple[Hint, Hint, Hint, Hint]:
        best = self.right_answers(so_far)[0]
        rivals = self.cards.where(lambda c: c not in so_far and c not in self.right_answers(so_far))
        near = self.cards.where([best, *rivals.high_to_low(self.rules)[:1]].__contains__)
        question, principle = self.first_hints()
        return (
            Hint(question),
            Hint(principle),
            Hint(LOOK_AT(cards=near), near),
            Hint(TAP(card=best, why=self.explain(best, so_far)), (best,), answer=best),
        )


class PickSuit(TapTask):
    """Tap every one of `cards` that is of `suit`."""

    def __init__(
        self, *, cards: str, suit: str, if_picked: Mapping[str, str] | None = None, **common: Any
    ) -> None:
        shown = task.required_cards("cards", cards)
        wanted = shown.of(task.suit_named(suit))
        if not wanted:
            raise Problem(NONE_OF_SUIT())
        super().__init__(shown, wanted, if_picked, **common)

    def explain(self, card: Card, so_far: Sequence[str]) -> Reason:
        return IN_SUIT(card=card, suit=card.suit)

    def first_hints(self) -> tuple[Reason, Reason]:
        suit = self.wanted[0].suit
        return ASK_SYMBOL(), SYMBOL(suit=suit, symbol=suit.symbol)


class Order(TapTask):
    """Tap `cards`, which are of one suit, from the highest to the lowest."""

    def __init__(
        self, *, cards: str, if_picked: Mapping[str, str] | None = None, **common: Any
    ) -> None:
        shown = task.required_cards("cards", cards)
        if shown.of(shown[0].suit) != shown:
            raise Problem(ONE_SUIT())
        super().__init__(shown, shown.high_to_low(task.rules_in(common)), if_picked, **common)

    def right_answers(self, so_far: Sequence[str]) -> Cards:
        return Cards(super().right_answers(so_far)[:1])

    def explain(self, card: Card, so_far: Sequence[str]) -> Reason:
        return (HIGHEST if card in self.right_answers(so_far) else NOT_HIGHEST)(card=card)

    def first_hints(self) -> tuple[Reason, Reason]:
        return ASK_HIGHEST(), facts.rank_order(self.rules)


class PickWinner(TapTask):
    """Tap the card that wins `trick`, which is given in the order it was played."""

    skill = "winner"

    def __init__(
        self,
        *,
        trick: str,
        trump: str | None = None,
        if_picked: Mapping[str, str] | None = None,
        **common: Any,
    ) -> None:
        rules, cards = task.rules_in(common), task.required_cards("trick", trick)
        self.trick = task.trick_of(rules, cards, task.suit_named(trump), learner_plays_next=False)
        if not self.trick.complete:
            raise Problem(SHORT_TRICK(players=rules.layout.players))
        super().__init__(cards, Cards([self.trick.winning_card]), if_picked, **common)

    def explain(self, card: Card, so_far: Sequence[str]) -> Reason:
        return facts.explain_trick_card(card, self.trick)

    def first_hints(self) -> tuple[Reason, Reason]:
        return ASK_FIRST(), facts.WINNING_WITH_TRUMP() if self.trick.trump else WINNING()
