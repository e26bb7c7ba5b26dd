"""Causes that lie in a marriage: one of the seat's own lost, or an opponent's let through."""

from __future__ import annotations

import numpy as np

from thousand.coach.bits import Flags, Masks
from thousand.coach.lines import SUITS
from thousand.coach.reasons import topics
from thousand.coach.reasons.choices import if_you
from thousand.coach.reasons.contrast import SUIT_OF, Cause, Contrast
from thousand.coach.reasons.roles import player
from thousand.coach.reasons.topics import HintTopic
from thousand.engine.actions import Action
from thousand.engine.marriages import CARDS_OF
from thousand.text.phrases import Phrase, Reason

BREAKS = Phrase(
    "breaks-marriage", "{rival} breaks up {cards:and}, which {often} score {value} if kept."
)
FORGOES = Phrase(
    "forgoes-marriage", "Leading {rival} without announcing gives up the {value} for {cards:and}."
)
LOSES_LEAD = Phrase(
    "loses-lead-for-marriage",
    "{rival} {often} loses the lead, and you do not get it back in time to announce {cards:and} "
    "for {value}.",
)
LETS_TRICK_GO = Phrase(
    "ducks-lead-for-marriage",
    "{rival} does not win this trick, and then you {often} never get to announce {cards:and} for "
    "{value}.",
)
KEEPS_LEAD = Phrase("keeps-lead", "{best} would keep the lead.")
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
WAITS = Phrase(
    "waits-to-marry", "If you wait, you {often} never get to announce {cards:and} for {value}."
)
TOO_LATE = Phrase(
    "too-late-to-marry",
    "{after}, you {often} do not get the lead in time to announce {cards:and} for {value}.",
)
ENTRY_WORKS = Phrase("entry-works", "{instead}, {card} can win you the lead.")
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
FORCES_NOW = Phrase("forces-out-half", "{best} can force out that king or queen first.")
FORCES_LATER = Phrase(
    "forces-out-half-later", "{instead}, that king or queen can be forced out first."
)
KEEPS_OFF_LEAD = Phrase("keeps-off-lead", "{best} would keep the lead out of that hand.")


def own_marriage(contrast: Contrast, better: Action, worse: Action, layouts: Flags) -> Cause:
    """Why the worse move costs a marriage. Either move may be a card, a gift or a discard."""
    c, view, best, rival = contrast, contrast.view, better.card, worse.card
    assert best and rival
    gained = c.marriages_gained(c.is_ours)
    index = int(c.scores(gained * c.values, layouts).argmax())
    suit, lost = SUITS[index], gained[:, index] > 0
    pair, when = CARDS_OF[suit], c.better.lines.married_on[:, index]

    def cause(
        topic: HintTopic, flaw: Phrase, where: Flags = lost, merit: Reason | None = None
    ) -> Cause:
        said = flaw(
            after=if_you(view, worse),
            rival=rival,
            cards=pair,
            value=c.value(suit),
            often=c.often(where & lost),
        )
        return Cause(topic, said, merit, where & lost, when)

    if not view.hand.holds(pair):
        return cause(topics.ENTRY, SIDE_MISSES)
    if rival in pair and worse.verb != "marry":
        could = Action("marry", rival) in view.actions
        return cause(topics.KEEP_MARRIAGE, FORGOES if could else BREAKS)
    announces_now = better.verb == "marry" and best in pair
    if view.trick:
        loses = c.worse.taker_of(c.now) != view.seat
        keeps = c.better.won[:, best.place]
        if not view.trick.cards and c.mostly(loses & (keeps | announces_now), lost):
            merit = None if announces_now else KEEPS_LEAD(best=best)
            return cause(topics.ENTRY, LOSES_LEAD, loses, merit)
        if c.mostly(loses & keeps, lost) and not view.trick.would_win(rival):
            return cause(topics.ENTRY, LETS_TRICK_GO, loses, GAINS_LEAD(best=best))
    if announces_now:
        return cause(topics.KEEP_MARRIAGE, WAITS)
    entries = np.where(when > c.now, c.better.winner_of(np.maximum(when - 1, 0)), -1)
    entry = c.usual_card(entries, lost)
    # A card that wins after either move explains nothing.
    entry = entry if entry and not c.mostly(c.worse.won[:, entry.place], lost) else None
    if c.usual_card(entries, lost) == rival:
        return cause(topics.ENTRY, SPENDS_ENTRY, entries == rival.place)
    forced = _broken_by(c, index, when, after_better=False) & (rival.suit is suit)
    if c.mostly(forced, lost):
        return cause(topics.GUARD, UNGUARDS, forced)
    return cause(
        topics.ENTRY,
        TOO_LATE,
        merit=ENTRY_WORKS(instead=if_you(view, better), card=entry) if entry else None,
    )


