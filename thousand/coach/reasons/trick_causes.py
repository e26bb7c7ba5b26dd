"""Causes that lie in a trick: one that the seat loses, or one more that an opponent wins."""

from __future__ import annotations

import numpy as np

from thousand.coach.bits import Flags
from thousand.coach.reasons import topics
from thousand.coach.reasons.choices import if_you
from thousand.coach.reasons.contrast import SUIT_OF, Cause, Contrast
from thousand.coach.reasons.explanation import FREQUENCIES, OFTEN
from thousand.coach.reasons.roles import player
from thousand.coach.reasons.topics import HintTopic
from thousand.engine.actions import Action
from thousand.engine.cards import DECK, Card
from thousand.text.phrases import Phrase, Reason

# What becomes of a card that does not win.
TRUMPED = Phrase("fate-trumped", "gets trumped")
FALLS_TO = Phrase("fate-falls-to", "falls to {higher}")
THROWN_AWAY = Phrase("fate-thrown-away", "has to be thrown away on another suit")
WINS_NOTHING = Phrase("fate-no-trick", "wins no trick")

LOSES_LEAD = Phrase("loses-lead", "{rival} {often} loses the lead, and then your {card} {fate}.")
CASH_FIRST = Phrase("cash-first", "Take your winners first.")
DUCKS = Phrase("ducks-trick", "{rival} lets this trick go, and you {often} end up a trick short.")
NOW_OR_NEVER = Phrase("now-or-never", "{best} can win now, but if you keep it, it {often} {fate}.")
WIN_AND_KEEP = Phrase(
    "win-and-keep", "Win it with {best}: your {card} can still win a trick later."
)
WASTED = Phrase(
    "wasted-winner", "{rival} cannot win this trick, but {often} wins a later one if you keep it."
)
TOO_SOON = Phrase(
    "winner-too-soon", "Played now, {rival} {often} {fate}, when it would have won a later trick."
)
OVERKILL = Phrase(
    "overkill", "{rival} is more than this trick needs: kept, it {often} wins another."
)
ENOUGH = Phrase("enough-to-win", "{best} would be enough to win here.")
CAN_WAIT = Phrase("winner-can-wait", "{rival} can wait, as it wins later too.")
GUARDS = Phrase("guards-card", "{rival} guards your {card}. Without it, {card} {often} {fate}.")
NEW_TRUMP = Phrase(
    "new-trump-hurts", "Announcing makes {suit} trump, and then your {card} {often} gets trumped."
)
LOSES_CARD = Phrase("loses-card", "{after}, your {card} {often} {fate}.")
DRAWS_TRUMPS = Phrase("draws-trumps", "{best} draws trumps first.")
MAKES_TRUMP = Phrase("makes-trump", "With {suit} as trump, your {card} can win a trick.")
SHORTENS = Phrase(
    "shortens-suit", "Getting rid of {best} can let you trump {suit} with {card} later."
)
NO_RUFF = Phrase("no-ruff", "{after}, you {often} miss a chance to trump.")
DRIVES_OUT = Phrase("drives-out", "{best} can drive out {higher} first, so that {card} wins.")
DRAWS_SUIT = Phrase("draws-suit", "{best} draws the others' {suit}, so that {card} can win too.")
LED_INTO = Phrase("led-into", "{instead}, it can win when someone else leads {suit}.")
GETS_TO_LEAD = Phrase("gets-to-lead", "{instead}, you can get to lead {card} and win with it.")

KEPT_WINS = Phrase("kept-wins", "Kept, {rival} {often} wins a trick.")
KEPT_TRUMP = Phrase("kept-trump", "Kept, {rival} {often} wins a trick as a trump.")
KEPT_LONG = Phrase(
    "kept-long", "Kept, {rival} {often} wins a trick once the higher {suit} are gone."
)
SELDOM_WINS = Phrase("seldom-wins", "{best} seldom would.")
STRENGTHENS = Phrase(
    "strengthens-them", "With {rival} in an opponent's hand, your {card} {often} {fate}."
)

