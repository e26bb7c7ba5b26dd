"""Announcing a marriage, in each of the ways that tables do it, and its effect on the trump."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from thousand.engine.actions import PASS, Action, Refusal
from thousand.engine.cards import Card, Suit
from thousand.engine.deal import Deal, Phase
from thousand.engine.marriages import ACES, CARDS_OF, Marriage, marriages_in
from thousand.text.phrases import Phrase

NONE_TODAY = Phrase("no-marriages", "This deal is played without marriages.")
NOT_ON_LEAD = Phrase("not-on-lead", "You can announce a marriage only when it is your lead.")
NEEDS_TRICK = Phrase("needs-trick", "You must win a trick before you can announce a marriage.")
NO_MARRIAGE = Phrase(
    "no-marriage", "A marriage is a king and queen of one suit, both in your hand."
)
ANNOUNCED = Phrase("already-announced", "That marriage has already been announced.")
ONE_A_LEAD = Phrase("one-a-lead", "You can announce only one marriage at each lead.")
_MANNER = {
    "by-leading": Phrase("by-leading", "Announce a marriage by leading its king or its queen."),
    "from-hand": Phrase("from-hand", "Announce a marriage by showing it, and then lead."),
    "before-play": Phrase("before-play", "Marriages are announced only before the first lead."),
}


def name_in(action: Action) -> str:
    """The marriage that a `marry` or an `announce` means."""
    card = action.card
    if card is None:
        return str(action.value)
    return ACES if card.rank == "A" else card.suit.value if card.rank in ("K", "Q") else ""


def offers(deal: Deal, seat: int, manner: str) -> list[Action]:
    held = marriages_in(deal.hands[seat], deal.rules)
    if manner == "by-leading":
        return [Action("marry", card) for name in held for card in CARDS_OF[name]]
    return [Action("announce", None, name) for name in held]


def against_marriage(deal: Deal, seat: int, action: Action, manner: str) -> Refusal:
    settings, name = deal.rules.marriages, name_in(action)
    if not _allowed(deal):
        return NONE_TODAY()
    if name not in marriages_in(deal.hands[seat], deal.rules):
        return NO_MARRIAGE()
    if manner != settings.announce:
        return _MANNER[settings.announce]()
    if deal.trick and deal.trick.cards:
        return NOT_ON_LEAD()
    if settings.needs_trick and all(trick.winner != seat for trick in deal.tricks):
        return NEEDS_TRICK()
    if any(marriage.name == name for marriage in deal.marriages):
        return ANNOUNCED()
    if deal.trick and any(marriage.trick == len(deal.tricks) for marriage in deal.marriages):
        return ONE_A_LEAD()
    return None


def _allowed(deal: Deal) -> bool:
    return deal.contract is not None and deal.contract.named != "mizere"


def announced(deal: Deal, seat: int, action: Action) -> Deal:
    name = name_in(action)
    marriage = Marriage(seat, name, len(deal.tricks) if deal.trick else -1)
    if name != ACES:
        deal = _naming_trump(deal, Suit(name))
    return deal._replace(marriages=(*deal.marriages, marriage))


def ace_led(deal: Deal, seat: int, card: Card) -> Deal:
    """The deal after a seat leads an ace.

    Where four announced aces set the trump, the first of them to be led names it.
    """
    if _awaits_ace(deal) and any(m.name == ACES and m.seat == seat for m in deal.marriages):
        return _naming_trump(deal, card.suit)
    return deal


def _awaits_ace(deal: Deal) -> bool:
    aces = deal.rules.marriages.aces
    return bool(aces and aces.sets_trump) and all(t.cards[0].rank != "A" for t in deal.tricks)


def _naming_trump(deal: Deal, suit: Suit) -> Deal:
    settings = deal.rules.marriages
    by_aces = settings.aces and settings.aces.sets_trump and not _awaits_ace(deal)
    if settings.one_trump and any(m.name != ACES or by_aces for m in deal.marriages):
        return deal
    if deal.trick and settings.trump_from == "at-once":
        return deal._replace(trump=suit, trick=deal.trick.with_trump(suit))
    return deal._replace(trump=suit)


@dataclass(frozen=True, slots=True)
class Announcing(Phase):
    """The phase in which marriages are announced before play.

    Everyone is asked, so that being asked gives nothing away.
    """

    later: tuple[int, ...]

    name = "announcing"
    task = Phrase("announce-or-pass", "First announce a marriage, or pass.")

    def candidates(self, deal: Deal) -> Iterable[Action]:
        return PASS, *offers(deal, self.turn, "before-play")

    def objection(self, deal: Deal, action: Action) -> Refusal:
        if action.verb == "announce":
            return against_marriage(deal, self.turn, action, "before-play")
        return None

    def after(self, deal: Deal, action: Action) -> Deal:
        return _ask(deal, self.later) if action == PASS else announced(deal, self.turn, action)


def _ask(deal: Deal, seats: tuple[int, ...]) -> Deal:
    return deal.going_on(Announcing(seats[0], seats[1:]) if seats else None)


def before_play(deal: Deal) -> Deal:
    if deal.rules.marriages.announce == "before-play" and _allowed(deal):
        return _ask(deal, deal.from_seat(deal.undertaking.declarer))
    return deal
