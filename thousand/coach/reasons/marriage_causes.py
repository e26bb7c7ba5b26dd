"""Causes that lie in a marriage: one of the seat's own lost, or an opponent's let through."""

from __future__ import annotations

import numpy as np

from thousand.coach.bits import Flags
from thousand.coach.lines import NOBODY, SUITS
from thousand.coach.reasons import topics
from thousand.coach.reasons.choices import if_you
from thousand.coach.reasons.contrast import MOST, Cause, Contrast
from thousand.coach.reasons.explanation import ALMOST_ALWAYS, sentences
from thousand.coach.reasons.leads import how_lost, kept_by_master
from thousand.coach.reasons.play import PAIRS, SUIT_OF
from thousand.coach.reasons.roles import player
from thousand.coach.reasons.topics import HintTopic
from thousand.engine.actions import Action
from thousand.engine.cards import DECK
from thousand.engine.marriages import CARDS_OF, pairs_in
from thousand.engine.phases.announcing import NEEDS_TRICK
from thousand.text.phrases import Phrase, Reason

BREAKS = Phrase(
    "breaks-marriage", "{rival} breaks up {cards:and}, which {often} score {value} if kept."
)
FORGOES = Phrase(
    "forgoes-marriage", "Leading {rival} without announcing gives up the {value} for {cards:and}."
)
LOSES_LEAD = Phrase(
    "loses-lead-for-marriage",
    "Then you {often} fail to regain the lead to announce {cards:and} for {value}.",
)
LETS_TRICK_GO = Phrase(
    "ducks-lead-for-marriage",
    "{rival} does not win this trick, and then you {often} miss the {value} for {cards:and}.",
)
KEEPS_LEAD = Phrase("keeps-lead", "{best} {often} keeps the lead.")
GAINS_LEAD = Phrase("gains-lead", "{best} can win it, and then you lead.")
UNGUARDS = Phrase(
    "unguards-marriage",
    "{rival} guards {cards:and}. Without it, you {often} have to play one of them before you can "
    "announce their {value}.",
)
SPENDS_ENTRY = Phrase(
    "spends-entry",
    "{rival} is your entry. Kept, it {often} wins you the lead later, so that you can announce "
    "{cards:and} for {value}.",
)
NEVER_MARRIES = Phrase("never-marries", "{after}, you {often} miss the {value} for {cards:and}.")
TOO_LATE = Phrase(
    "too-late-to-marry",
    "{after}, you {often} do not get the lead in time to announce {cards:and} for {value}.",
)
ENTRY_WORKS = Phrase("entry-works", "{instead}, {card} can win you the lead.")
MAY_PAIR = Phrase("may-pair", "Kept, {rival} {often} becomes part of a marriage for {value}.")
SIDE_MISSES = Phrase("side-misses-marriage", "{after}, your side {often} misses a marriage.")

THAT_MARRIAGE = Phrase("that-marriage", "the marriage in {suit}")
SOME_MARRIAGE = Phrase("some-marriage", "a marriage")
GIVES_LEAD = Phrase(
    "gives-lead-to-marry",
    "{after}, {player} {often} wins this trick and then announces {marriage}.",
)
LETS_MARRY = Phrase("lets-marry", "{after}, {player} {often} gets to announce {marriage}.")
STOPPER = Phrase(
    "stops-marriage",
    "Keep {rival} to win a later trick. Without it, {player} {often} gets the lead and announces "
    "{marriage}.",
)
COMPLETES = Phrase(
    "completes-marriage",
    "{rival} {often} completes a marriage, and {player} scores {value} for it.",
)
DRAWS_NOW = Phrase("draws-out-half", "{best} can draw out that king or queen first.")
DRAWS_LATER = Phrase(
    "draws-out-half-later", "{instead}, that king or queen can be drawn out first."
)
KEEPS_OFF_LEAD = Phrase("keeps-off-lead", "{best} can prevent that.")


