"""What a hand holds, and what a number asks of it."""

from __future__ import annotations

from thousand.engine.cards import Card, Cards
from thousand.engine.marriages import marriages_in, value_of
from thousand.engine.scoring.sheet import rounded
from thousand.engine.view import View
from thousand.policy.knowledge import CARDS_IN
from thousand.rules import Rules
from thousand.text.phrases import Counted, Phrase, Reason

HOLDS = Phrase("hand-holds", "You have {marriages} and {tops}.")
HOLDS_WITH_TALON = Phrase("holds-with-talon", "With the talon you have {marriages} and {tops}.")
MARRIAGES = Counted(
    "marriages-held", "{n} marriage, worth {value},", "{n} marriages, worth {value} in all,"
)
NO_MARRIAGE = Phrase("no-marriage-held", "no marriage")
TOPS = Counted(
    "tops-held",
    "{n} card that nobody can beat in its suit",
    "{n} cards that nobody can beat in their suit",
)
NO_TOPS = Phrase("no-tops-held", "no card that is the highest of its suit")

NEEDS = Phrase("needs-cards", "Without a marriage, {contract} takes {points}.")
NEEDS_MORE = Phrase("needs-more", "With {value} from marriages, {contract} takes {points}.")
COVERED = Phrase("covered", "If you score all {value} from marriages, that alone makes {contract}.")
BEYOND = Phrase("beyond-cards", "Without a marriage, even every trick falls short of {contract}.")
BEYOND_MORE = Phrase(
    "beyond-marriages",
    "With {value} from marriages, even every trick falls short of {contract}.",
)
CARD_POINTS = Phrase("of-the-points", "{need} of the {total} card points")
ROUNDED_POINTS = Phrase("of-the-points-rounded", "{need} of the {total} card points after rounding")
LESS_LAST_TRICK = Phrase("less-last-trick", "{points}, or {bonus} fewer with the last trick")


def missing_above(card: Card, cards: Cards, rules: Rules) -> Cards:
    """The higher cards of its suit that are not among these."""
    strength = rules.cards.strength
    return CARDS_IN[card.suit].where(
        lambda other: strength[other.rank] > strength[card.rank] and other not in cards
    )


class HandStrength:
    """Facts about a seat's hand, with the talon that it has seen and would take as declarer."""

    def __init__(self, view: View, talon: Cards | None = None) -> None:
        rules = self.rules = view.rules
        talon = _talon_in_sight(view) if talon is None else talon
        cards = view.hand.plus(talon)
        held = marriages_in(cards, rules)
        self.value = sum(value_of(name, rules, golden=view.golden) for name in held)
        tops = len(cards.where(lambda card: not missing_above(card, cards, rules)))
        self.holds = (HOLDS_WITH_TALON if talon else HOLDS)(
            marriages=MARRIAGES(n=len(held), value=self.value) if held else NO_MARRIAGE(),
            tops=TOPS(n=tops) if tops else NO_TOPS(),
        )

    def needs(self, contract: int) -> Reason:
        """How many card points this hand needs for a contract, as a fact."""
        scoring, total, value = self.rules.scoring, self.rules.cards.total, self.value
        need, bonus = contract - value, scoring.last_trick or 0
        rounds = scoring.round_declarer and scoring.round_to > 1
        if need <= 0:
            return COVERED(value=value, contract=contract)
        if need > (rounded(total, self.rules) if rounds else total) + bonus:
            if value:
                return BEYOND_MORE(value=value, contract=contract)
            return BEYOND(contract=contract)
        points = (ROUNDED_POINTS if rounds else CARD_POINTS)(need=need, total=total)
        if bonus:
            points = LESS_LAST_TRICK(points=points, bonus=min(bonus, need))
        if value:
            return NEEDS_MORE(value=value, contract=contract, points=points)
        return NEEDS(contract=contract, points=points)


def _talon_in_sight(view: View) -> Cards:
    if view.phase not in ("auction", "concession", "rebuy", "redeal"):
        return Cards()
    if not view.rules.layout.raises:
        return Cards()
    return view.talons[0] if len(view.talons) == 1 else view.talon
