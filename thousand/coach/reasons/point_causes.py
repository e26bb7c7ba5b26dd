"""Causes that lie in card points: the same tricks, with a rich card in other ones."""

from __future__ import annotations

import numpy as np

from thousand.coach.bits import Flags
from thousand.coach.reasons import topics
from thousand.coach.reasons.choices import if_you
from thousand.coach.reasons.contrast import Cause, Contrast
from thousand.coach.reasons.roles import player
from thousand.engine.actions import Action
from thousand.engine.cards import DECK
from thousand.text.phrases import Counted, Phrase, Reason

POINTS = Counted("so-many-points", "{n} point", "{n} points")
FEEDS = Phrase(
    "feeds-points", "This trick {often} goes to {player}, and {rival} puts {points} in it."
)
CHEAPER = Phrase("cheaper-card", "{best} gives only {points}.")
FREE = Phrase("free-card", "{best} gives nothing.")
SAFE_WITH = Phrase(
    "safe-with-friend", "This trick should go to {player}, so put your points on it."
)
SAFE_NOW = Phrase("safe-now", "Winning with {best} brings its points home now.")
ENDS_UP = Phrase(
    "ends-up-lost", "{after}, your {card} {often} ends up with {player}, and so do its {points}."
)
HANDS_OVER = Phrase(
    "hands-over-points", "{rival} {often} hands over {points} that you would have won with it."
)
ESCAPES = Phrase(
    "rich-card-escapes", "{after}, {card} {often} goes to {player}, with its {points}."
)
CATCHES = Phrase("catches-card", "{instead}, your {winner} can catch it.")
CATCHES_SOMEHOW = Phrase("catches-it", "{instead}, it can fall in one of your tricks.")
BANKS = Phrase("banks-points", "A discard counts for you, so {best} brings you {points} at once.")
BANKS_LESS = Phrase("banks-less", "Discarding {rival} brings you only {points}.")

LEAST_SHARE = 0.35
"""The least share of the points gained that must go with one card for it to be named."""


def points(contrast: Contrast, better: Action, worse: Action, layouts: Flags) -> Cause | None:
    """Why the worse move loses card points, if that is mostly down to one card."""
    c, view, best, rival = contrast, contrast.view, better.card, worse.card
    assert best and rival

    def worth(place: int) -> Reason:
        return POINTS(n=int(c.points[place]))

    scores = c.scores(c.points_gained, layouts)
    card = DECK[int(scores.argmax())]
    if scores.max() < LEAST_SHARE * scores.sum():
        return None
    lost = (c.points_gained[:, card.place] > 0) & (c.points_gained.sum(axis=1) > 0)
    when = np.maximum(c.better.tricks[:, card.place], c.worse.tricks[:, card.place])
    takers = c.worse.takers[:, card.place]
    taker = c.usual(takers, lost)
    if taker is not None and (c.share(takers == taker, lost) == 1 or c.is_friend[taker]):
        lost &= takers == taker
    else:
        taker, lost = None, lost & ~c.is_ours[takers]
    values = {
        "player": player(view, taker),
        "points": worth(card.place),
        "often": c.often(lost),
        "after": if_you(view, worse),
    }
    if card == rival and view.trick:
        fed = takers == taker if taker is not None else c.is_opponent[takers]
        gives = c.points[best.place]
        merit = CHEAPER(best=best, points=worth(best.place)) if gives else FREE(best=best)
        flaw = FEEDS(**values | {"often": c.often(fed)}, rival=rival)
        return Cause(
            topics.POINTS, flaw, merit if gives < c.points[rival.place] else None, lost, when
        )
    kept = c.mostly(c.is_me[c.better.holders[:, card.place]], lost)
    if card == rival and kept:
        return Cause(topics.RISKY_GIFT, HANDS_OVER(**values, rival=rival), None, lost, when)
    winner = c.usual_card(c.better.winner_over(card), lost)
    if kept and c.mostly(c.is_me[c.worse.holders[:, card.place]], lost):
        merit, keeper = None, c.usual(c.better.takers[:, card.place], lost)
        if card == best and keeper is not None:
            merit = (
                SAFE_NOW(best=best)
                if keeper == view.seat
                else SAFE_WITH(player=player(view, keeper))
            )
        return Cause(topics.POINTS, ENDS_UP(**values, card=card), merit, lost, when)
    mine = c.mostly(c.is_me[c.better.takers[:, card.place]], lost)
    catching = CATCHES if winner and winner in view.hand else CATCHES_SOMEHOW
    caught = catching(instead=if_you(view, better), winner=winner)
    return Cause(topics.CATCH, ESCAPES(**values, card=card), caught if mine else None, lost, when)


def banked(contrast: Contrast, better: Action, worse: Action) -> Cause | None:
    """The cause if the better discard simply counts for more."""
    c, best, rival = contrast, better.card, worse.card
    counts = better.verb == worse.verb == "discard" and not c.view.rules.layout.aside_to_last_trick
    if not (counts and best and rival and c.points[best.place] > c.points[rival.place]):
        return None
    merit, flaw = (
        phrase(best=best, rival=rival, points=POINTS(n=int(c.points[card.place])))
        for phrase, card in ((BANKS, best), (BANKS_LESS, rival))
    )
    return Cause(topics.DISCARD, flaw, merit, c.gaps > 0, c.worse.tricks[:, best.place])
