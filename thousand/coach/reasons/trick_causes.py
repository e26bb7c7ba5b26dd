"""Causes that lie in a trick which the seat wins only after the better move."""

from __future__ import annotations

import numpy as np

from thousand.coach.bits import Flags
from thousand.coach.lines import NOBODY
from thousand.coach.reasons import topics
from thousand.coach.reasons.choices import if_you
from thousand.coach.reasons.contrast import MOST, NEARLY_ALL, Cause, Contrast
from thousand.coach.reasons.explanation import FREQUENCIES, OFTEN, sentences
from thousand.coach.reasons.leads import how_lost, kept_by_master
from thousand.coach.reasons.play import SUIT_OF, suit_of
from thousand.coach.reasons.topics import HintTopic
from thousand.engine.actions import Action
from thousand.engine.cards import Card
from thousand.engine.marriages import CARDS_OF
from thousand.engine.view import View
from thousand.text.phrases import Phrase, Reason

# What becomes of a card that does not win.
TRUMPED = Phrase("fate-trumped", "gets trumped")
FALLS_TO = Phrase("fate-falls-to", "falls to {higher}")
THROWN_AWAY = Phrase("fate-thrown-away", "gets thrown away on another suit")
WINS_NOTHING = Phrase("fate-no-trick", "wins no trick")

LOSES_LEAD = Phrase("loses-lead", "Then your {card} {often} {fate}.")
CASH_FIRST = Phrase("cash-first", "Take your winners first.")
DUCKS = Phrase("ducks-trick", "{rival} lets this trick go, and you {often} end up a trick short.")
NOW_OR_NEVER = Phrase("now-or-never", "{best} can win now, but if you keep it, it {often} {fate}.")
WIN_AND_KEEP = Phrase(
    "win-and-keep", "Win it with {best}: your {card} can still win a trick later."
)
WASTED = Phrase("wasted-winner", "{rival} cannot win this trick.")
TOO_SOON = Phrase(
    "winner-too-soon", "Played now, {rival} {often} {fate}, when it would have won a later trick."
)
OVERKILL = Phrase(
    "overkill", "{rival} is more than this trick needs: kept, it {often} wins another."
)
WINS_NOW = Phrase("wins-now", "{best} {often} wins this trick.")
CAN_WAIT = Phrase("winner-can-wait", "{rival} can wait, as it {often} wins later too.")
GUARDS = Phrase("guards-card", "{rival} guards your {card}. Without it, {card} {often} {fate}.")
NEW_TRUMP = Phrase(
    "new-trump-hurts", "Announcing makes {suit} trump, and then your {card} {often} gets trumped."
)
LOSES_CARD = Phrase("loses-card", "{after}, your {card} {often} {fate}.")
DRAWS_TRUMPS = Phrase("draws-trumps", "{best} draws trumps first.")
SHORTENS = Phrase(
    "shortens-suit", "Getting rid of {best} can let you trump {suit} with {card} later."
)
NO_RUFF = Phrase("no-ruff", "{after}, you {often} miss a chance to trump.")
DRIVES_OUT = Phrase("drives-out", "{best} can drive out {higher} first, so that {card} wins.")
DRAWS_SUIT = Phrase("draws-suit", "{best} draws the others' {suit}, so that {card} can win too.")
DRAWN_FIRST = Phrase("drawn-first", "Your higher {suit} can draw out {higher} first.")
LED_INTO = Phrase("led-into", "{instead}, {card} can win when someone else leads {suit}.")
GETS_TO_LEAD = Phrase("gets-to-lead", "{instead}, you can get to lead {card} and win with it.")

KEPT_WINS = Phrase("kept-wins", "Kept, {rival} {often} wins a trick.")
KEPT_MASTER = Phrase("kept-master", "Kept, {rival} {often} wins a trick, as it is a master.")
KEPT_TRUMP = Phrase("kept-trump", "Kept, {rival} {often} wins a trick as a trump.")
KEPT_FOR_TRUMP = Phrase(
    "kept-for-trump", "Kept, {rival} {often} wins a trick once {suit} become trump."
)
KEPT_LONG = Phrase(
    "kept-long", "Kept, {rival} {often} wins a trick once the others' higher {suit} are gone."
)
STILL_BELOW = Phrase("still-below", "{best} is weaker, with {higher:and} still out.")
SPARE_MASTER = Phrase("spare-master", "You have another master in {suit}, so {best} can go.")
NOT_LED = Phrase("master-not-led", "{best} is a master too, but its suit is seldom led in time.")
SELDOM_WINS = Phrase("seldom-wins", "{best} seldom would.")
STRENGTHENS = Phrase(
    "strengthens-them", "With {rival} in an opponent's hand, your {card} {often} {fate}."
)

CAN_WAIT_FROM = 0.8
"""How often a card must win later for it to be able to wait."""