LETS_WIN = Phrase("lets-win-trick", "{after}, {player} {often} wins this trick.")
FRIEND_WINS = Phrase("friend-wins", "After {best}, {player} can take it instead.")
FRIEND_TRUMPS = Phrase("friend-trumps", "After {best}, {player} can trump it instead.")
EXTRA_TRICK = Phrase("extra-trick", "{after}, {player} {often} wins one more trick.")
EXTRA_TRICK_WITH = Phrase(
    "extra-trick-with", "{after}, {player} {often} wins one more trick, with {card}."
)
FORCES_TRUMP = Phrase("forces-trump", "{best} can make {player} use up a trump.")
FRIEND_LATER = Phrase("friend-wins-later", "After {best}, {player} can get that trick.")


class LostTrick:
    """The seat's card that wins a trick only after the better move, and what becomes of it."""

    def __init__(self, contrast: Contrast, better: Action, worse: Action, layouts: Flags) -> None:
        assert better.card and worse.card
        c, gained = contrast, contrast.wins_gained(contrast.is_me)
        self.contrast, self.best, self.rival = c, better.card, worse.card
        self.clauses = {"after": if_you(c.view, worse), "instead": if_you(c.view, better)}
        self.card = card = DECK[int(c.scores(gained, layouts).argmax())]
        self.lost = (gained[:, card.place] > 0) & (gained.sum(axis=1) > 0)
        self.fate, self.where = self._fate()

    def _fate(self) -> tuple[Reason, Flags]:
        """What mostly becomes of the card after the worse move, and where."""
        c, card, lost = self.contrast, self.card, self.lost
        follows, trumped, over = (
            c.worse.follows_suit(card),
            c.worse.trumped(card),
            c.worse.winner_over(card),
        )
        higher = c.usual_card(np.where(follows & ~trumped, over, -1), lost)
        if higher and c.outranks(higher, card):
            return FALLS_TO(higher=higher), lost & follows & (over == higher.place)
        if c.mostly(trumped, lost):
            return TRUMPED(), lost & trumped
        thrown = ~follows & (SUIT_OF[over] != SUIT_OF[card.place])
        return (THROWN_AWAY(), lost & thrown) if c.mostly(thrown, lost) else (WINS_NOTHING(), lost)

    def say(self, phrase: Phrase, where: Flags | bool = True, **values: object) -> Reason:
        often = self.contrast.often(self.where & where)
        named = {"best": self.best, "rival": self.rival, "card": self.card, "suit": self.card.suit}
        return phrase(**{**named, **self.clauses, "fate": self.fate, "often": often, **values})

    def cause(
        self,
        topic: HintTopic,
        flaw: Phrase,
        merit: Reason | None = None,
        where: Flags | bool = True,
    ) -> Cause:
        c, place = self.contrast, self.card.place
        when = np.maximum(c.better.tricks[:, place], c.worse.tricks[:, place])
        return Cause(topic, self.say(flaw, where), merit, self.where & where, when)

    def mostly(self, part: Flags) -> bool:
        return self.contrast.mostly(part, self.where)

    def idle_best(self) -> Reason | None:
        """That the better move's card would seldom win a trick if it were kept, if so."""
        c = self.contrast
        wins = c.weights @ (c.worse.won & c.is_me[c.worse.holders])[:, self.best.place]
        least = min(FREQUENCIES[OFTEN], float(c.weights @ self.lost) / 2)
        return SELDOM_WINS(best=self.best) if wins < least and self.best != self.rival else None

    def draws_trumps(self) -> bool:
        """Whether the card is trumped, and the better move leads a trump."""
        view = self.contrast.view
        leads_trump = view.trick and not view.trick.cards and self.best.suit is view.trick.trump
        return bool(leads_trump and self.fate.phrase is TRUMPED and not view.stock_size)

    def is_guarded(self) -> bool:
        """Whether the worse move's card was the guard of the one that is lost."""
        c, falls = self.contrast, self.fate.phrase is FALLS_TO
        takes_the_blow = c.better.winner_over(self.rival) == c.worse.winner_over(self.card)
        return falls and c.outranks(self.card, self.rival) and self.mostly(takes_the_blow)

    def by_trumping(self) -> Cause | None:
        """The cause if the card wins by trumping the suit that the better move gets rid of."""
        c, suit = self.contrast, SUIT_OF[self.best.place]
        trumps = (c.better.suit_led_to(self.card) == suit) & (self.card.suit is not self.best.suit)
        if not self.mostly(trumps):
            return None
        return self.cause(
            topics.OWN_TRUMPS, NO_RUFF, self.say(SHORTENS, suit=self.best.suit), trumps
        )

    def in_general(self) -> Cause:
        c, card = self.contrast, self.card
        if self.mostly(c.better.led[:, card.place]):
            merit = self.say(GETS_TO_LEAD)
        else:
            merit = self.say(LED_INTO) if self.mostly(c.better.follows_suit(card)) else None
        topic = topics.TRUMPS if self.fate.phrase is TRUMPED else topics.KEEP_WINNER
        return self.cause(topic, LOSES_CARD, merit)


