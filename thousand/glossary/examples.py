"""Choosing a term's example: one whose every claim the engine bears out under the rules."""

from __future__ import annotations

from thousand.engine.cards import DECK
from thousand.engine.duties import Turn, playable
from thousand.engine.marriages import marriages_in, value_of
from thousand.engine.scoring.sheet import rounded_in_defence
from thousand.engine.tricks import Trick
from thousand.glossary.model import Term, TermExample
from thousand.rules import Rules


def example_for(term: Term, rules: Rules) -> TermExample | None:
    """The first of a term's examples that holds under the rules, if any does."""
    usable = (each for each in term.examples if each.applies(rules))
    true = (each for each in usable if _cards_agree(each, rules) and _trick_agrees(each, rules))
    return next(true, None)


def _cards_agree(example: TermExample, rules: Rules) -> bool:
    counted, unplayed = example.cards or example.trick, DECK.without(*example.played)
    points = counted.points(rules)
    marriages = sum(value_of(name, rules) for name in marriages_in(counted, rules))
    return (
        example.points in (None, points)
        and example.rounded in (None, rounded_in_defence(points, rules))
        and example.marriage in (None, marriages)
        and (not example.ordered or example.cards == example.cards.high_to_low(rules))
        and all(card == unplayed.of(card.suit).high_to_low(rules)[0] for card in example.master)
    )


def _trick_agrees(example: TermExample, rules: Rules) -> bool:
    """Whether the trick has that winner, or allows those cards whoever the declarer is."""
    if not example.trick:
        return True
    players, has_stock = rules.layout.players, bool(rules.layout.stock)
    # A game with a stock has a trump from the start.
    if len(example.trick) + bool(example.hand) > players or (has_stock and not example.trump):
        return False
    trick = Trick(tuple(range(players)), example.trump, rules.cards.strength)
    for card in example.trick:
        trick = trick.with_card(card)
    if not example.hand:
        return trick.complete and example.winner == (trick.winning_card,)
    return all(
        set(example.legal)
        == set(playable(example.hand, Turn(rules, trick, declarer, False, lasts)))
        for declarer in (None, *range(len(example.trick)))
        for lasts in {False, has_stock}
    )
