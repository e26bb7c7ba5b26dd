"""What announcing a marriage brings, and what it does to the trump."""

from __future__ import annotations

from thousand.engine.actions import PASS, Action
from thousand.engine.cards import NO_CARDS, Suit
from thousand.engine.marriages import ACES, CARDS_OF, value_of
from thousand.engine.phases.announcing import name_in
from thousand.engine.view import View
from thousand.policy.sides import is_ours
from thousand.text.phrases import Phrase, Reason

MARRY = Phrase("marry", "{cards:and} are worth {value} and make {suit} trump.")
MARRY_PLAIN = Phrase("marry-plain", "{cards:and} are worth {value} when you announce them.")
MARRY_DRY = Phrase("marry-dry", "{cards:and} are worth {value}, unless an opponent captures one.")
MARRY_FOR_TRUMP = Phrase(
    "marry-for-trump", "{cards:and} score nothing in this deal, but they make {suit} trump."
)
MARRY_DRY_TRUMP = Phrase(
    "marry-dry-trump",
    "{cards:and} make {suit} trump, and are worth {value} unless an opponent captures one.",
)
MARRY_IDLE = Phrase("marry-idle", "{cards:and} score nothing in this deal.")
UNANNOUNCED = Phrase(
    "left-unannounced", "Passing leaves {cards:and} unannounced, and there is no later chance."
)


def marriages_count(view: View) -> bool:
    """Whether this seat's marriages score.

    They do not in a deal that is about tricks alone, or for those who defend a named bid.
    """
    contract = view.contract
    if contract is None or contract.named in ("mizere", "slam"):
        return False
    return not contract.named or is_ours(view, contract.declarer)


def trump_named(view: View, action: Action) -> Suit | None:
    """The suit that an announcement, or the first lead from four announced aces, makes trump."""
    settings, card = view.rules.marriages, action.card
    aces_name_it = bool(settings.aces and settings.aces.sets_trump)
    ace_was_led = aces_name_it and any(trick.cards[0].rank == "A" for trick in view.tricks)
    if settings.one_trump and any(m.name != ACES or ace_was_led for m in view.marriages):
        return None
    if action.verb != "play" and name_in(action) != ACES:
        return Suit(name_in(action))
    on_lead = view.trick is not None and not view.trick.cards
    if not (aces_name_it and on_lead and card and card.rank == "A") or ace_was_led:
        return None
    shown = any(m.name == ACES and m.seat == view.seat for m in view.marriages)
    return card.suit if shown or action.verb == "marry" else None


def announcing(view: View, action: Action) -> Reason:
    name, suit = name_in(action), trump_named(view, action)
    cards, value = CARDS_OF[name], value_of(name, view.rules, golden=view.golden)
    if not marriages_count(view):
        return MARRY_FOR_TRUMP(cards=cards, suit=suit) if suit else MARRY_IDLE(cards=cards)
    drowns = view.rules.marriages.drowned
    if suit:
        return (MARRY_DRY_TRUMP if drowns else MARRY)(cards=cards, value=value, suit=suit)
    return (MARRY_DRY if drowns else MARRY_PLAIN)(cards=cards, value=value)


def before_play(view: View) -> list[Reason]:
    held = NO_CARDS.plus(c for a in view.actions if a != PASS for c in CARDS_OF[name_in(a)])
    return [UNANNOUNCED(cards=held) if a == PASS else announcing(view, a) for a in view.actions]