def own_trick(contrast: Contrast, better: Action, worse: Action, layouts: Flags) -> Cause:
    """Why the worse card costs the seat a trick."""
    c, lost, trick = contrast, LostTrick(contrast, better, worse, layouts), contrast.view.trick
    assert trick is not None
    best, rival, card = lost.best, lost.rival, lost.card
    keeps, wins_too = c.better.won[:, best.place], c.worse.won[:, rival.place]
    if trick.cards and not trick.would_win(rival) and c.mostly(keeps, lost.lost):
        merit = lost.say(NOW_OR_NEVER) if card == best else lost.say(WIN_AND_KEEP)
        lost.where = lost.lost & keeps
        return lost.cause(topics.TAKE_NOW, DUCKS, merit)
    if card == rival and best != rival:
        lost.where = lost.where if trick.would_win(rival) else lost.lost
        if not trick.would_win(rival):
            return lost.cause(topics.KEEP_WINNER, WASTED, lost.idle_best())
        merit = DRAWS_TRUMPS(best=best) if lost.draws_trumps() else None
        return lost.cause(topics.TRUMPS if merit else topics.KEEP_WINNER, TOO_SOON, merit)
    if lost.mostly(keeps & ~wins_too) and not trick.cards:
        return lost.cause(topics.CASH_FIRST, LOSES_LEAD, CASH_FIRST(), ~wins_too)
    if card == best and lost.mostly(wins_too & c.better.won[:, rival.place]):
        if trick.cards:
            lost.where = lost.lost & wins_too & c.better.won[:, rival.place]
            return lost.cause(topics.KEEP_WINNER, OVERKILL, ENOUGH(best=best))
        if c.weights @ c.better.won[:, rival.place] >= 0.8 and best != rival:
            return lost.cause(topics.TAKE_NOW, CAN_WAIT, lost.say(NOW_OR_NEVER))
    if lost.is_guarded():
        return lost.cause(topics.GUARD, GUARDS)
    return _by_trumps(lost, better, worse) or _by_promotion(lost) or lost.in_general()


def _by_trumps(lost: LostTrick, better: Action, worse: Action) -> Cause | None:
    c, trick, best, card = lost.contrast, lost.contrast.view.trick, lost.best, lost.card
    assert trick is not None
    if lost.fate.phrase is TRUMPED:
        trumps = SUIT_OF[c.worse.winner_over(card)]
        if worse.verb == "marry" and lost.mostly(trumps == SUIT_OF[lost.rival.place]):
            flaw = lost.say(NEW_TRUMP, suit=lost.rival.suit)
            return lost.cause(topics.TRUMPS, LOSES_CARD)._replace(flaw=flaw)
        if lost.draws_trumps():
            return lost.cause(topics.TRUMPS, LOSES_CARD, DRAWS_TRUMPS(best=best))
    if better.verb == "marry" and card.suit is best.suit and not c.view.rules.marriages.one_trump:
        return lost.cause(topics.OWN_TRUMPS, LOSES_CARD, lost.say(MAKES_TRUMP))
    return lost.by_trumping()


