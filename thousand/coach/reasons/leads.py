"""How a lead is lost or kept, in the words that several causes share."""

from __future__ import annotations

from thousand.coach.reasons.contrast import NEARLY_ALL, Contrast
from thousand.engine.cards import Card
from thousand.text.phrases import Phrase, Reason

LOST_TO = Phrase("lead-lost-to", "{rival} {often} loses the lead to {higher:or}.")
LOST_TO_TRUMP = Phrase("lead-trumped", "{rival} {often} gets trumped, so you lose the lead.")
KEPT_BY_MASTER = Phrase("master-keeps-lead", "{best} is a master, so it keeps the lead.")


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
