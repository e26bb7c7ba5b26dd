"""The short form for one deal: just each side's score."""

from __future__ import annotations

from markupsafe import Markup

from thousand.scorekeeping.csv_file.notation import whole_number
from thousand.scorekeeping.model import DealRow
from thousand.scorekeeping.tally import ScoredRow, Tally, score_row
from thousand.scorekeeping.written_scores import WHO_DECLARED
from thousand.text import scores, words
from thousand.text.phrases import Phrase, Problem
from thousand.ui.kit.component import Event
from thousand.ui.kit.forms import field_of, index_in
from thousand.ui.kit.markup import render
from thousand.ui.scorekeeper import lines
from thousand.ui.scorekeeper.deal_form import DealForm, toggled
from thousand.ui.scorekeeper.draft import EntryDraft

TYPE_SCORES = Phrase("quick-empty", "Type a score for everyone, and 0 for nothing.")


class QuickForm(DealForm):
    """The form that takes a deal's scores, with a key for a minus and one for a bolt."""

    def __init__(self, tally: Tally, draft: EntryDraft) -> None:
        super().__init__(tally, draft)
        self._asks_declarer = draft.row.declarer is not None
        self._shown_bolts: tuple[int, ...] = ()

    def _score(self, side: int) -> int | None:
        text = self.draft.points.get(side, "").strip()
        if not text.strip("-−"):
            return None
        return -abs(whole_number(text)) if side in self.draft.losses else whole_number(text)

    def _bolts(self) -> tuple[int, ...]:
        """The sides with no trick. As in the full form, 0 means that unless it is switched off."""
        if not self._rules.penalties.bolts:
            return ()
        typed = [self.draft.points.get(side, "").strip() for side in range(self._rules.sides)]
        held_from = self._rules.held_from or self._rules.game.target
        by_zero = {
            side
            for side in self._before.playing_sides(self._rules)
            if typed[side] == "0" and set(typed) - {"0", ""}
            if not self._before.of(side).frozen and self._before.of(side).total < held_from
        }
        return tuple(s for s in range(len(typed)) if self.draft.bolts.get(s, s in by_zero))

    def _scored(self) -> ScoredRow:
        typed = [self._score(side) for side in range(self._rules.sides)]
        if None in typed:
            raise Problem(TYPE_SCORES())
        was = self.draft.row
        row = DealRow(
            declarer=was.declarer,
            scores=tuple(score or 0 for score in typed),
            bolts=self._bolts(),
            is_quick=was.is_quick,
        )
        if row.scores == was.scores:
            row = row.changed(kind=was.kind, contract=was.contract)
        try:
            return score_row(self._rules, self._before, row)
        except Problem as problem:
            # A 0 beside a write-off's shares is no bolt.
            if (
                row.bolts
                and not any(self.draft.bolts.values())
                and problem.reason != WHO_DECLARED()
            ):
                return score_row(self._rules, self._before, row.changed(bolts=()))
            raise

    def on_field(self, event: Event) -> None:
        name, text = field_of(event)
        if (side := index_in(name, self._rules.sides)) is not None:
            self.draft.points[side] = text

    def on_minus(self, event: Event) -> None:
        if (side := index_in(event.value, self._rules.sides)) is not None:
            self.draft.losses = toggled(self.draft.losses, side)

    def on_bolt(self, event: Event) -> None:
        if (side := index_in(event.value, self._rules.sides)) is not None:
            self.draft.bolts[side] = side not in self._shown_bolts

    def render(self) -> Markup:
        rules, names, bolts = self._rules, self._names, self._bolts()
        try:
            deal = self._scored()
            accounts, query, bolts = lines.accounts(deal, rules, names), "", deal.row.bolts
        except Problem as problem:
            accounts, query = [], words.say(problem.reason, names)
            self._asks_declarer |= problem.reason == WHO_DECLARED()
        self._shown_bolts = bolts
        return render(
            "scorekeeper/quick_form",
            form=self,
            draft=self.draft,
            before=self._before,
            names=names,
            sides=scores.side_names(rules, names),
            bolts=bolts if rules.penalties.bolts else None,
            asks_declarer=self._asks_declarer,
            accounts=accounts,
            query=query[:1].upper() + query[1:],
            refused=self._refused,
        )