def _by_promotion(lost: LostTrick) -> Cause | None:
    c, trick, best, card = lost.contrast, lost.contrast.view.trick, lost.best, lost.card
    if (
        card.suit is not best.suit
        or card == best
        or (trick and trick.cards and trick.led is not card.suit)
    ):
        return None
    higher: Card | None = c.usual_card(c.better.winner_over(best), lost.where)
    if (
        higher
        and higher != best
        and c.outranks(higher, card)
        and not (trick and higher in trick.cards)
    ):
        return lost.cause(topics.PROMOTE, LOSES_CARD, lost.say(DRIVES_OUT, higher=higher))
    if higher == best and trick and not trick.cards:
        return lost.cause(topics.PROMOTE, LOSES_CARD, lost.say(DRAWS_SUIT))
    return None


def given_trick(contrast: Contrast, better: Action, worse: Action, layouts: Flags) -> Cause:
    """Why the worse gift or discard costs the declarer a trick."""
    c, lost = contrast, LostTrick(contrast, better, worse, layouts)
    best, rival, card = lost.best, lost.rival, lost.card
    if card == rival:
        lost.where, suit = lost.lost, SUIT_OF[rival.place]
        is_trump = (c.better.lines.married_on[:, suit] >= 0) & c.is_me[
            c.better.lines.married[:, suit]
        ]
        is_master = not any(c.outranks(other, rival) for other in DECK.without(*c.view.hand))
        how = KEPT_TRUMP if lost.mostly(is_trump) else KEPT_LONG
        return lost.cause(topics.KEEP_WINNER, KEPT_WINS if is_master else how, lost.idle_best())
    if lost.is_guarded():
        return lost.cause(topics.GUARD, GUARDS)
    if found := lost.by_trumping():
        return found
    in_the_way = c.worse.winner_over(card) == rival.place
    if (
        worse.verb == "give"
        and best != rival
        and (card.suit is rival.suit or lost.mostly(in_the_way))
    ):
        return lost.cause(topics.RISKY_GIFT, STRENGTHENS)
    return lost.in_general()


def their_trick(contrast: Contrast, better: Action, worse: Action, layouts: Flags) -> Cause:
    """Why the worse card gives an opponent a trick that a friend would have won."""
    c, view, best, rival = contrast, contrast.view, better.card, worse.card
    assert best and rival
    lost, gained = -c.wins_gained(c.is_opponent), c.wins_gained(c.is_friend)
    extra = layouts & (lost.sum(axis=1) > 0)
    seat = c.usual(c.worse.holders[np.arange(len(lost)), lost.argmax(axis=1)], extra)
    friend = player(view, next((s for s in view.order if c.is_friend[s]), None))
    values = {"after": if_you(view, worse), "player": player(view, seat)}
    now = extra & c.is_opponent[c.worse.taker_of(c.now)] & c.is_friend[c.better.taker_of(c.now)]
    if view.trick and c.mostly(now, extra):
        trumps = c.mostly(c.better.trumped(best), now)
        merit = (FRIEND_TRUMPS if trumps else FRIEND_WINS)(best=best, player=friend)
        flaw = LETS_WIN(**values, often=c.often(now))
        return Cause(topics.TEAMWORK, flaw, merit, now, np.full(len(now), c.now))
    card = DECK[int(c.scores(lost, layouts).argmax())]
    with_it = extra & (lost[:, card.place] > 0)
    if c.mostly(with_it, extra):
        flaw, extra = EXTRA_TRICK_WITH(**values, card=card, often=c.often(with_it)), with_it
    else:
        flaw = EXTRA_TRICK(**values, often=c.often(extra))
    forces = c.better.trumped(best) & c.is_opponent[c.better.taker_of(c.now)]
    if view.trick and not view.trick.cards and c.mostly(forces, extra):
        merit = FORCES_TRUMP(best=best, player=values["player"])
    else:
        merit = FRIEND_LATER(best=best, player=friend)
    when = np.maximum(
        (c.worse.tricks * (lost > 0)).max(axis=1), (c.better.tricks * (gained > 0)).max(axis=1)
    )
    return Cause(topics.TEAMWORK, flaw, merit, extra, when)
