"""Causes that lie in card points: the same tricks, with a rich card in other ones."""

from __future__ import annotations

import numpy as np

from thousand.coach.bits import Flags
from thousand.coach.reasons import topics
from thousand.coach.reasons.choices import if_you
from thousand.coach.reasons.contrast import MOST, Cause, Contrast
from thousand.coach.reasons.explanation import sentences
from thousand.coach.reasons.leads import how_lost, kept_by_master
from thousand.coach.reasons.roles import player
from thousand.engine.actions import Action
from thousand.engine.cards import DECK, Card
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
SAFE_NOW = Phrase("safe-now", "{best} can win, and bring its points home now.")
ENDS_UP = Phrase(
    "ends-up-lost", "{after}, your {card} {often} ends up with {player}, and so do its {points}."
)
HANDS_OVER = Phrase(
    "hands-over-points", "{rival} {often} hands over {points} that you would have won."
)
ESCAPES = Phrase(
    "rich-card-escapes", "{after}, {card} {often} goes to {player}, with its {points}."
)
CATCHES = Phrase("catches-card", "{instead}, your {winner} can catch it.")
FEEDS_RIVAL = Phrase("feeds-rival", "{after}, {player} {often} takes more points.")
SCORES_ALONE = Phrase("scores-alone", "Each defender scores alone, so that costs you.")
BANKS = Phrase("banks-points", "A discard counts for you, so {best} brings you {points} at once.")
BANKS_LESS = Phrase("banks-less", "Discarding {rival} brings you only {points}.")

LEAST_SHARE = 0.35
"""The least share of the points gained that must go with one card for it to be named."""


def _worth(contrast: Contrast, card: Card) -> Reason:
    return POINTS(n=int(contrast.points[card.place]))


def points(contrast: Contrast, better: Action, worse: Action, layouts: Flags) -> Cause | None:
    """Why the worse move loses card points, if that is mostly down to one card."""
    c, view, best, rival = contrast, contrast.view, better.card, worse.card
    assert best and rival
    scores = c.scores(c.points_gained, layouts)
    card = DECK[int(scores.argmax())]
    if scores.max() <= max(LEAST_SHARE * scores.sum(), 0):
        return None
    takers, is_mine = c.worse.takers[:, card.place], c.is_me[c.better.takers[:, card.place]]
    lost = (c.points_gained[:, card.place] > 0) & (c.points_gained.sum(axis=1) > 0)
    taker, _ = c.usual_seat(takers, lost)
    goes = c.is_opponent[takers] if taker is None else takers == taker
    lost &= goes
    when = np.maximum(c.better.tricks[:, card.place], c.worse.tricks[:, card.place])

    def say(phrase: Phrase, where: Flags) -> Reason:
        return phrase(
            after=if_you(view, worse),
            card=card,
            rival=rival,
            player=player(view, taker),
            points=_worth(c, card),
            often=c.often(where),
        )

    if card == rival and view.trick:
        if not view.trick.cards and c.points[best.place] >= c.points[rival.place]:
            # The better lead risks no fewer points, so what counts is that this one loses.
            return Cause(topics.POINTS, how_lost(c, rival), kept_by_master(c, best), lost, when)
        return Cause(
            topics.POINTS,
            say(FEEDS, goes),
            kept_by_master(c, best) or _cheaper(c, best, rival, lost),
            lost,
            when,
        )
    if card == rival and c.keeps(card) and c.mostly(is_mine, lost):
        return Cause(topics.RISKY_GIFT, say(HANDS_OVER, lost & is_mine), None, lost & is_mine, when)
    if card in view.hand and c.worse.mine[:, card.place].all():
        merit = _brought_home(c, best, lost) if card == best and view.trick else None
        return Cause(topics.POINTS, say(ENDS_UP, lost), merit, lost, when)
    merit = _caught(c, better, card, lost)
    return Cause(topics.CATCH, say(ESCAPES, lost), merit, lost, when, vague=merit is None)