class LostTrick:
    """The seat's card that wins a trick only after the better move, and what becomes of it.

    `lost` is where that happens, and `where` is where it also meets its `fate`.
    """

    def __init__(
        self,
        contrast: Contrast,
        better: Action,
        worse: Action,
        layouts: Flags,
        card: Card | None = None,
    ) -> None:
        assert better.card and worse.card
        c, gained = contrast, contrast.wins_gained(contrast.is_me)
        self.contrast, self.best, self.rival = c, better.card, worse.card
        self.clauses = {"after": if_you(c.view, worse), "instead": if_you(c.view, better)}
        scores = c.scores(gained, layouts)
        self.card = card = card or max(c.view.hand, key=lambda card: scores[card.place])
        self.lost = (gained[:, card.place] > 0) & (gained.sum(axis=1) > 0)
        self.fate, self.where = self._fate()
        self.leads = c.view.trick is not None and not c.view.trick.cards

    def _fate(self) -> tuple[Reason, Flags]:
        """What mostly becomes of the card after the worse move, and where."""
        c, card, play = self.contrast, self.card, self.contrast.worse
        lost = self.lost & play.mine[:, card.place]
        follows, trumped, over = play.follows_suit(card), play.trumped(card), play.winner_over(card)
        if higher := c.usual_card(np.where(follows & ~trumped, over, NOBODY), lost):
            return FALLS_TO(higher=higher), lost & follows & (over == higher.place)
        if c.mostly(trumped, lost):
            return TRUMPED(), lost & trumped
        thrown = ~follows & (suit_of(over) != SUIT_OF[card.place])
        return (THROWN_AWAY(), lost & thrown) if c.mostly(thrown, lost) else (WINS_NOTHING(), lost)

    def say(self, phrase: Phrase, where: Flags | None = None, **values: object) -> Reason:
        """A phrase about those layouts, or else about those where the card meets its fate."""
        often = self.contrast.often(self.where if where is None else where)
        named = {"best": self.best, "rival": self.rival, "card": self.card, "suit": self.card.suit}
        return phrase(**{**named, **self.clauses, "fate": self.fate, "often": often, **values})

    def cause(
        self,
        topic: HintTopic,
        flaw: Phrase | Reason,
        merit: Reason | None = None,
        where: Flags | None = None,
    ) -> Cause:
        c, place = self.contrast, self.card.place
        when = np.maximum(c.better.tricks[:, place], c.worse.tricks[:, place])
        said = flaw if isinstance(flaw, Reason) else self.say(flaw, where)
        return Cause(topic, said, merit, self.where if where is None else where, when)

    def mostly(self, part: Flags) -> bool:
        return self.contrast.mostly(part, self.where)

    def idle_best(self) -> Reason | None:
        """That the better move's card would seldom win a trick if it were kept, if so."""
        c, place = self.contrast, self.best.place
        least = min(FREQUENCIES[OFTEN], float(c.weights @ self.lost) / 2)
        seldom = c.worse.mine[:, place].all() and c.weights @ c.worse.won[:, place] < least
        if not seldom:
            return None
        if higher := c.higher_out(self.best):
            poorer = len(higher) > len(c.higher_out(self.rival))
            return (STILL_BELOW if poorer else SELDOM_WINS)(best=self.best, higher=higher)
        others = c.view.hand.of(self.best.suit).without(self.best)
        has_other = any(c.keeps(card) and not c.higher_out(card) for card in others)
        if has_other:
            return SPARE_MASTER(best=self.best, suit=self.best.suit)
        unled = c.weights @ c.worse.follows_suit(self.best) < FREQUENCIES[OFTEN]
        return (NOT_LED if unled and not c.higher_out(self.rival) else SELDOM_WINS)(best=self.best)

    def draws_suit(self) -> bool:
        """Whether the better move is a lead to which an opponent mostly follows."""
        c, play = self.contrast, self.contrast.better
        followers = play.falls_with(self.best) & (SUIT_OF[self.best.place] == SUIT_OF)
        return self.leads and self.mostly((followers & c.is_opponent[play.holders]).any(axis=1))

    def draws_trumps(self) -> bool:
        """Whether the card is trumped, and the better move draws a trump first."""
        view = self.contrast.view
        leads_trump = view.trick is not None and self.best.suit is view.trick.trump
        helps = self.fate.phrase is TRUMPED and not view.stock_size
        return leads_trump and helps and self.draws_suit()

    def drawn_first(self) -> Reason | None:
        """That the seat's own higher cards draw out the one to which the card falls, if they do."""
        play, higher = self.contrast.better, self.fate.values.get("higher")
        if not higher:
            return None
        catcher = play.winner_over(higher)
        is_mine = np.isin(catcher, [card.place for card in self.contrast.view.hand.of(higher.suit)])
        in_time = play.tricks[:, higher.place] < play.tricks[:, self.card.place]
        return self.say(DRAWN_FIRST, higher=higher) if self.mostly(is_mine & in_time) else None

    def by_guard(self) -> Cause | None:
        """The cause if the worse move's card was the guard of the one that is lost."""
        c, card, rival = self.contrast, self.card, self.rival
        takes_the_blow = c.better.winner_over(rival) == c.worse.winner_over(card)
        guards = self.fate.phrase is FALLS_TO and c.outranks(card, rival) and c.keeps(rival)
        # With cards enough to spare, no one of them is the guard.
        below = c.view.hand.where(lambda other: c.outranks(card, other))
        guards = guards and len(below) <= len(c.higher_out(card))
        return self.cause(topics.GUARD, GUARDS) if guards and self.mostly(takes_the_blow) else None

    def by_trumping(self) -> Cause | None:
        """The cause if the card wins by trumping the suit that the better move gets rid of."""
        c, suit = self.contrast, self.best.suit
        trumps = c.better.suit_led_to(self.card) == SUIT_OF[self.best.place]
        if suit in (self.card.suit, self.rival.suit) or c.view.stock_size:
            return None
        if not self.mostly(trumps):
            return None
        merit = self.say(SHORTENS, suit=suit)
        return self.cause(topics.OWN_TRUMPS, NO_RUFF, merit, self.where & trumps)

    def in_general(self) -> Cause:
        topic = topics.TRUMPS if self.fate.phrase is TRUMPED else topics.KEEP_WINNER
        vague = self.card != self.best or self.fate.phrase is WINS_NOTHING
        return self.cause(topic, LOSES_CARD, self._how_it_wins())._replace(vague=vague)

    def _how_it_wins(self) -> Reason | None:
        play, card = self.contrast.better, self.card
        if card == self.best:
            return self.say(WINS_NOW, play.won[:, card.place]) if self.contrast.view.trick else None
        if self.mostly(play.led[:, card.place]):
            return self.say(GETS_TO_LEAD)
        led_into = play.follows_suit(card) & ~play.led[:, card.place]
        return self.say(LED_INTO) if self.mostly(led_into) else None


