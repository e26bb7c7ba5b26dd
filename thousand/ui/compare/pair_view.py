"""A view of two rule sets, in a comparison that may have three or four."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import combinations

from thousand.ui.compare.base_page import ComparisonPage
from thousand.ui.compare.boards import Label
from thousand.ui.page.base import Visitor
from thousand.variants.differences import Difference, differences

Pair = tuple[int, int]


def notation(pair: Pair) -> str:
    """A pair as an address has it: `pair=1-3` is the first and the third."""
    return f"{pair[0] + 1}-{pair[1] + 1}"


class PairView(ComparisonPage):
    """A view of one pair of the rule sets, which the `pair` parameter chooses."""

    def __init__(self, visitor: Visitor, query: Mapping[str, str]) -> None:
        super().__init__(visitor, query)
        self.differences: dict[Pair, list[Difference]] = {
            (a, b): differences(self.sets[a].rules, self.sets[b].rules)
            for a, b in combinations(range(len(self.sets)), 2)
        }
        self.choose_pair()

    def choose_pair(self) -> None:
        """Choose the pair in the address if it has something to show, else the first that has."""
        self.pairs = [pair for pair in self.differences if self.offers(pair)]
        asked = (pair for pair in self.pairs if notation(pair) == self.query.get("pair"))
        self.pair = next(asked, self.pairs[0] if self.pairs else (0, 1))
        self.first, self.second = (self.sets[at].rules for at in self.pair)

    def offers(self, pair: Pair) -> bool:
        """Whether this view has something to show for a pair."""
        return bool(self.differences[pair])

    def labels(self, pair: Pair | None = None) -> list[Label]:
        return [Label(self.sets[at].title, at, self.sets[at]) for at in pair or self.pair]

    def pair_address(self, view: str, pair: Pair | None = None, **more: str) -> str:
        """The address of a view of this pair, or of another."""
        several = len(self.sets) > len(self.pair)
        return self.address(view, pair=notation(pair or self.pair) if several else "", **more)
