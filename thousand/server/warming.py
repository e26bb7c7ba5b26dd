"""Loading in a kernel, before anyone has come, what their first presses would wait for."""

from __future__ import annotations

from contextlib import suppress
from importlib import import_module

from thousand import Game, Rules
from thousand.rules.model import built_in
from thousand.rules.templates import DEFAULT
from thousand.teaching.course import served_course
from thousand.teaching.course_rules import COURSES
from thousand.text import words
from thousand.text.phrases import Problem
from thousand.ui.app import ROUTES
from thousand.ui.kit import markup

_LEARNERS_PAGES = ("home", "class", "course", "practice")


def load(warmth: str) -> None:
    """Load as much as `warmth` asks for. See `launcher.WARMTH_VARIABLE`."""
    import_module("sqlalchemy.dialects.sqlite")
    if warmth:
        _load_pages()
    if warmth == "coach":
        _load_coach(built_in(DEFAULT))


def _load_pages() -> None:
    for name in _LEARNERS_PAGES:
        import_module(ROUTES[name].module)
    for language in words.languages():
        with words.using_language(language):
            words.translate("Thousand")
    markup.load_templates()
    for course in (served_course(built_in(name)) for name in COURSES):
        for name in course.openings:
            with suppress(Problem):
                course.lesson(name)


def _load_coach(rules: Rules) -> None:
    """Load the coach by advising on one deal, which reaches its estimators, search and reasons."""
    from thousand import coach
    from thousand.coach import hints
    from thousand.policy import suggest

    game, seen = Game.new(rules, seed=1), set()
    while (seat := game.turn) is not None and "play" not in seen:
        view = game.view(seat)
        if view.phase not in seen:
            seen.add(view.phase)
            hints.steps(view, coach.advise(view))
            coach.grade(view, view.actions[0])
        game = game.play(suggest(view))
