"""Every legal move side by side, as bars with their margins."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from thousand.coach.reasons.joining import BOTH
from thousand.engine.actions import Action
from thousand.engine.view import View
from thousand.policy.sides import is_ours
from thousand.text import words
from thousand.text.phrases import Reason
from thousand.text.words import _
from thousand.ui.table.choices import label
from thousand.ui.table.coaching.show_me import button_value

if TYPE_CHECKING:
    from thousand.coach.advice import Advice, Option

_TIE = 0.5
"""Moves that surely differ by less than this many points are the same."""
_UNDERTAKINGS = ("bid", "blind", "rebuy")


class Span(NamedTuple):
    """A stretch of the track, in per cent."""

    left: float
    width: float


class OptionRow(NamedTuple):
    """One move in the chart, with its worth in points and the coach's reason."""

    move: str
    standing: str
    """`best`, `tie`, `close` or `worse`."""
    verdict: str
    value: int
    margin: int
    bar: Span
    whisker: Span
    figures: list[str]
    reason: str
    comparison: str = ""
    """What Show me is to compare, for a move that is clearly worse."""


class OptionsChart(NamedTuple):
    """The coach's options as rows of bars on one scale."""

    rows: list[OptionRow]
    zero: float
    summary: str
    how: str


def options_chart(
    view: View, advice: Advice, names: Sequence[str], named: Callable[[Action], str] | None = None
) -> OptionsChart:
    """The chart of the coach's options. `named` labels those that are more than one move."""
    low = min(0.0, *(option.value - option.margin for option in advice.options))
    high = max(0.0, *(option.value + option.margin for option in advice.options))

    def span(one: float, other: float) -> Span:
        scale = 100 / (high - low or 1)
        return Span(round((min(one, other) - low) * scale, 1), round(abs(one - other) * scale, 1))

    rows = [
        OptionRow(
            named(option.action) if named else label(option.action, names, view.rules),
            *_standing(option, advice),
            round(option.value),
            round(option.margin),
            span(0, option.value),
            span(option.value - option.margin, option.value + option.margin),
            [*_figures(view, option), _win_chance(option)],
            words.say(option.reason, names),
        )
        for option in advice.options
    ]
    return OptionsChart(rows, span(0, 0).left, _summary(rows), words.say(advice.how, names))


def brief_chart(view: View, advice: Advice, names: Sequence[str]) -> OptionsChart:
    """The chart as a player reads it from the top, so that no sentence comes twice.

    The best move has its reason, a worse one its flaw and Show me, and a tie its verdict alone.
    """
    chart = options_chart(view, advice, names)
    rows = [chart.rows[0]]
    said_of = dict.fromkeys(_sentences(advice.why, names), rows[0].move)
    for row, option in zip(chart.rows[1:], advice.options[1:], strict=True):
        if not option.flaw:
            rows.append(row._replace(reason=""))
            continue
        flaw = list(_sentences(option.flaw, names))
        new = [sentence for sentence in flaw if sentence not in said_of]
        reason = " ".join(new) or _("See “{move}” above.", move=said_of[flaw[-1]])
        said_of |= dict.fromkeys(new, row.move)
        comparison = button_value(advice.best, option.action)
        rows.append(row._replace(reason=reason, comparison=comparison))
    return chart._replace(rows=rows)


def _sentences(reason: Reason, names: Sequence[str]) -> Iterator[str]:
    """Each of the facts that a reason was joined from, in words."""
    if reason.phrase == BOTH:
        for part in reason.values.values():
            yield from _sentences(part, names)
    else:
        yield words.say(reason, names)


def _standing(option: Option, advice: Advice) -> tuple[str, str]:
    """How an option compares with the best, as a keyword and in words."""
    if option.action == advice.best:
        return "best", _("Best")
    if abs(option.loss) + option.loss_margin < _TIE:
        return "tie", _("Just as good")
    if option.action in advice.equals or option.loss < _TIE:
        return "close", _("Close call")
    return "worse", ""


def _summary(rows: list[OptionRow]) -> str:
    others = [row.standing for row in rows[1:]]
    if not others:
        return _("This is your only move.")
    if set(others) == {"tie"}:
        return _("It does not matter which you choose.")
    if "close" in others:
        return _("It is a close call: the coach cannot tell the top moves apart.")
    if "tie" in others:
        return _("The top moves tie, so it does not matter which of them you choose.")
    return ""


def _figures(view: View, option: Option) -> list[str]:
    chance, contract = option.chance, view.contract
    own = _("Your own points: {points}", points=words.signed(round(option.own)))
    if chance is None:
        return [own]
    if option.action.verb in _UNDERTAKINGS:
        return [_("Chance to make it: {chance}", chance=percent(chance))]
    if contract is None or view.phase == "auction":
        return [own]
    if is_ours(view, contract.declarer):
        return [_("Chance to make the contract: {chance}", chance=percent(chance))]
    return [own, _("Chance to defeat the contract: {chance}", chance=percent(1 - chance))]


def _win_chance(option: Option) -> str:
    return _("Chance to win the game: {chance}", chance=percent(option.win_chance))


def percent(chance: float) -> str:
    """A chance as a percentage. Only a certainty is rounded to 0 or 100."""
    whole = round(100 * chance)
    return _("{number}%", number=min(max(whole, 1), 99) if 1e-9 < chance < 1 - 1e-9 else whole)
