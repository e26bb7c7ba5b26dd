"""The count that the course teaches for a hand: its masters, its marriage and its long suit."""

from __future__ import annotations

from thousand.coach.lines import SUITS
from thousand.coach.reasons.evidence import Evidence
from thousand.coach.reasons.explanation import FREQUENCIES, USUALLY, how_often
from thousand.engine.actions import Action
from thousand.engine.cards import DECK, Cards, Suit
from thousand.engine.marriages import ACES, marriages_in, value_of
from thousand.policy.forecast import appraiser
from thousand.rules import Rules
from thousand.text.phrases import Counted, Phrase, Reason

COUNT = Phrase("count-is", "Count {items}: {total}.")
COUNT_ONE = Phrase("count-is-one", "Count {items}.")
NOTHING = Phrase("count-nothing", "You have no master and no marriage.")
NO_MASTER = Phrase("count-no-master", "You have no master, so your marriage has no sure entry.")
PLUS = Phrase("count-plus", "{first} and {second}")
THEN = Phrase("count-then", "{first}, {second}")
MASTERS = Counted(
    "count-masters", "{points} for the master {cards}", "{points} for the masters {cards}"
)
MARRIAGE = Phrase("count-marriage", "{points} for the marriage in {suit}")
MARRIAGES = Counted("count-marriages", "{points} for {n} marriage", "{points} for {n} marriages")
LOW_CARDS = Counted(
    "count-low-cards", "{points} for the low card {cards}", "{points} for the low cards {cards}"
)

SECOND_UNSURE = Phrase("second-marriage-unsure", "The second marriage is not sure.")
POOR_MASTERS = Counted(
    "poor-masters", "But {cards} brings less than that.", "But {cards} bring less than that."
)
ONLY_AVERAGE = Phrase("count-is-average", "Your tricks may be poorer than that.")
ALSO_WINS = Counted("also-wins", "{cards:and} {often} wins too.", "{cards:and} {often} win too.")
STILL_ANNOUNCED = Phrase("still-announced", "You {often} get to announce {suit} all the same.")
ALSO_ANNOUNCED = Phrase("also-announced", "You {often} get to announce {suit} too.")
TALON_COMPLETES = Phrase("talon-completes", "It {often} completes a marriage for you.")

LONG_SUIT, LOW_CARD = 4, 5
"""The length of a long suit, and what each of its low cards counts."""
WORTH_A_MENTION, SURE, MOST_CARDS = 0.4, 0.97, 3
POOR = 10
"""The card points below which a master brings less than the count says."""


def masters_in(hand: Cards, rules: Rules) -> Cards:
    """The cards that no card outside the hand can beat in their suit."""
    strength, others = rules.cards.strength, DECK.without(*hand)
    return hand.where(
        lambda card: all(strength[o.rank] < strength[card.rank] for o in others.of(card.suit))
    )


class HandCount:
    """The count of a hand that the seat would declare with after an action."""

    def __init__(self, evidence: Evidence, action: Action, hand: Cards) -> None:
        view = evidence.view
        rules, self._evidence, self._action, self._hand = view.rules, evidence, action, hand
        self.masters = masters_in(hand, rules)
        held = sorted(marriages_in(hand, rules), key=self._value, reverse=True)
        has_entry = self.masters or not rules.marriages.needs_trick
        likely = [name for name in held[1:] if self._announced(name) >= FREQUENCIES[USUALLY]]
        self.marriages = [*held[:1], *likely] if has_entry else []
        self._uncounted = [name for name in held if name not in self.marriages and name != ACES]
        long = [s for s in Suit if len(hand.of(s)) >= LONG_SUIT and len(self.masters.of(s)) > 1]
        self.low = hand.where(lambda card: card.suit in long and card not in self.masters)
        per_trick = round(rules.cards.total / appraiser(view).tricks)
        self._points = (
            per_trick * len(self.masters),
            sum(map(self._value, self.marriages)),
            min(LOW_CARD, per_trick) * len(self.low),
        )
        self.total = sum(self._points)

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
        masters, marriages, low = self._points
        items = [MASTERS(n=len(self.masters), points=masters, cards=self.masters)] * bool(masters)
        if len(self.marriages) == 1 and self.marriages != [ACES]:
            items.append(MARRIAGE(points=marriages, suit=Suit(self.marriages[0])))
        elif self.marriages:
            items.append(MARRIAGES(points=marriages, n=len(self.marriages)))
        items += [LOW_CARDS(n=len(self.low), points=low, cards=self.low)] * bool(low)
        if len(items) < 2:
            return (
                COUNT_ONE(items=items[0])
                if items
                else NO_MASTER()
                if self._uncounted
                else NOTHING()
            )
        first = THEN(first=items[0], second=items[1]) if items[2:] else items[0]
        return COUNT(items=PLUS(first=first, second=items[-1]), total=self.total)

    def caution(self) -> Reason:
        """Why the count is too high for this hand."""
        view = self._evidence.view
        poor = self.masters.where(lambda card: view.rules.cards.points.of[card.rank] < POOR)
        if self.marriages[1:] and min(map(self._announced, self.marriages)) < SURE:
            return SECOND_UNSURE()
        return POOR_MASTERS(n=len(poor), cards=poor) if poor else ONLY_AVERAGE()

    def further_points(self) -> Reason | None:
        """Where the play finds points that the count leaves out, if it mostly does in one place."""
        evidence, seat = self._evidence, self._evidence.view.seat
        for name in self._uncounted:
            if (share := self._announced(name)) >= WORTH_A_MENTION:
                phrase = ALSO_ANNOUNCED if self.marriages else STILL_ANNOUNCED
                return phrase(often=how_often(share), suit=Suit(name))
        play = evidence.play(self._action)
        if (
            evidence.view.phase == "auction"
            and evidence.view.rules.layout.talons
            and not self.marriages
        ):
            share = evidence.share((play.lines.married == seat).any(axis=1))
            if share >= WORTH_A_MENTION and not self._uncounted:
                return TALON_COMPLETES(often=how_often(share))
        wins = evidence.trials.weights @ (play.won & (play.holders == seat))
        others = self._hand.without(*self.masters, *self.low)
        likely = sorted(
            others.where(lambda c: wins[c.place] >= WORTH_A_MENTION), key=lambda c: -wins[c.place]
        )
        cards = Cards(likely[:MOST_CARDS])
        return (
            ALSO_WINS(n=len(cards), cards=cards, often=how_often(wins[cards[-1].place]))
            if cards
            else None
        )