class LostMarriage:
    """The marriage that the seat's side scores only after the better move."""

    def __init__(self, contrast: Contrast, better: Action, worse: Action, layouts: Flags) -> None:
        assert better.card and worse.card
        c, gained = contrast, contrast.marriages_gained(contrast.is_ours)
        self.contrast, self.better, self.worse = c, better, worse
        self.best, self.rival = better.card, worse.card
        index = int(c.scores(gained * c.values, layouts).argmax())
        self.suit, self.pair = SUITS[index], CARDS_OF[SUITS[index]]
        self.lost, self.when = gained[:, index] > 0, c.better.lines.married_on[:, index]
        self.announces_now = better.verb == "marry" and self.best in self.pair

    def cause(
        self,
        topic: HintTopic,
        flaw: Phrase,
        where: Flags | bool = True,
        merit: Reason | None = None,
    ) -> Cause:
        c, layouts = self.contrast, self.lost & where
        said = flaw(
            after=if_you(c.view, self.worse),
            rival=self.rival,
            cards=self.pair,
            value=c.value(self.suit),
            often=c.often(layouts),
        )
        return Cause(topic, said, merit, layouts, self.when)

    def mostly(self, part: Flags) -> bool:
        return self.contrast.mostly(part, self.lost)

    def instead(self) -> Reason | None:
        """What a plain lead does for the marriage that the worse lead breaks up."""
        c, view = self.contrast, self.contrast.view
        if self.better.verb != "play" or not view.trick or view.trick.cards:
            return None
        if view.rules.marriages.needs_trick and not view.tricks:
            return NEEDS_TRICK()
        return kept_by_master(c, self.best)

    def shut_out(self) -> Flags:
        """Where, after the worse move, the seat wins no trick while the marriage is whole."""
        c, play = self.contrast, self.contrast.worse
        in_time = (play.tricks >= c.now) & (play.tricks < play.first_of_pair(self.suit)[:, None])
        return ~np.asarray((play.won & play.mine & in_time).any(axis=1))

    def by_this_trick(self) -> Cause | None:
        """The cause if the worse card loses this trick, and the marriage with it."""
        c, trick = self.contrast, self.contrast.view.trick
        if trick is None or self.rival in self.pair:
            return None
        loses, keeps = self.shut_out(), c.better.won[:, self.best.place]
        is_safe = self.announces_now or c.weights @ keeps >= MOST
        if not trick.cards and is_safe and self.mostly(loses & (keeps | self.announces_now)):
            merit = kept_by_master(c, self.best) or KEEPS_LEAD(best=self.best, often=c.often(keeps))
            cause = self.cause(
                topics.ENTRY, LOSES_LEAD, loses, None if self.announces_now else merit
            )
            return cause._replace(flaw=sentences(how_lost(c, self.rival), cause.flaw))
        if self.mostly(loses & keeps) and not trick.would_win(self.rival):
            return self.cause(topics.ENTRY, LETS_TRICK_GO, loses, GAINS_LEAD(best=self.best))
        return None

    def by_guard(self) -> Cause | None:
        """The cause if, without the worse move's card, the king or the queen is forced out."""
        c, play = self.contrast, self.contrast.worse
        if self.rival.suit is not self.suit or c.view.stock_size or not c.keeps(self.rival):
            return None
        others = [card.place for card in DECK.of(self.suit).without(*self.pair)]
        spare = play.mine & (play.tricks > play.first_of_pair(self.suit)[:, None])
        forced = play.half_drawn(self.suit) & ~spare[:, others].any(axis=1)
        return self.cause(topics.GUARD, UNGUARDS, forced) if self.mostly(forced) else None

    def by_later_tricks(self) -> Cause:
        c, view = self.contrast, self.contrast.view
        before = c.better.winner_of(np.maximum(self.when - 1, 0))
        entries = np.where(self.when > c.now, before, NOBODY)
        entry = c.usual_card(entries, self.lost)
        if entry == self.rival and c.keeps(self.rival):
            return self.cause(topics.ENTRY, SPENDS_ENTRY, entries == self.rival.place)
        if guard := self.by_guard():
            return guard
        merit = None
        # A card that wins after either move explains nothing.
        if entry and entry in view.hand and not self.mostly(c.worse.won[:, entry.place]):
            merit = ENTRY_WORKS(instead=if_you(view, self.better), card=entry)
        needs_entry = view.trick is not None or view.rules.marriages.needs_trick
        if needs_entry and self.mostly(self.shut_out()):
            cause = self.cause(topics.ENTRY, TOO_LATE, self.shut_out(), merit)
        else:
            cause = self.cause(topics.ENTRY, NEVER_MARRIES, merit=merit)
        return cause._replace(vague=merit is None)


