"""The loading page for one visitor: its words in their language, and their first screen."""

from __future__ import annotations

from html import escape

from thousand.teaching.course_rules import has_whole_course
from thousand.text import words
from thousand.text.phrases import N_, Problem
from thousand.ui.kit.component import Event
from thousand.ui.loading.first_screen import FirstScreen, can_be_drawn_ahead, first_screens
from thousand.ui.loading.page import loading_html
from thousand.ui.page.hosting import Hosting
from thousand.ui.page.visitors import identify_visitor

_TEXTS = {
    "title": N_("Thousand"),
    "failed": N_("The app could not start. The details are in the server's terminal."),
}
PLACEHOLDERS = {name: f"@@tk-{name}@@" for name in (*_TEXTS, "language", "body")}
"""What stands for the visitor's part of the page, since it is rendered before anyone has come."""


def page_for_visitor(html: str, query: str, language: str, token: str) -> str:
    """The loading page with its placeholders replaced."""
    with words.using_language(language):
        texts = {name: words.translate(text) for name, text in _TEXTS.items()}
    for name, text in {**texts, "language": language}.items():
        html = html.replace(PLACEHOLDERS[name], escape(text))
    body = loading_html(language, _screens(query, language, token), styled=True)
    return html.replace(PLACEHOLDERS["body"], body)


def _screens(query: str, language: str, token: str) -> list[FirstScreen]:
    """The visitor's first screens, where the server can draw them without keeping others waiting.

    A class may call a member elsewhere, and lessons under rules with no course need the coach.
    """
    if not can_be_drawn_ahead(query):
        return []
    try:
        visitor = identify_visitor(None, Event.model_validate({"do": "hello", "learner": token}))
        is_member, rules = visitor.class_session.snapshot, visitor.learning.rule_set().rules
        visitor.class_session.database.close()
    except Problem:
        return []
    if is_member or not has_whole_course(rules):
        return []
    return first_screens(query, language, None, Hosting(), token)
