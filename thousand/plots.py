"""Charts of a game, of advice and of a review, drawn with matplotlib.

Each takes the axes to draw on as `ax`, and returns them.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from thousand.drawing.grade_marks import GRADE_MARKS
from thousand.engine.game import Game
from thousand.text import scores, words
from thousand.text.words import _

if TYPE_CHECKING:
    from matplotlib.axes import Axes

    from thousand.coach.advice import Advice
    from thousand.coach.deal_review import Review

__all__ = ["options", "review", "totals"]

MOST_OPTIONS = 12
_GOOD, _EQUAL, _BAD, _PLAIN = "#17693f", "#7fb896", "#b3202c", "#8a8f98"


def _axes(ax: Axes | None, height: float = 3.6) -> Axes:
    if ax is None:
        from matplotlib import pyplot

        ax = pyplot.subplots(figsize=(6.4, height), layout="constrained")[1]
    ax.spines[["top", "right"]].set_visible(False)
    return ax


def totals(game: Game, ax: Axes | None = None) -> Axes:
    """Each side's total after each deal, under the target."""
    ax, rules = _axes(ax), game.rules
    standings = [game.setup.standing, *(done.score.standing for done in game.finished)]
    names = [words.seat_name(seat, game.setup.players or ()) for seat in range(rules.layout.seats)]
    lines = [
        ax.plot([standing.accounts[side].total for standing in standings], marker=".")[0]
        for side in range(rules.sides)
    ]
    ax.axhline(game.standing.target(rules), color=_PLAIN, linestyle="--", linewidth=1)
    ax.locator_params(axis="x", integer=True)
    ax.set(xlabel=_("Deals"), ylabel=_("Total"))
    for label in ax.legend(lines, scores.side_names(rules, names), frameon=False).get_texts():
        label.set_parse_math(False)
    return ax


def options(advice: Advice, ax: Axes | None = None) -> Axes:
    """What the best options are worth, with their margins. Those that tie are green."""
    shown = advice.options[:MOST_OPTIONS]
    ax = _axes(ax, 1.2 + 0.3 * len(shown))
    colours = [_GOOD, *(_PLAIN if option.is_worse else _EQUAL for option in shown[1:])]
    ax.barh(
        range(len(shown)),
        [option.value for option in shown],
        xerr=[option.margin for option in shown],
        color=colours,
        tick_label=[words.say(advice.name_of(option.action)) for option in shown],
    )
    ax.axvline(0, color=_PLAIN, linewidth=1)
    ax.yaxis.set_inverted(True)
    ax.set_xlabel(_("Worth, in points"))
    return ax


def review(review: Review, ax: Axes | None = None) -> Axes:
    """What the deal was worth at each decision, and what each choice cost."""
    ax, decisions = _axes(ax), review.decisions
    path = [(n, worth) for n, each in enumerate(decisions) for worth in (each.before, each.after)]
    ax.plot(*zip(*path, (len(decisions), review.result), strict=True), color=_PLAIN, marker=".")
    for number, each in enumerate(decisions):
        if each.is_fault:
            ax.plot([number] * 2, [each.before, each.after], color=_BAD, linewidth=3)
            mark = f" {GRADE_MARKS[each.grade.label][0]} {words.signed(-round(each.cost))}"
            ax.annotate(mark, (number, (each.before + each.after) / 2), color=_BAD)
    names = [words.say(each.grade.advice.name_of(each.action)) for each in decisions]
    ax.set_xticks(range(len(names) + 1), [*names, _("Result")], rotation=40, ha="right")
    ax.set_ylabel(_("Worth, in points"))
    return ax
