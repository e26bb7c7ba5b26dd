"""A score sheet with its deals, as a handout to print."""

from __future__ import annotations

from datetime import date

from thousand.scorekeeping import tally_text
from thousand.scorekeeping.rematch import games_won
from thousand.scorekeeping.tally import ScoredRow, Tally
from thousand.text import scores, words
from thousand.text.words import _
from thousand.ui.printing.handout import Block, Handout, RuledTable, Text


def printed_sheet(tally: Tally, day: date) -> Handout:
    sheet = tally.sheet
    rules, names = sheet.rules, sheet.players
    sides = scores.side_names(rules, names)
    start = [words.number(account.total) for account in sheet.start.accounts]
    rows = [
        [_("Deal"), "", *sides],
        *([["", _("Starting totals"), *start]] if any(sheet.start.totals(rules)) else []),
        *(
            [str(number), tally_text.headline(deal, names, rules), *_cells(deal)]
            for number, deal in enumerate(tally.deals, 1)
        ),
    ]
    totals = (
        f"{each.name} {words.number(each.total)}"
        for each in scores.sides(tally.standing, rules, names)
    )
    wins = (f"{name} {count}" for name, count in zip(sides, games_won(tally), strict=True))
    summary: Block = [
        Text(text, "strong")
        for text in (
            tally_text.verdict(tally),
            _("Totals: {totals}", totals=", ".join(totals)),
            _("Games won: {wins}", wins=", ".join(wins)) if sheet.earlier_wins else "",
            tally_text.why_unscored(tally),
        )
        if text
    ]
    table = RuledTable(rows, [1, 4, *[2] * rules.sides])
    subtitle = f"{words.rules_title(rules)} · {day}"
    return Handout(_("Score sheet"), subtitle, [[*summary, table]], columns=1, sizes=(10, 9, 8))


def _cells(deal: ScoredRow) -> list[str]:
    """Each side's total after the deal, with any change."""
    pairs = zip(deal.before.accounts, deal.score.standing.accounts, strict=True)
    return [
        words.number(new.total)
        + f" ({words.signed(new.total - old.total)})" * (new.total != old.total)
        for old, new in pairs
    ]