def own_trick(contrast: Contrast, better: Action, worse: Action, layouts: Flags) -> Cause:
    """Why the worse card costs the seat a trick."""
    lost = LostTrick(contrast, better, worse, layouts)
    return (
        _by_this_trick(lost)
        or _by_new_trump(lost, worse)
        or _by_order(lost)
        or lost.by_guard()
        or _by_trumps(lost)
        or _by_promotion(lost)
        or lost.in_general()
    )


def _by_this_trick(lost: LostTrick) -> Cause | None:
    """The cause if the worse card lets this trick go, or is itself the card that is lost."""
    c, trick, best, rival = lost.contrast, lost.contrast.view.trick, lost.best, lost.rival
    assert trick is not None
    wins = c.better.won[:, best.place]
    if not trick.would_win(rival) and c.mostly(wins, lost.lost):
        merit = lost.say(NOW_OR_NEVER if lost.card == best else WIN_AND_KEEP)
        return lost.cause(topics.TAKE_NOW, DUCKS, merit, lost.lost & wins)
    if lost.card != rival or best == rival:
        return None
    if not trick.would_win(rival):
        kept = _kept_winner(lost)
        return kept._replace(flaw=sentences(WASTED(rival=rival), kept.flaw))
    if lost.fate.phrase is WINS_NOTHING:
        return None
    if lost.draws_trumps():
        return lost.cause(topics.TRUMPS, TOO_SOON, DRAWS_TRUMPS(best=best))
    draws = best.suit is rival.suit and c.mostly(wins, lost.lost) and lost.draws_suit()
    remedy = lost.say(DRAWS_SUIT) if draws else lost.drawn_first()
    return lost.cause(topics.KEEP_WINNER, TOO_SOON, remedy)


def _by_order(lost: LostTrick) -> Cause | None:
    """The cause if the better card wins now, and the worse one belongs after it."""
    c, best, rival = lost.contrast, lost.best, lost.rival
    if best == rival:
        return None
    wins, wins_too = c.better.won[:, best.place], c.worse.won[:, rival.place]
    if lost.leads and lost.card != rival and lost.mostly(wins & ~wins_too):
        merit = CASH_FIRST() if c.weights @ wins >= MOST else lost.say(WINS_NOW, wins)
        flaw = sentences(how_lost(c, rival), lost.say(LOSES_LEAD, lost.where & ~wins_too))
        merit = sentences(kept_by_master(c, best), merit)
        return lost.cause(topics.CASH_FIRST, flaw, merit, lost.where & ~wins_too)
    wins_later = c.better.won[:, rival.place]
    if lost.card != best or not lost.mostly(wins_too & wins_later):
        return None
    if lost.leads and c.weights @ wins_later >= CAN_WAIT_FROM:
        return lost.cause(topics.TAKE_NOW, lost.say(CAN_WAIT, wins_later), lost.say(NOW_OR_NEVER))
    is_enough = c.weights @ wins >= NEARLY_ALL * (c.weights @ wins_too)
    if lost.leads or c.outranks(best, rival) or not is_enough:
        return None
    return lost.cause(
        topics.KEEP_WINNER, OVERKILL, lost.say(WINS_NOW, wins), lost.lost & wins_later
    )


