"""The count that the course teaches for a hand: its masters, its marriage and its long suit."""

from __future__ import annotations

import numpy as np

from thousand.coach.lines import SUITS
from thousand.coach.reasons.evidence import Evidence
from thousand.coach.reasons.explanation import FREQUENCIES, USUALLY, how_often, sentences
from thousand.engine.actions import Action
from thousand.engine.cards import DECK, Card, Cards, Suit
from thousand.engine.marriages import ACES, marriages_in, value_of
from thousand.policy.hand_points import hand_points, masters_in, trick_points
from thousand.text.phrases import Counted, Phrase, Reason

COUNT = Phrase("count-is", "Count {items}: {total}.")
COUNT_ONE = Phrase("count-is-one", "Count {items}.")
COUNT_SHORT = Phrase("count-short", "Your count comes to {total}.")
NOTHING = Phrase("count-nothing", "You have no master and no marriage.")
NO_MASTER = Phrase("count-no-master", "You have no master, so your marriage has no sure entry.")
PLUS = Phrase("count-plus", "{first} and {second}")
THEN = Phrase("count-then", "{first}, {second}")
MASTERS = Counted("count-masters", "{points} for {n} master", "{points} for {n} masters")
MARRIAGE = Phrase("count-marriage", "{points} for the marriage in {suit}")
MARRIAGES = Counted("count-marriages", "{points} for {n} marriage", "{points} for {n} marriages")
LOW_CARDS = Counted("count-low-cards", "{points} for {n} low card", "{points} for {n} low cards")

UNSURE = Phrase("marriage-unsure", "But you may not get to announce {suit}.")
LEFT_OUT = Phrase("marriage-left-out", "You may not get the lead again to announce {suit}.")
POOR_MASTERS = Counted(
    "poor-masters",
    "But {cards:and} wins a poor trick.",
    "But {cards:and} win poor tricks.",
)
ALSO_WINS = Counted("also-wins", "{cards:and} {often} wins too.", "{cards:and} {often} win too.")
ALSO_ANNOUNCED = Phrase("also-announced", "You {often} get to announce {suit} too.")
TALON_COMPLETES = Phrase("talon-completes", "The talon {often} completes a marriage for you.")

WORTH_A_MENTION, SURE, MOST_CARDS = 0.4, 0.95, 3
POOR = 0.8
"""The share of what a master counts, below which it is said to bring less."""


class HandCount:
    """The count of a hand that the seat would declare with after an action."""

    def __init__(self, evidence: Evidence, action: Action, hand: Cards) -> None:
        view = evidence.view
        rules, self._evidence, self._action, self._hand = view.rules, evidence, action, hand
        self._points = points = hand_points(hand, rules, golden=view.golden)
        self.masters, self.marriages, self.low = points.masters, points.marriages, points.low
        self._held = sorted(marriages_in(hand, rules), key=self._value, reverse=True)
        self._uncounted = [name for name in self._held if name not in (*self.marriages, ACES)]
        self.total = points.total

    def _value(self, name: str) -> int:
        view = self._evidence.view
        return value_of(name, view.rules, golden=view.golden)

    def _announced(self, name: str) -> float:
        """How often the seat gets to announce a marriage."""
        evidence = self._evidence
        if name == ACES or evidence.view.rules.marriages.announce == "before-play":
            return 1.0
        married = evidence.lines(self._action).married[:, SUITS.index(Suit(name))]
        return evidence.share(married == evidence.view.seat)

    def in_words(self) -> Reason:
        items = self._items()
        if not items:
            return NOTHING()
        if len(items) == 1:
            view = self._evidence.view
            lacks_entry = view.rules.marriages.needs_trick and not masters_in(view.hand, view.rules)
            return sentences(COUNT_ONE(items=items[0]), NO_MASTER() if lacks_entry else None)
        first = THEN(first=items[0], second=items[1]) if items[2:] else items[0]
        return COUNT(items=PLUS(first=first, second=items[-1]), total=self.total)

    def in_short(self) -> Reason:
        return COUNT_SHORT(total=self.total)

    def _items(self) -> list[Reason]:
        points, items = self._points, []
        if self.masters:
            items.append(MASTERS(n=len(self.masters), points=points.for_masters))
        if len(self.marriages) == 1 and self.marriages != [ACES]:
            items.append(MARRIAGE(points=points.for_marriages, suit=Suit(self.marriages[0])))
        elif self.marriages:
            items.append(MARRIAGES(points=points.for_marriages, n=len(self.marriages)))
        if self.low:
            items.append(LOW_CARDS(n=len(self.low), points=points.for_low))
        return items

    @property
    def is_whole(self) -> bool:
        """Whether every card of the hand is counted as a trick."""
        return len(self.masters) + len(self.low) == len(self._hand)

    def left_out(self) -> Reason | None:
        """Why a second marriage in the hand is not in the count, if one is not."""
        unsure = [name for name in self._uncounted if self._announced(name) < FREQUENCIES[USUALLY]]
        return LEFT_OUT(suit=Suit(unsure[0])) if unsure else None

    def caution(self) -> Reason | None:
        """Why the count is too high for this hand, if the play shows that it can be."""
        evidence, view = self._evidence, self._evidence.view
        if unsure := [name for name in self.marriages if self._announced(name) < SURE]:
            return UNSURE(suit=Suit(unsure[-1]))
        taken = evidence.lines(self._action).points[:, view.standing.side(view.seat)]
        if not evidence.share(taken < self.total):
            return None
        least = POOR * trick_points(view.rules)
        poor = self.masters.where(lambda card: self._brings(card) < least)
        return POOR_MASTERS(n=len(poor), cards=poor) if poor else None

    def _brings(self, card: Card) -> float:
        """The card points that a card wins on average."""
        evidence, play = self._evidence, self._evidence.play(self._action)
        points = np.array([evidence.view.rules.cards.points.of[each.rank] for each in DECK])
        wins = play.won[:, card.place] & play.mine[:, card.place]
        return float(evidence.trials.weights @ (play.falls_with(card) @ points * wins))

    def further_points(self) -> Reason | None:
        """Where the play finds points that the count leaves out, if it mostly does in one place."""
        evidence, view = self._evidence, self._evidence.view
        for name in self._uncounted:
            if (share := self._announced(name)) >= WORTH_A_MENTION:
                return ALSO_ANNOUNCED(often=how_often(share), suit=Suit(name))
        play = evidence.play(self._action)
        if view.phase == "auction" and view.rules.layout.raises and not self._held:
            share = evidence.share((play.lines.married == view.seat).any(axis=1))
            if share >= WORTH_A_MENTION:
                return TALON_COMPLETES(often=how_often(share))
        wins = evidence.trials.weights @ (play.won & play.mine)
        others = sorted(self._hand.without(*self.masters, *self.low), key=lambda c: -wins[c.place])
        cards = Cards([card for card in others[:MOST_CARDS] if wins[card.place] >= WORTH_A_MENTION])
        if not cards:
            return None
        return ALSO_WINS(n=len(cards), cards=cards, often=how_often(wins[cards[-1].place]))
