"""The three things that a sheet's figures may be, and choosing among them without a guess."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from thousand.scorekeeping.tally import Tally
from thousand.text.phrases import Phrase, Problem, Reason

Layout = Literal["points", "scores", "totals"]

TITLES: dict[Layout, Phrase] = {
    "points": Phrase("layout-points", "card points"),
    "scores": Phrase("layout-scores", "each deal's score"),
    "totals": Phrase("layout-totals", "running totals"),
}
EITHER = Phrase(
    "sheet-which-layout",
    "the figures may be {first}, which gives {first_totals}, or {second}, which gives "
    "{second_totals}; say which with “--layout {first_name}” or “--layout {second_name}”",
)
READ_AS = Phrase("sheet-read-as", "The figures were read as {layout}, as nothing else fits them.")
IF_READ_AS = Phrase("sheet-if-read-as", "{cause} (reading the figures as {layout})")


class Attempt(NamedTuple):
    """A sheet as read in one layout."""

    tally: Tally
    warnings: list[Reason]
    disagreements: int
    """How many of the sheet's own totals differ from those that this reading gives."""


class RowProblem(Problem):
    """What is wrong with a sheet in one layout, and how far that layout got."""

    def __init__(self, reason: Reason, row: int, *, looks_right: bool = False) -> None:
        super().__init__(reason)
        self.progress = row, looks_right


class WhichLayout(Problem):
    """The figures can be read in several ways, with different results."""

    def __init__(self, tallies: dict[Layout, Tally]) -> None:
        self.tallies = tallies
        values: dict[str, object] = {}
        for place, (layout, tally) in zip(("first", "second"), tallies.items(), strict=False):
            totals = ", ".join(map(str, tally.totals))
            values |= {place: TITLES[layout](), f"{place}_name": layout, f"{place}_totals": totals}
        super().__init__(EITHER(**values))


def choose(layouts: Sequence[Layout], attempt: Callable[[Layout], Attempt]) -> Attempt:
    """The one reading that fits. If none does, the problem of the one that got furthest."""
    fitting: dict[Layout, Attempt] = {}
    failed: dict[Layout, RowProblem] = {}
    for layout in layouts:
        # Totals that come to all the card points after every deal are no real game's.
        if layout == "totals" and "points" in fitting:
            continue
        try:
            fitting[layout] = attempt(layout)
        except RowProblem as problem:
            failed[layout] = problem
    if not fitting:
        layout = max(failed, key=lambda each: failed[each].progress)
        cause = failed[layout].reason
        is_unsure = len(layouts) > 1 and layout == "totals"
        raise Problem(IF_READ_AS(cause=cause, layout=TITLES[layout]()) if is_unsure else cause)
    fewest = min(each.disagreements for each in fitting.values())
    distinct: dict[tuple[int, ...], Layout] = {}
    for layout, each in fitting.items():
        if each.disagreements == fewest:
            distinct.setdefault(each.tally.totals, layout)
    if len(distinct) > 1:
        raise WhichLayout({layout: fitting[layout].tally for layout in distinct.values()})
    (layout,) = distinct.values()
    if layout == "totals" and len(layouts) > 1:
        fitting[layout].warnings.insert(0, READ_AS(layout=TITLES[layout]()))
    return fitting[layout]