def _names_trump(view: View, action: Action) -> bool:
    """Whether a move announces a king and queen, and so changes the trump."""
    card, fixed = action.card, view.rules.marriages.one_trump and view.marriages
    announces = action.verb == "marry" and card and card in CARDS_OF[card.suit]
    return bool(announces and card and card.suit is not view.trump and not fixed)


def _by_new_trump(lost: LostTrick, worse: Action) -> Cause | None:
    """The cause if the worse move is a marriage whose suit then trumps the card."""
    c = lost.contrast
    by_that_suit = suit_of(c.worse.winner_over(lost.card)) == SUIT_OF[lost.rival.place]
    if not (
        lost.fate.phrase is TRUMPED and _names_trump(c.view, worse) and lost.mostly(by_that_suit)
    ):
        return None
    where = lost.where & by_that_suit
    return lost.cause(topics.TRUMPS, lost.say(NEW_TRUMP, where, suit=lost.rival.suit), where=where)


def _by_trumps(lost: LostTrick) -> Cause | None:
    """The cause if the better move draws trumps, or makes room to use them."""
    if lost.draws_trumps():
        return lost.cause(topics.TRUMPS, LOSES_CARD, DRAWS_TRUMPS(best=lost.best))
    return lost.by_trumping()


def _by_promotion(lost: LostTrick) -> Cause | None:
    """The cause if the better card clears the way for a card of its own suit."""
    c, trick, best, card = lost.contrast, lost.contrast.view.trick, lost.best, lost.card
    assert trick is not None
    if card.suit is not best.suit or card == best or trick.led not in (None, card.suit):
        return None
    higher = c.usual_card(c.better.winner_over(best), lost.where)
    if higher == best and lost.draws_suit():
        return lost.cause(topics.PROMOTE, LOSES_CARD, lost.say(DRAWS_SUIT))
    if higher and c.outranks(higher, card) and higher not in (best, *trick.cards):
        return lost.cause(topics.PROMOTE, LOSES_CARD, lost.say(DRIVES_OUT, higher=higher))
    return None


def given_trick(contrast: Contrast, better: Action, worse: Action, layouts: Flags) -> Cause:
    """Why the worse gift or discard costs the declarer a trick."""
    c, lost = contrast, LostTrick(contrast, better, worse, layouts)
    rival, card = lost.rival, lost.card
    if card == rival:
        return _kept_winner(lost)
    if found := lost.by_guard() or lost.by_trumping():
        return found
    in_the_way = card.suit is rival.suit or lost.mostly(c.worse.winner_over(card) == rival.place)
    if worse.verb == "give" and c.is_opponent[worse.number] and c.keeps(rival) and in_the_way:
        return lost.cause(topics.RISKY_GIFT, STRENGTHENS)
    return lost.in_general()


def given_winner(contrast: Contrast, better: Action, worse: Action) -> Cause | None:
    """The cause if the card that is parted with mostly wins a trick where keeping it gains."""
    c, gains = contrast, contrast.gaps > 0
    assert worse.card is not None
    lost = LostTrick(c, better, worse, gains, worse.card)
    return _kept_winner(lost) if c.keeps(lost.card) and c.mostly(lost.lost, gains) else None


def _kept_winner(lost: LostTrick) -> Cause:
    """The cause if the card that is spent or parted with would itself have won a trick."""
    c, play, card = lost.contrast, lost.contrast.better, lost.card
    phrase, where = KEPT_WINS if c.higher_out(card) else KEPT_MASTER, lost.lost
    higher = [other.place for other in c.higher_out(card)]
    earlier = play.played & (play.tricks < play.tricks[:, [card.place]])
    promoted = np.asarray(earlier[:, higher].all(axis=1))
    as_trump = KEPT_TRUMP if card.suit is c.view.trump else KEPT_FOR_TRUMP
    ways = (as_trump, play.played_as_trump(card)), (KEPT_LONG, promoted)
    for way, there in ways if higher else ():
        if c.mostly(there, lost.lost):
            phrase, where = way, lost.lost & there
            break
    return lost.cause(topics.KEEP_WINNER, phrase, lost.idle_best(), where)
