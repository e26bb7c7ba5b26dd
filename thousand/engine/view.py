"""What one seat knows about a deal."""

from __future__ import annotations

from dataclasses import dataclass

from thousand.engine.actions import Actions, Move
from thousand.engine.cards import NO_CARDS, Card, Cards, Suit
from thousand.engine.contracts import Contract
from thousand.engine.deal import Deal, Ending
from thousand.engine.display import Drawable
from thousand.engine.marriages import Marriage
from thousand.engine.outcome import Haul, hauls
from thousand.engine.phases.play import Playing
from thousand.engine.phases.redeals import RedealOffer
from thousand.engine.standing import Standing
from thousand.engine.tricks import Trick
from thousand.rules import Rules
from thousand.text.phrases import Reason


@dataclass(frozen=True, slots=True)
class View(Drawable):
    """What one seat knows about a deal.

    It holds no hidden card and no seed, so two views with equal knowledge compare equal.
    """

    rules: Rules
    seat: int
    standing: Standing
    """Totals, counters and the dealer, as they were before the deal."""
    order: tuple[int, ...]
    """The seats that play, in bidding order."""
    phase: str | None
    turn: int | None
    actions: Actions
    """What this seat may do. It is empty on another seat's turn."""
    hand: Cards
    """The seat's cards. It is empty while the seat has not looked at them."""
    hand_sizes: tuple[int, ...]
    open_hand: Cards
    """The declarer's cards, when they are played face up."""
    talons: tuple[Cards, ...]
    """Each talon as it was dealt, or no cards where this seat has not seen it."""
    face_up: tuple[int, ...]
    """The talons that everyone has seen."""
    chosen: int | None
    """The talon that the declarer has turned over."""
    stock_size: int
    stock_card: Card | None
    """The card dealt face up at the bottom of the stock."""
    moves: tuple[Move, ...]
    """Every action so far. One whose card this seat did not see has none."""
    contract: Contract | None
    """The contract or, during the auction, the highest bid so far."""
    trump: Suit | None
    """The latest trump. The trick being played may still have the one before."""
    trick: Trick | None
    tricks: tuple[Trick, ...]
    marriages: tuple[Marriage, ...]
    hauls: tuple[Haul, ...]
    """What each side has taken, as far as this seat can tell."""
    grounds: Reason | None
    """Why this seat may ask for a redeal now, or why the deal ended in one."""
    ending: Ending | None

    @property
    def talon(self) -> Cards:
        return NO_CARDS if self.chosen is None else self.talons[self.chosen]

    @property
    def golden(self) -> bool:
        return self.standing.golden

    def points(self, seat: int) -> int:
        """The unrounded points that a seat's side has taken so far, marriages included."""
        haul = self.hauls[self.standing.side(seat)]
        return haul.card_points + haul.bonuses(self.rules, golden=self.golden)

    def __repr__(self) -> str:
        return f"<View of seat {self.seat}: {self.hand}>"


def view_of(deal: Deal, seat: int, actions: Actions) -> View:
    """One seat's view of a deal. `actions` are the legal ones for whoever is to act."""
    phase, contract = deal.phase, deal.contract
    to_act = phase is not None and phase.turn == seat
    declaring = contract is not None and contract.declarer == seat
    exposed = contract and contract.named == "open-hand" and isinstance(phase, Playing)
    return View(
        rules=deal.rules,
        seat=seat,
        standing=deal.standing,
        order=deal.order,
        phase=phase.name if phase else None,
        turn=phase.turn if phase else None,
        actions=actions if to_act else (),
        hand=NO_CARDS if seat in deal.unlooked else deal.hands[seat],
        hand_sizes=tuple(map(len, deal.hands)),
        open_hand=deal.hands[contract.declarer] if contract and exposed else NO_CARDS,
        talons=tuple(
            talon.plus() if n in deal.face_up or (declaring and n == deal.chosen) else NO_CARDS
            for n, talon in enumerate(deal.dealt.talons(deal.rules))
        ),
        face_up=deal.face_up,
        chosen=deal.chosen,
        stock_size=len(deal.stock),
        stock_card=deal.dealt.middle[-1] if deal.rules.layout.stock and deal.dealt.middle else None,
        moves=tuple([_as_seen(move, seat) for move in deal.moves]),
        contract=contract,
        trump=deal.trump,
        trick=deal.trick,
        tricks=deal.tricks,
        marriages=deal.marriages,
        hauls=hauls(deal, with_discards=declaring or deal.ending is not None),
        grounds=phase.grounds if to_act and isinstance(phase, RedealOffer) else deal.cause,
        ending=deal.ending,
    )


def _as_seen(move: Move, seat: int) -> Move:
    if move.seen_by is None or seat in move.seen_by:
        return move
    return move._replace(action=move.action._replace(card=None))
