"""The front of the comparison: the differences between two to four rule sets."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from markupsafe import Markup

from thousand.rules.changes import unknown_setting
from thousand.rules.settings import CATALOGUE
from thousand.teaching.figures import FEWEST_COMPARED, MOST_COMPARED
from thousand.text.words import say
from thousand.ui.compare.base_page import AS_PLAYED, RULEBOOK, ComparisonPage
from thousand.ui.compare.measuring_bar import MeasuringBar
from thousand.ui.kit.markup import render
from thousand.ui.page.base import Visitor
from thousand.variants.schema import DOMAINS
from thousand.variants.side_by_side import ComparisonRow, SideBySide
from thousand.variants.wording import common_rules_sentence


class DifferencesPage(ComparisonPage):
    """The table of differences, with a row for each setting."""

    def __init__(self, visitor: Visitor, query: Mapping[str, str]) -> None:
        super().__init__(visitor, query)
        self.keys = [each.key for each in self.sets]
        self._table = SideBySide(self.sets)
        self._bar = MeasuringBar(self._table.rules)
        asked = query.get("setting", "").strip().lower()
        # A part, such as `penalties.bolts.every`, is shown in its setting's row.
        whole = ".".join(asked.split(".")[:2])
        self._asked = whole if whole in CATALOGUE else asked

    @property
    def screen(self) -> str:
        return f"compare {','.join(self.keys)} {self._asked}"

    def with_rules(self, keys: Sequence[str]) -> str:
        return self.address(rules=",".join(keys), setting=self._asked)

    def example_address(self, row: ComparisonRow) -> str:
        """The address of a row's example, with two rule sets that differ on it put first."""
        pair = row.pair or ()
        places = [*pair, *(place for place in range(len(self.keys)) if place not in pair)]
        rules = ",".join(self.keys[place] for place in places)
        return self.address("show", rules=rules, setting=row.setting)

    def render(self) -> Markup:
        # The bar comes first: once it has gone, the rows must have all their figures.
        bar = self._bar.render()
        table, asked = self._table, self._asked
        rows, agreed, unknown = table.rows(), None, ""
        if asked in CATALOGUE and all(row.setting != asked for row in rows):
            agreed = table.row(asked)
        elif asked and asked not in CATALOGUE:
            unknown = say(unknown_setting(asked, DOMAINS))
        shared_keys = [each.shared_key for each in self.sets]
        return render(
            "compare/differences",
            page=self,
            library=self.visitor.library.all(),
            as_played=list(AS_PLAYED),
            rulebook=list(RULEBOOK),
            may_add=len(self.sets) < MOST_COMPARED,
            may_remove=len(self.sets) > FEWEST_COMPARED,
            bar=bar,
            rows=rows,
            asked=asked,
            agreed=agreed,
            unknown=unknown[:1].upper() + unknown[1:],
            twins=table.twins(),
            same=common_rules_sentence(table.rules),
            link=self.with_rules(shared_keys),
        )