def _broken_by(contrast: Contrast, suit: int, trick: Masks, *, after_better: bool) -> Flags:
    """Where that suit's king or queen falls to another's lead by that trick."""
    play = contrast.better if after_better else contrast.worse
    pair = [card.place for card in CARDS_OF[SUITS[suit]]]
    broken: Flags = ((play.tricks[:, pair] <= trick[:, None]) & ~play.led[:, pair]).any(axis=1)
    return broken


def their_marriage(contrast: Contrast, better: Action, worse: Action, layouts: Flags) -> Cause:
    """Why the worse move lets an opponent announce a marriage."""
    c, view, best, rival = contrast, contrast.view, better.card, worse.card
    assert best and rival
    allowed, rows = -c.marriages_gained(c.is_opponent), np.arange(len(layouts))
    let, suits = layouts & (allowed > 0).any(axis=1), (allowed * c.values).argmax(axis=1)
    index = c.usual(suits, let)
    if index is not None:
        let &= suits == index
    seats, when = c.worse.lines.married[rows, suits], c.worse.lines.married_on[rows, suits]
    seat = c.usual(seats, let)
    if seat is not None and c.share(seats == seat, let) < 1:
        seat = None
    values = {
        "rival": rival,
        "after": if_you(view, worse),
        "player": player(view, seat),
        "marriage": SOME_MARRIAGE() if index is None else THAT_MARRIAGE(suit=SUITS[index]),
    }

    def cause(flaw: Phrase, where: Flags = let, merit: Reason | None = None) -> Cause:
        said = flaw(**values, often=c.often(where & let))
        return Cause(topics.STOP_MARRIAGE, said, merit, where & let, when)

    is_half = index == SUIT_OF[rival.place] and rival in CARDS_OF[rival.suit]
    if worse.verb == "give" and is_half:
        said = COMPLETES(**values, often=c.often(let), value=c.value(rival.suit))
        return Cause(topics.RISKY_GIFT, said, None, let, when)

    def broken_by(trick: Masks) -> Flags:
        each = [_broken_by(c, suit, trick, after_better=True) for suit in range(len(SUITS))]
        found: Flags = np.array(each)[suits, rows]
        return found

    leading = view.trick is not None and not view.trick.cards
    if leading and c.mostly(broken_by(np.full_like(when, c.now)), let):
        return cause(LETS_MARRY, merit=FORCES_NOW(best=best))
    gets_in = (c.worse.taker_of(c.now) == seats) & (c.better.taker_of(c.now) != seats)
    if view.trick and c.mostly(gets_in, let):
        return cause(GIVES_LEAD, gets_in, KEEPS_OFF_LEAD(best=best))
    stops = c.wins_gained(c.is_me)[:, rival.place] > 0
    if c.mostly(stops, let):
        return cause(STOPPER, stops)
    return cause(
        LETS_MARRY,
        merit=FORCES_LATER(instead=if_you(view, better))
        if c.mostly(broken_by(when), let)
        else None,
    )