def own_marriage(contrast: Contrast, better: Action, worse: Action, layouts: Flags) -> Cause:
    """Why the worse move costs a marriage. Either move may be a card, a gift or a discard."""
    lost, view = LostMarriage(contrast, better, worse, layouts), contrast.view
    breaks = lost.rival in lost.pair and worse.verb != "marry"
    if not view.hand.holds(lost.pair):
        if breaks and contrast.keeps(lost.rival):
            return lost.cause(topics.KEEP_MARRIAGE, MAY_PAIR)
        return lost.cause(topics.ENTRY, SIDE_MISSES)
    if breaks:
        could = Action("marry", lost.rival) in view.actions
        return lost.cause(topics.KEEP_MARRIAGE, FORGOES if could else BREAKS, merit=lost.instead())
    if found := lost.by_this_trick():
        return found
    if lost.announces_now:
        return lost.cause(topics.KEEP_MARRIAGE, NEVER_MARRIES)
    return lost.by_later_tricks()


def broken_before_play(contrast: Contrast, worse: Action) -> Cause | None:
    """The cause if a gift or discard breaks a marriage that would be announced before play.

    The lines do not record such a marriage.
    """
    c, view, rival = contrast, contrast.view, worse.card
    if view.rules.marriages.announce != "before-play" or rival is None:
        return None
    pair = CARDS_OF[rival.suit]
    if rival not in pair or rival.suit not in pairs_in(view.hand.where(c.keeps)):
        return None
    flaw = BREAKS(rival=rival, cards=pair, value=c.value(rival.suit), often=ALMOST_ALWAYS())
    return Cause(topics.KEEP_MARRIAGE, flaw, None, c.gaps > 0, np.zeros(len(c.gaps), np.int64))


def their_marriage(contrast: Contrast, better: Action, worse: Action, layouts: Flags) -> Cause:
    """Why the worse move lets an opponent announce a marriage."""
    c, view, best, rival = contrast, contrast.view, better.card, worse.card
    assert best and rival
    allowed, rows = c.marriages_gained(c.is_opponent) < 0, np.arange(len(layouts))
    let, suits = layouts & allowed.any(axis=1), (allowed * (c.values + 1)).argmax(axis=1)
    index = c.usual(suits, let)
    if index is not None:
        let &= suits == index
    seats, when = c.worse.lines.married[rows, suits], c.worse.lines.married_on[rows, suits]
    seat, let = c.usual_seat(seats, let)
    values = {
        "rival": rival,
        "after": if_you(view, worse),
        "player": player(view, seat),
        "marriage": SOME_MARRIAGE() if index is None else THAT_MARRIAGE(suit=SUITS[index]),
    }

    def cause(flaw: Phrase, where: Flags = let, merit: Reason | None = None) -> Cause:
        said = flaw(**values, often=c.often(where & let))
        return Cause(topics.STOP_MARRIAGE, said, merit, where & let, when)

    if worse.verb == "give" and index == SUIT_OF[rival.place] and rival in CARDS_OF[rival.suit]:
        said = COMPLETES(**values, often=c.often(let), value=c.value(rival.suit))
        return Cause(topics.RISKY_GIFT, said, None, let, when)
    holds = (c.better.holders[rows[:, None], PAIRS[suits]] == seats[:, None]).all(axis=1)
    drawn = holds & np.array([c.better.half_drawn(suit) for suit in SUITS])[suits, rows]
    drawn_on = np.array([c.better.first_of_pair(suit) for suit in SUITS])[suits, rows]
    if view.trick and not view.trick.cards and c.mostly(drawn & (drawn_on == c.now), let):
        return cause(LETS_MARRY, merit=DRAWS_NOW(best=best))
    gets_in = (c.worse.taker_of(c.now) == seats) & (c.better.taker_of(c.now) != seats)
    if view.trick and c.mostly(gets_in, let):
        return cause(GIVES_LEAD, gets_in, kept_by_master(c, best) or KEEPS_OFF_LEAD(best=best))
    stops = c.wins_gained(c.is_me)[:, rival.place] > 0
    if c.keeps(rival) and c.mostly(stops, let):
        return cause(STOPPER, stops)
    if c.mostly(drawn & (drawn_on <= when), let):
        return cause(LETS_MARRY, merit=DRAWS_LATER(instead=if_you(view, better)))
    return cause(LETS_MARRY)._replace(vague=True)
