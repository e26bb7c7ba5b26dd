"""What a notebook uses to follow the learner's rules: conditions, gaps and `show`."""

from __future__ import annotations

from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass, field
from string import Formatter
from typing import Any

from thousand.positions.setup import as_rules, use_rules_by_default
from thousand.rules import Rules
from thousand.rules.model import built_in
from thousand.rules.settings import CATALOGUE, GROUP_TITLES
from thousand.rules.templates import DEFAULT
from thousand.teaching.course_rules import COURSES, nearest_course
from thousand.teaching.drills.generating import for_an_ordinary_deal
from thousand.teaching.task import Task, check_choice
from thousand.text.phrases import N_, FilledText, Phrase, Problem
from thousand.text.rule_figures import rule_figures

NO_FIGURE = Phrase("no-figure", "the gap “{name}” has no value under these rules")

_OTHER_TABLES = N_("> {what} See [other tables]({link}).")


@dataclass
class Reading:
    """One run of a notebook by the app."""

    rules: Rules
    """The learner's rules."""
    follows_rules: bool = False
    """Whether the notebook has asked for them."""
    is_left_out: bool = False
    shown: list[object] = field(default_factory=list)


reading: ContextVar[Reading | None] = ContextVar("reading", default=None)
display: ContextVar[Callable[[object], object]] = ContextVar("display", default=print)
"""What shows a piece when the notebook is not being read by the app."""
_fills_gaps = ContextVar("fills_gaps", default=False)


def use_rules(rules: Rules | str | None = None) -> Rules:
    """Set the rules of the exercises, positions and gaps that follow, and return them.

    With no argument they are the learner's, or `russian` outside the app. Those are taken as in an
    ordinary deal, which is neither golden nor bid blind.
    """
    run = reading.get()
    if rules is None and run:
        run.follows_rules, rules = True, for_an_ordinary_deal(run.rules)
    chosen = as_rules(DEFAULT if rules is None else rules)
    use_rules_by_default(chosen)
    _fills_gaps.set(True)
    return chosen


def only_if(condition: object) -> None:
    """Leave the whole lesson out of the course unless this holds. It goes in the first cell."""
    if not condition and (run := reading.get()):
        run.is_left_out = True


def show(*pieces: object) -> None:
    """Show Markdown texts, figures and an exercise, in order. One that is false is skipped."""
    run = reading.get()
    for piece in filter(None, pieces):
        (run.shown.append if run else display.get())(piece)


def usual(*names: str) -> bool:
    """Whether each of these settings, or groups of settings, is as in one of the four courses."""
    for name in names:
        check_choice("usual", name, {**GROUP_TITLES, **CATALOGUE})
    now, courses = as_rules().settings(), [built_in(name).settings() for name in COURSES]
    wanted = (name for name, about in CATALOGUE.items() if name in names or about.group in names)
    return all(any(now[name] == course[name] for course in courses) for name in wanted)


def marked(text: str, **values: Any) -> str:
    """Text marked for translation. Its gaps take these values, or else the rules' figures."""
    if not values and not _fills_gaps.get():
        return text
    known = {**rule_figures(as_rules()), **values}
    gaps = [name for _text, name, _format, _kind in Formatter().parse(text) if name is not None]
    for name in gaps:
        if name not in known:
            raise Problem(NO_FIGURE(name=name))
    return FilledText((text, {name: known[name] for name in gaps}))


def _joined(texts: tuple[object, ...], separator: str) -> str:
    parts = (("{text}", {"text": _as_filled(text)}) for text in texts if isinstance(text, str))
    return FilledText(*parts, separator=separator)


def _as_filled(text: str) -> FilledText:
    return text if isinstance(text, FilledText) else FilledText((text, {}))


def sentences(*texts: object) -> str:
    """One text from several, with spaces between. Anything that is no text is skipped."""
    return _joined(texts, " ")


def lines(*texts: object) -> str:
    """One text from several, each on a line of its own. Anything that is no text is skipped."""
    return _joined(texts, "\n")


def other_tables(setting: str, what: str) -> str:
    """An aside that says `what` tables differ on, and links to the comparison of that setting."""
    own = nearest_course(as_rules())
    by_value = {str(built_in(name).settings()[setting]): name for name in (*COURSES[::-1], own)}
    others = [name for name in COURSES if name != own and name in by_value.values()]
    compared = [own, *(others or [name for name in COURSES if name != own])[:2]]
    link = f"?page=compare&rules={','.join(compared)}&setting={setting}"
    return FilledText((_OTHER_TABLES, {"what": _as_filled(what), "link": link}))


def drill(skill: str, seed: int = 0) -> Task:
    """A generated exercise on a skill, which is right under any rules."""
    # Imported here, as none of the four courses needs the generators.
    from thousand.teaching import drills

    return drills.drill(skill, as_rules(), seed)
