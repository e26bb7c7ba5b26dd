"""A lesson's prose and figures as HTML. Charts are markup, and need no plotting library."""

from __future__ import annotations

from collections.abc import Sequence
from functools import singledispatch
from typing import TYPE_CHECKING

from markupsafe import Markup

from thousand.teaching.figures import (
    Bars,
    Compare,
    Figure,
    Output,
    Race,
    RuleSets,
    RulesInWords,
    Show,
)
from thousand.ui.kit.component import Component
from thousand.ui.kit.markup import linked, prose, render
from thousand.ui.table.race_chart import race_chart
from thousand.ui.table.scene import Pile, Spot, seat_names
from thousand.variants.dormancy import dormant
from thousand.variants.wording import common_rules_sentence, stated

if TYPE_CHECKING:
    from thousand.variants.rule_set import RuleSet

ROWS_UNFOLDED = 3


@singledispatch
def render_piece(piece: str | Figure) -> Markup:
    """The HTML of one piece of a lesson: a Markdown cell or a figure."""
    assert isinstance(piece, str)
    return prose(piece)


@render_piece.register
def _output(figure: Output) -> Markup:
    return Markup('<div class="tk-output" data-role="output" tabindex="0">{}</div>').format(
        linked(figure.html)
    )


@render_piece.register
def _cards(figure: Show) -> Markup:
    piles = [(caption, Pile("", [*map(Spot, cards)])) for caption, cards in figure.piles.items()]
    return render("course/figure_cards", piles=piles)


@render_piece.register
def _bars(figure: Bars) -> Markup:
    most = 100 if figure.percent else max(1, *map(abs, figure.bars.values()))
    return render("course/figure_bars", figure=figure, most=most)


@render_piece.register
def _rule_sets(figure: RuleSets) -> Markup:
    return render("course/figure_rules", templates=figure.templates)


def rules_in_words(figure: RulesInWords) -> list[str]:
    """A line for each of the figure's settings that can affect a game."""
    idle = dormant(figure.rules)
    return [stated(name, figure.rules) for name in figure.settings if name not in idle]


@render_piece.register
def _rules_in_words(figure: RulesInWords) -> Markup:
    return render("course/figure_sentences", lines=rules_in_words(figure))


@render_piece.register
def _comparison(figure: Compare) -> Markup:
    # Imported here, as it brings the database library, which no other figure needs.
    from thousand.variants.side_by_side import load_rule_set

    return render_comparison([load_rule_set(source) for source in figure.sources])


def render_comparison(sets: Sequence[RuleSet]) -> Markup:
    """The differences between rule sets, with all but the first few folded away."""
    from thousand.variants.side_by_side import SideBySide

    table = SideBySide(sets)
    return render(
        "course/figure_compare",
        sets=table.sets,
        rows=table.rows(),
        first=ROWS_UNFOLDED,
        twins=table.twins(),
        same=common_rules_sentence(table.rules),
    )


@render_piece.register
def _race(figure: Race) -> Markup:
    names = seat_names(figure.rules.layout.seats)
    return race_chart(figure.caption, figure.rules, figure.totals, names)


class FigurePanel(Component):
    """A figure by itself, in a notebook."""

    def __init__(self, figure: Figure) -> None:
        self._figure = figure

    def render(self) -> Markup:
        return Markup('<div class="tk-figure-alone">{}</div>').format(render_piece(self._figure))
