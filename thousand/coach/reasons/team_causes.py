"""Causes that lie in a trick which an opponent wins in place of a partner or another defender."""

from __future__ import annotations

import numpy as np

from thousand.coach.bits import Flags, Masks
from thousand.coach.reasons import topics
from thousand.coach.reasons.choices import if_you
from thousand.coach.reasons.contrast import Cause, Contrast
from thousand.coach.reasons.roles import player
from thousand.engine.actions import Action
from thousand.engine.cards import DECK, Card
from thousand.text.phrases import Phrase, Reason

LETS_WIN = Phrase("lets-win-trick", "{after}, {player} {often} wins this trick.")
FRIEND_WINS = Phrase("friend-wins", "After {best}, {player} can take it instead.")
FRIEND_TRUMPS = Phrase("friend-trumps", "After {best}, {player} can trump it instead.")
EXTRA_TRICK = Phrase("extra-trick", "{after}, {player} {often} wins an extra trick.")
EXTRA_TRICK_WITH = Phrase(
    "extra-trick-with", "{after}, {player} {often} wins an extra trick, with {card}."
)
COSTS_TRUMP = Phrase("costs-trump", "{best} can cost {player} a trump.")
FRIEND_LATER = Phrase("friend-wins-later", "After {best}, {player} can get that trick.")


def their_trick(contrast: Contrast, better: Action, worse: Action, layouts: Flags) -> Cause:
    """Why the worse move gives an opponent a trick that a friend would have won."""
    c, view, best = contrast, contrast.view, better.card
    assert best
    lost, after = -c.wins_gained(c.is_opponent), if_you(view, worse)
    extra = layouts & (lost.sum(axis=1) > 0)
    now = extra & c.is_opponent[c.worse.taker_of(c.now)] & c.is_friend[c.better.taker_of(c.now)]
    if view.trick and c.mostly(now, extra):
        return _this_trick(c, best, after, now)
    more = c.worse.tricks_by_seat() - c.better.tricks_by_seat()
    seats = (more * c.is_opponent[:-1]).argmax(axis=1)
    seat, extra = c.usual_seat(seats, extra)
    card = DECK[int(c.scores(lost, layouts).argmax())]
    with_it = extra & (lost[:, card.place] > 0) & (c.worse.holders[:, card.place] == seats)
    phrase, extra = (
        (EXTRA_TRICK_WITH, with_it) if c.mostly(with_it, extra) else (EXTRA_TRICK, extra)
    )
    flaw = phrase(after=after, player=player(view, seat), card=card, often=c.often(extra))
    when = np.maximum(
        (c.worse.tricks * (lost > 0)).max(axis=1),
        (c.better.tricks * (c.wins_gained(c.is_friend) > 0)).max(axis=1),
    )
    return Cause(topics.TEAMWORK, flaw, _later_gain(c, best, more, extra), extra, when)


def _this_trick(contrast: Contrast, best: Card, after: Reason, now: Flags) -> Cause:
    c = contrast
    seat, now = c.usual_seat(c.worse.taker_of(c.now), now)
    flaw = LETS_WIN(after=after, player=player(c.view, seat), often=c.often(now))
    takers, merit = c.better.taker_of(c.now), None
    if (friend := c.usual(takers, now)) is not None:
        trumps = c.mostly(c.better.trumped(best), now & (takers == friend))
        merit = (FRIEND_TRUMPS if trumps else FRIEND_WINS)(best=best, player=player(c.view, friend))
    return Cause(topics.TEAMWORK, flaw, merit, now, np.full(len(now), c.now))


def _later_gain(contrast: Contrast, best: Card, more: Masks, extra: Flags) -> Reason | None:
    """What the better card does instead. `more` is the tricks that each seat gains without it."""
    c, view, takers = contrast, contrast.view, contrast.better.taker_of(contrast.now)
    trumps = c.better.trumped(best) & c.is_opponent[takers]
    if view.trick and not view.trick.cards and c.mostly(trumps, extra):
        seat, _ = c.usual_seat(takers, extra & trumps)
        return COSTS_TRUMP(best=best, player=player(view, seat))
    gains = -more * c.is_friend[:-1]
    friend = c.usual(gains.argmax(axis=1), extra & (gains > 0).any(axis=1))
    return None if friend is None else FRIEND_LATER(best=best, player=player(view, friend))
