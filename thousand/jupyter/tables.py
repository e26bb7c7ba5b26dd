"""Rules, their comparison and a score sheet as tables that draw themselves in a notebook."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from markupsafe import Markup

from thousand.engine.cards import Suit
from thousand.engine.game import Game
from thousand.parsing.files import read_bytes
from thousand.rules import Rules
from thousand.rules.model import built_in, to_template
from thousand.rules.templates import built_ins
from thousand.text import scores, words
from thousand.text.phrases import Problem
from thousand.text.words import _
from thousand.ui.help.reference import sections
from thousand.variants.rule_set import RuleSet
from thousand.variants.side_by_side import SideBySide, load_rule_set
from thousand.variants.wording import common_rules_sentence

if TYPE_CHECKING:
    from thousand.scorekeeping.csv_file import Layout

_CELL = Markup('<{tag} style="text-align: left">{text}</{tag}>')
_BREAK = Markup("<br>")


def _table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> Markup:
    """A table that takes the notebook's own colours. Each row begins with its name."""

    def row(cells: Sequence[str], tag: str) -> Markup:
        found = (_CELL.format(tag=tag if n else "th", text=text) for n, text in enumerate(cells))
        return Markup("<tr>{}</tr>").format(Markup().join(found))

    body = Markup().join(row(cells, "td") for cells in rows)
    top = Markup("<thead>{}</thead>").format(row(head, "th")) if head else ""
    return Markup("<table>{}<tbody>{}</tbody></table>").format(top, body)


def _with_name(title: str, setting: str) -> str:
    return Markup("{}<br><code>{}</code>").format(title, setting) if setting else title


def rules_html(rules: Rules) -> str:
    """The quick reference, with each group folded."""
    points, values = rules.cards.points.of, rules.marriages.values.of
    ranks = sorted(points, key=lambda rank: -rules.cards.strength[rank])
    drawn = {
        "cards": (_("Cards"), ", ".join(f"{words.lettered(r)}: {points[r]}" for r in ranks)),
        "marriages": (_("Marriages"), ", ".join(f"{s.symbol} {values[s]}" for s in Suit)),
    }
    html = Markup("<p><b>{}</b></p>").format(words.rules_title(rules))
    for group, title, found in sections(rules):
        rows = [
            (_with_name(r.title, r.setting), _BREAK.join(filter(None, [r.figure, *r.lines])))
            for r in found
        ]
        table = _table((), [*filter(None, [drawn.get(group)]), *rows])
        html += Markup("<details><summary>{}</summary>{}</details>").format(title, table)
    return str(html)


@dataclass(frozen=True, repr=False)
class RulesComparison:
    """The differences between rule sets, those that matter most first."""

    _compared: SideBySide

    @property
    def rows(self) -> list[dict[str, Any]]:
        """Each `setting` that differs, with its `values`."""
        return [{"setting": d.setting, "values": list(d.values)} for d in self._compared.ordered()]

    def __repr__(self) -> str:
        names = ", ".join(rules.name for rules in self._compared.rules)
        return f"<Comparison of {names}: differences={len(self.rows)}>"

    def _repr_html_(self) -> str:
        compared, places = self._compared, range(len(self._compared.sets))
        rows = [
            [_with_name(row.title, row.setting)]
            + [_BREAK.join([c.text, *c.dependents.values()]) for c in map(row.answer_of, places)]
            for row in compared.rows()
        ]
        table = _table(["", *map(words.rules_title, compared.rules)], rows)
        notes = [*compared.twins(), common_rules_sentence(compared.rules)]
        return str(table + Markup("<p>{}</p>").format(" ".join(notes)))


def compare(
    first: Rules | str | Path, second: Rules | str | Path, *more: Rules | str | Path
) -> RulesComparison:
    """The differences between rules, built-ins' names or template files."""
    sources = enumerate((first, second, *more))
    return RulesComparison(SideBySide([_rule_set(source, str(n)) for n, source in sources]))


def _rule_set(source: Rules | str | Path, key: str) -> RuleSet:
    if not isinstance(source, Rules):
        return load_rule_set(source)
    if source.name in built_ins() and source == built_in(source.name):
        return RuleSet.built_in(source.name)
    return RuleSet.of(key, to_template(source))


@dataclass(frozen=True, repr=False)
class GameScores:
    """The score of each finished deal."""

    _names: Sequence[str]
    _deals: Sequence[scores.DealResult]

    @property
    def rows(self) -> list[dict[str, Any]]:
        """A flat dict for each side in each deal."""
        return [
            {"deal": deal.number, "player": each.name, "score": each.change, "total": each.total}
            for deal in self._deals
            for each in deal.entries
        ]

    def __repr__(self) -> str:
        totals = [each.total for deal in self._deals[-1:] for each in deal.entries]
        return f"<Score sheet: deals={len(self._deals)} totals={totals}>"

    def _repr_html_(self) -> str:
        def cell(entry: scores.ScoreEntry) -> str:
            lines = (f"{words.signed(points)} {reason}" for points, reason in entry.lines)
            total = words.number(entry.total)
            return Markup("<b>{}</b><br><small>{}</small>").format(total, _BREAK.join(lines))

        rows = ([f"{d.number}. {d.headline}", *map(cell, d.entries)] for d in self._deals)
        return str(_table(["", *self._names], rows))


def score_sheet(source: Game | str | Path, layout: Layout | None = None) -> GameScores:
    """The score sheet of a game, or of a file that the scorekeeper can read."""
    if isinstance(source, Game):
        seats = range(source.rules.layout.seats)
        names = [words.seat_name(seat, source.setup.players or ()) for seat in seats]
        deals = [scores.result(source, index, names) for index in range(len(source.finished))]
        return GameScores(scores.side_names(source.rules, names), deals)
    from thousand.scorekeeping import tally_text
    from thousand.scorekeeping.csv_file import MOST_SHEET_BYTES, read_sheet

    try:
        tally = read_sheet(read_bytes(Path(source), MOST_SHEET_BYTES), layout=layout)
    except Problem as problem:
        raise problem.at(source) from None
    return GameScores(
        scores.side_names(tally.sheet.rules, tally.sheet.players), tally_text.results(tally)
    )