def _cheaper(contrast: Contrast, best: Card, rival: Card, lost: Flags) -> Reason | None:
    """That the better card gives less away, if it does not win the trick either."""
    c, gives = contrast, contrast.points[best.place]
    if gives >= c.points[rival.place] or not c.mostly(~c.better.won[:, best.place], lost):
        return None
    return CHEAPER(best=best, points=_worth(c, best)) if gives else FREE(best=best)


def _brought_home(contrast: Contrast, best: Card, lost: Flags) -> Reason | None:
    """Who gets the better card's points if it is played now."""
    c, takers = contrast, contrast.better.takers[:, best.place]
    keeper = c.usual(takers, lost)
    if keeper == c.view.seat:
        return SAFE_NOW(best=best)
    if keeper is None or c.weights @ (takers == keeper) < MOST:
        return None
    return SAFE_WITH(player=player(c.view, keeper))


def _caught(contrast: Contrast, better: Action, card: Card, lost: Flags) -> Reason | None:
    """How the seat wins another's card after the better move, if it mostly does."""
    c, play = contrast, contrast.better
    caught = c.is_me[play.takers[:, card.place]] & play.played[:, card.place]
    if not c.mostly(caught, lost):
        return None
    winner = c.usual_card(play.winner_over(card), lost & caught)
    if winner not in c.view.hand or winner == card:
        return None
    return CATCHES(instead=if_you(c.view, better), winner=winner)


def rival_points(contrast: Contrast, better: Action, worse: Action, layouts: Flags) -> Cause | None:
    """The cause if the worse card gives points to another defender, who scores alone."""
    c, view, scoring = contrast, contrast.view, contrast.view.rules.scoring
    assert view.contract is not None
    if scoring.pooled_defence or view.contract.named:
        return None
    extra = c.extra_points_of(c.is_friend & ~c.is_ours)
    seat = c.usual(extra.argmax(axis=1), layouts & (extra > 0).any(axis=1))
    if seat is None:
        return None
    account, lock = view.standing.of(seat), view.rules.held_from
    if account.frozen or account.total == view.rules.barrel.pit or (lock and account.total >= lock):
        return None
    feeds, rival, best = extra[:, seat] > 0, worse.card, better.card
    assert best and rival
    goes = c.worse.takers[:, rival.place] == seat
    either_way = (c.better.takers[:, best.place] == seat) | c.better.won[:, best.place]
    if c.points[rival.place] > c.points[best.place] and c.mostly(goes & either_way, feeds):
        said = FEEDS(
            often=c.often(goes), player=player(view, seat), rival=rival, points=_worth(c, rival)
        )
        merit = kept_by_master(c, best) or _cheaper(c, best, rival, feeds)
        now = np.full(len(feeds), c.now)
        return Cause(topics.POINTS, sentences(said, SCORES_ALONE()), merit, feeds & goes, now)
    flaw = FEEDS_RIVAL(after=if_you(view, worse), player=player(view, seat), often=c.often(feeds))
    differ = c.better.takers != c.worse.takers
    when = (c.worse.tricks * differ).max(axis=1)
    return Cause(topics.POINTS, sentences(flaw, SCORES_ALONE()), None, feeds, when, vague=True)


def banked(contrast: Contrast, better: Action, worse: Action) -> Cause | None:
    """The cause if the better discard simply counts for more."""
    c, best, rival = contrast, better.card, worse.card
    counts = better.verb == worse.verb == "discard" and not c.view.rules.layout.aside_to_last_trick
    if not (counts and best and rival):
        return None
    if c.points[best.place] - c.points[rival.place] <= max(LEAST_SHARE * c.weights @ c.gaps, 0):
        return None
    flaw = BANKS_LESS(rival=rival, points=_worth(c, rival))
    merit = BANKS(best=best, points=_worth(c, best))
    return Cause(topics.DISCARD, flaw, merit, c.gaps > 0, c.worse.tricks[:, best.place])
