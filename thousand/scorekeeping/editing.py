"""Changing a sheet, and what that does to the deals after the change."""

from __future__ import annotations

from dataclasses import replace

from thousand.scorekeeping.model import DealRow
from thousand.scorekeeping.tally import Tally, tally
from thousand.text.phrases import Phrase, Reason, Who

SCORED_AGAIN = Phrase("sheet-scored-again", "The later deals were scored again.")
OTHER_DEALER = Phrase(
    "sheet-other-dealer", "That changes who deals: deal {number} now falls to {who}."
)
GOES_ON = Phrase("sheet-goes-on", "The game is no longer over.")


def replace_rows(old: Tally, start: int, stop: int, *rows: DealRow) -> tuple[Tally, list[Reason]]:
    """The sheet with `rows` in place of those from `start` up to `stop`, and what to point out."""
    old_rows = old.sheet.rows
    new = tally(replace(old.sheet, rows=(*old_rows[:start], *rows, *old_rows[stop:])))
    later = start + len(rows)
    remarks = [SCORED_AGAIN()] if len(new.deals) > later else []
    places = zip(range(stop, len(old_rows)), range(later, len(new.sheet.rows)), strict=True)
    for old_index, new_index in places:
        if old_index > len(old.deals) or new_index > len(new.deals) - bool(new.winners):
            break
        if (dealer := new.before(new_index).dealer) != old.before(old_index).dealer:
            remarks.append(OTHER_DEALER(number=new_index + 1, who=Who(dealer)))
            break
    if old.winners and not new.winners and not new.query:
        remarks.append(GOES_ON())
    return new, remarks
