"""What happened in a deal, reduced to the facts that scoring needs. It names no hand."""

from __future__ import annotations

from typing import Literal, NamedTuple

from thousand.engine.cards import NO_CARDS, Card, Cards
from thousand.engine.contracts import Contract
from thousand.engine.deal import Deal, Ending
from thousand.engine.marriages import pairs_in, value_of
from thousand.rules import Rules
from thousand.text.phrases import Reason


class Haul(NamedTuple):
    """What one side has taken."""

    card_points: int = 0
    tricks: int = 0
    marriages: tuple[str, ...] = ()
    drowned: tuple[str, ...] = ()
    """Marriages that were announced but score nothing."""
    captured: tuple[str, ...] = ()
    """Suits whose king and queen it won in tricks."""
    last_trick: bool = False

    def bonuses(self, rules: Rules, *, golden: bool) -> int:
        marriages = sum([value_of(name, rules, golden=golden) for name in self.marriages])
        return marriages + (rules.scoring.last_trick or 0) * self.last_trick


OffenceKind = Literal["misdeal", "revoke", "talon-look", "showing-hand"]


class Offence(NamedTuple):
    """A breach of the rules at a real table."""

    kind: OffenceKind
    seat: int
    late: bool = False
    """Whether it was called only after the next lead."""


class Outcome(NamedTuple):
    """How a deal ended, and what each side took."""

    ending: Ending
    contract: Contract | None = None
    hauls: tuple[Haul, ...] = ()
    """What each side took."""
    talon: Cards = NO_CARDS
    bad_cuts: int = 0
    cause: Reason | None = None
    offences: tuple[Offence, ...] = ()


def hauls(deal: Deal, *, with_discards: bool = True) -> tuple[Haul, ...]:
    """What each side has taken so far. Only the declarer knows the discards before the end."""
    rules, side = deal.rules, deal.standing.side
    won: list[list[Card]] = [[] for _ in range(rules.sides)]
    for trick in deal.tricks:
        won[side(trick.winner)] += trick.cards
    last = side(deal.tricks[-1].winner) if deal.ending is Ending.PLAYED else None
    extra = [0] * rules.sides
    if deal.contract and not rules.layout.aside_to_last_trick and with_discards:
        extra[side(deal.contract.declarer)] = deal.discards.points(rules)
    if deal.contract and rules.layout.aside_to_last_trick and last is not None:
        extra[last] = deal.aside.points(rules)
    taken = []
    for own, cards in enumerate(map(Cards, won)):
        announced = [m for m in deal.marriages if side(m.seat) == own]
        drowned = [
            marriage.name
            for marriage in announced
            if rules.marriages.drowned and _lost(marriage.cards, won, own)
        ]
        haul = Haul(
            card_points=cards.points(rules) + extra[own],
            tricks=len(cards) // len(deal.order),
            marriages=tuple([m.name for m in announced if m.name not in drowned]),
            drowned=tuple(drowned),
            captured=tuple(pairs_in(cards)),
            last_trick=own == last,
        )
        taken.append(haul)
    return tuple(taken)


def _lost(cards: Cards, won: list[list[Card]], own: int) -> bool:
    return any(card in pile for side, pile in enumerate(won) if side != own for card in cards)


def outcome_of(deal: Deal) -> Outcome:
    assert deal.ending is not None
    return Outcome(
        deal.ending, deal.contract, hauls(deal), deal.talon, deal.dealt.bad_cuts, deal.cause
    )
