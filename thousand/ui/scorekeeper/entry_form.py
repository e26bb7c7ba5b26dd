"""The form for one deal. It asks for the `RequiredFields`, and previews the score lines."""

from __future__ import annotations

from markupsafe import Markup

from thousand.engine.cards import Card
from thousand.engine.contracts import NAMES
from thousand.engine.marriages import CARDS_OF, value_of
from thousand.engine.outcome import Offence
from thousand.rules.settings import CATALOGUE
from thousand.rules.table_words import worded
from thousand.scorekeeping import tally_text
from thousand.scorekeeping.check_points import card_points
from thousand.scorekeeping.required_fields import RequiredFields
from thousand.scorekeeping.tally import ScoredRow, Tally, score_row
from thousand.text import scores, words
from thousand.text.phrases import Problem
from thousand.ui.kit.component import Event
from thousand.ui.kit.forms import field_of, index_in
from thousand.ui.kit.markup import render
from thousand.ui.scorekeeper import lines
from thousand.ui.scorekeeper.deal_form import DealForm, toggled
from thousand.ui.scorekeeper.draft import EntryDraft


class EntryForm(DealForm):
    """The full form for a deal: the contract, the card points and all that the rules need."""

    def __init__(self, tally: Tally, draft: EntryDraft) -> None:
        super().__init__(tally, draft)
        self._stepped = 0
        """How often the contract was stepped. Each needs a new field, as one keeps its text."""
        self._offences_shown = bool(self._required.offences)

    def start(self) -> None:
        required = self._required
        self.draft.number = self.draft.number or str(required.lowest)
        if required.golden and self.draft.row.declarer is None:
            self._change(declarer=required.forced)

    @property
    def _required(self) -> RequiredFields:
        return self.draft.required(self._rules, self._before)

    def _scored(self) -> ScoredRow:
        row = self.draft.required(self._rules, self._before, strict=True).row
        return score_row(self._rules, self._before, row)

    def on_kind(self, event: Event) -> None:
        required = self._required
        if event.value in required.kinds:
            self._change(kind=event.value)
            if event.value == "conceded":
                self._change(declarer=required.forced)

    def on_field(self, event: Event) -> None:
        name, text = field_of(event)
        if name == "contract":
            self.draft.number = text
        elif (side := index_in(name, self._rules.sides)) is not None:
            self.draft.points[side] = text
            if self.draft.row.take(side).trick:
                self.draft.change_take(self._rules, side, trick=None)

    def on_step(self, event: Event) -> None:
        required = self._required
        numbers, now = required.numbers, required.row.contract
        if not isinstance(now, int):
            number = numbers[0]
        elif event.value == "up":
            number = min((n for n in numbers if n > now), default=numbers[-1])
        else:
            number = max((n for n in numbers if n < now), default=numbers[0])
        self.draft.number = str(number)
        self._stepped += 1

    def on_named(self, event: Event) -> None:
        if event.value in self._required.named:
            self._change(contract=None if self.draft.row.contract == event.value else event.value)

    def on_switch(self, event: Event) -> None:
        if event.value in ("blind", "third_bad_cut", "misdeal"):
            self._change(**{event.value: not getattr(self.draft.row, event.value)})

    def on_contra(self, event: Event) -> None:
        if event.value in self._required.contras:
            self._change(contra="" if self.draft.row.contra == event.value else event.value)

    def on_claim(self, event: Event) -> None:
        """Toggle a marriage, which may be announced or drowned but not both.

        The value is a side, a pile and a marriage.
        """
        number, pile, name = [*event.value.split(), "", "", ""][:3]
        side, rival = index_in(number, self._rules.sides), {"marriages", "drowned"} - {pile}
        if side is None or name not in CARDS_OF or pile not in ("marriages", "drowned", "captured"):
            return
        take = self.draft.row.take(side)
        changes = {pile: toggled(getattr(take, pile), name)}
        for other in rival if pile != "captured" else ():
            changes[other] = tuple(each for each in getattr(take, other) if each != name)
        self.draft.change_take(self._rules, side, **changes)

    def on_no_trick(self, event: Event) -> None:
        if (side := index_in(event.value, self._rules.sides)) is not None:
            self.draft.change_take(self._rules, side, trick=side in self._trickless(self._required))

    def on_last_trick(self, event: Event) -> None:
        for side in range(self._rules.sides):
            self.draft.change_take(self._rules, side, last_trick=str(side) == event.value)

    def on_talon(self, event: Event) -> None:
        if event.value in self._required.talon:
            self._change(talon=" ".join(toggled(self.draft.talon, Card(event.value))))

    def on_offences(self, event: Event) -> None:
        self._offences_shown = not self._offences_shown or bool(self._required.offences)

    def on_offence(self, event: Event) -> None:
        for _title, offences in self._possible_offences(self._required):
            for offence in offences:
                if event.value == f"{offence.kind} {offence.seat} {offence.late:d}":
                    self._change(offences=toggled(self.draft.row.offences, offence))

    def _possible_offences(self, required: RequiredFields) -> list[tuple[str, list[Offence]]]:
        kinds = [(tally_text.OFFENCES[kind], kind, False) for kind in required.offence_kinds]
        if self._rules.offences.lazy_revoke or any(offence.late for offence in required.offences):
            kinds.insert(1, (CATALOGUE["offences.lazy_revoke"].title, "revoke", True))
        seats = range(len(self._names))
        return [(title, [Offence(kind, s, late) for s in seats]) for title, kind, late in kinds]

    @staticmethod
    def _trickless(required: RequiredFields) -> list[int]:
        """The sides that took no trick, as entered or else going by their card points."""
        points = card_points(required) if required.points else {}
        entered = {side: required.row.take(side).trick for side in required.sides}
        return [s for s, has in entered.items() if (points.get(s) == 0 if has is None else not has)]

    def render(self) -> Markup:
        required, rules, names = self._required, self._rules, self._names
        try:
            accounts, query = lines.accounts(self._scored(), rules, names), ""
        except Problem as problem:
            accounts, query = [], words.say(problem.reason, names)
        return render(
            "scorekeeper/entry_form",
            form=self,
            draft=self.draft,
            required=required,
            row=required.row,
            names=names,
            sides=scores.side_names(rules, names),
            kinds={
                k: worded(t, rules)
                for k, t in tally_text.KINDS.items()
                if k in (*required.kinds, required.row.kind)
            },
            named={name: words.say(NAMES[name]()) for name in required.named},
            values={
                name: value_of(name, rules, golden=required.golden) for name in required.marriages
            },
            cards_of=CARDS_OF,
            points=card_points(required) if required.points else {},
            trickless=self._trickless(required),
            offences=self._possible_offences(required) if self._offences_shown else [],
            stepped=self._stepped,
            accounts=accounts,
            query=query[:1].upper() + query[1:],
            refused=self._refused,
        )
