"""What a played card tells about the rest of a hand: the duties, read backwards."""

from __future__ import annotations

from collections.abc import Iterator

from thousand.engine.cards import DECK, Card, Cards
from thousand.engine.duties import Turn, playable
from thousand.engine.tricks import Trick
from thousand.engine.view import View

_Memo = dict[tuple[object, ...], frozenset[Card]]
_MEMOS: dict[tuple[object, ...], _Memo] = {}
"""For each set of duties, the answers so far. A few thousand cases cover every trick."""


def turn_at(view: View, number: int, trick: Trick) -> Turn:
    """What the duties depend on, for the next card of the trick with this index."""
    layout = view.rules.layout
    return Turn(
        view.rules,
        trick,
        _defends_against(view, trick.turn),
        any(marriage.trick == number - 1 for marriage in view.marriages),
        number * layout.players < layout.stock,
    )


def _defends_against(view: View, seat: int) -> int | None:
    contract = view.contract
    defends = contract and (contract.declarer - seat) % view.rules.sides
    return contract.declarer if contract and defends else None


def ruled_out_cards(view: View) -> Iterator[tuple[int, frozenset[Card]]]:
    """Seats, each with cards that it cannot hold: with one of them it would have broken a duty."""
    rules = view.rules
    memo = _MEMOS.setdefault((rules.tricks, rules.cards.order), {})
    against = {seat: _defends_against(view, seat) for seat in view.order if seat != view.seat}
    tricks = (*view.tricks, view.trick) if view.trick else view.tricks
    for number in range(rules.layout.stock // rules.layout.players, len(tricks)):
        whole = tricks[number]
        trick = Trick(whole.seats, whole.trump, whole.strength)
        for seat, card in zip(whole.seats, whole.cards, strict=False):
            if seat in against and trick.cards:
                declarer = against[seat]
                role = None if declarer is None else trick.winner == declarer
                case = (trick.led, trick.winning_card, trick.trump, role, card)
                if case not in memo:
                    memo[case] = _ruled_out_by(card, turn_at(view, number, trick))
                yield seat, memo[case]
            elif seat in against and rules.tricks.lead_trump_after_marriage:
                # A lead that changes the trump at once was chosen under the trump before it.
                changes = (rules.marriages.announce, rules.marriages.trump_from)
                earlier = number > 0 and changes == ("by-leading", "at-once")
                before = trick.with_trump(tricks[number - 1].trump) if earlier else trick
                yield seat, _ruled_out_by(card, turn_at(view, number, before))
            trick = trick.with_card(card)


def _ruled_out_by(card: Card, turn: Turn) -> frozenset[Card]:
    """The cards that would have made it illegal to play `card`.

    A card that is illegal beside one other card is illegal in any hand that holds both.
    """
    return frozenset(other for other in DECK if card not in playable(Cards((card, other)), turn))
