"""A tally in the reader's language, for the page and the command line."""

from __future__ import annotations

from collections.abc import Sequence

from thousand.engine.contracts import NAMES
from thousand.engine.deal import Ending
from thousand.rules import Rules
from thousand.rules.settings import CATALOGUE
from thousand.rules.table_words import worded
from thousand.scorekeeping.model import DealRow
from thousand.scorekeeping.tally import ScoredRow, Tally
from thousand.text import scores, words
from thousand.text.phrases import N_
from thousand.text.words import _

KINDS = {
    "played": N_("Played out"),
    "written-off": N_("Write-off"),
    "conceded": N_("Gave up"),
    "bought-back": N_("Paid for a redeal"),
    "passed": N_("Everyone passed"),
    "redeal": N_("Redeal"),
}
OFFENCES = {
    kind: CATALOGUE[f"offences.{kind.replace('-', '_')}"].title
    for kind in ("misdeal", "revoke", "talon-look", "showing-hand")
}


def entered(row: DealRow, names: Sequence[str], rules: Rules) -> list[str]:
    """A row in a few words: the declarer, the contract, and anything but plain play."""
    parts = [] if row.declarer is None else [words.seat_name(row.declarer, names)]
    if isinstance(row.contract, str):
        parts.append(words.say(NAMES[row.contract]()))
    elif row.contract is not None:
        parts.append(words.number(row.contract))
    texts = [worded(KINDS[row.kind], rules)] * (row.kind != "played")
    texts += [OFFENCES["misdeal"]] * row.misdeal
    texts += dict.fromkeys(OFFENCES[offence.kind] for offence in row.offences)
    if row.scores and not parts + texts:
        texts = [N_("Scores only")]
    return [*parts, *map(words.translate, texts)]


def headline(deal: ScoredRow, names: Sequence[str], rules: Rules) -> str:
    """A scored deal in one line, with whether its contract was made."""
    parts = entered(deal.row, names, rules)
    is_known = deal.row.declarer is not None and deal.score.made is not None
    if deal.outcome.ending is Ending.PLAYED and is_known:
        parts.insert(
            1 + (deal.row.contract is not None),
            _("contract made") if deal.score.made else _("contract failed"),
        )
    return " · ".join(parts)


def verdict(tally: Tally) -> str:
    return scores.who_won(tally.winners, tally.sheet.players)


def why_unscored(tally: Tally) -> str:
    """Why some rows do not count, if any do not."""
    if tally.query:
        return _(
            "Deal {number} must be corrected before it and the later deals can count. {cause}",
            number=len(tally.deals) + 1,
            cause=words.say(tally.query, tally.sheet.players),
        )
    if tally.unscored:
        return _(
            "The game ends with deal {number}. The later deals are kept, but do not count.",
            number=len(tally.deals),
        )
    return ""


def results(tally: Tally) -> list[scores.DealResult]:
    """Each deal that counts, in words."""
    rules, names = tally.sheet.rules, tally.sheet.players
    return [
        scores.DealResult(
            number,
            headline(deal, names, rules),
            scores.entries(rules, deal.before, deal.score, names),
        )
        for number, deal in enumerate(tally.deals, 1)
    ]
