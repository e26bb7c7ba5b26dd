"""How a lead is lost or kept, in the words that several causes share."""

from __future__ import annotations

from thousand.coach.bits import Flags
from thousand.coach.reasons.contrast import NEARLY_ALL, Contrast
from thousand.engine.cards import Card
from thousand.text.phrases import Phrase, Reason

LOST_TO = Phrase("lead-lost-to", "{rival} {often} loses the lead to {higher:or}.")
LOST_TO_TRUMP = Phrase("lead-trumped", "{rival} {often} gets trumped, so you lose the lead.")
KEPT_BY_MASTER = Phrase("master-keeps-lead", "{best} is a master, so it keeps the lead.")
KEEPS_LAST_TRUMP = Phrase(
    "keeps-last-trump", "Keep {rival}, your last trump, to win the lead later."
)
KEEPS_MASTER = Phrase(
    "keeps-master", "Keep {rival}: it is a master, and can win you the lead later."
)


def how_lost(contrast: Contrast, rival: Card) -> Reason:
    """The way in which the worse card mostly loses the trick that it leads to."""
    c, play = contrast, contrast.worse
    trumped = play.trumped(rival)
    beaten = ~play.won[:, rival.place] & ~trumped
    if c.weights @ trumped >= c.weights @ beaten:
        return LOST_TO_TRUMP(rival=rival, often=c.often(trumped))
    return LOST_TO(rival=rival, often=c.often(beaten), higher=c.higher_out(rival))


def kept_by_master(contrast: Contrast, best: Card) -> Reason | None:
    """That the better card keeps the lead because nothing of its suit can beat it, if so."""
    c, trick = contrast, contrast.view.trick
    wins = c.weights @ c.better.won[:, best.place] >= NEARLY_ALL
    leads = trick is not None and not trick.cards
    return KEPT_BY_MASTER(best=best) if leads and wins and not c.higher_out(best) else None


def way_back(contrast: Contrast, rival: Card, layouts: Flags) -> Reason | None:
    """That the worse card would win the lead later on those layouts, if the cards show why."""
    c, view = contrast, contrast.view
    if not view.trick or not c.keeps(rival) or not c.mostly(c.better.won[:, rival.place], layouts):
        return None
    if view.hand.of(view.trump) == (rival,):
        return KEEPS_LAST_TRUMP(rival=rival)
    return None if c.higher_out(rival) else KEEPS_MASTER(rival=rival)
