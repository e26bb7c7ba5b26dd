"""Choosing a learner's class page: the form for joining, or whatever the class is doing."""

from __future__ import annotations

from collections.abc import Mapping

from thousand.classroom.class_session import digits_of
from thousand.ui.classroom.deals_page import DealsPage
from thousand.ui.classroom.follow_page import FollowingPage
from thousand.ui.classroom.home_page import ClassHome
from thousand.ui.classroom.join_page import JoinPage
from thousand.ui.classroom.question_page import QuestionPage
from thousand.ui.classroom.table_page import ClassTablePage
from thousand.ui.page.base import Page, PageMaker, Visitor


def _page(visitor: Visitor, query: Mapping[str, str]) -> Page:
    snapshot = visitor.class_session.snapshot
    if snapshot is None or digits_of(query.get("code", snapshot.code)) != snapshot.code:
        return JoinPage(visitor, query)
    query = {name: value for name, value in query.items() if name != "code"}
    followed = snapshot.item if snapshot.focus.follow and "home" not in query else None
    if snapshot.focus.question is not None and "home" not in query:
        return QuestionPage(visitor, query)
    if snapshot.focus.tables and "home" not in query:
        return ClassTablePage(visitor, query)
    if followed and followed.kind == "lesson" and followed.lesson in visitor.course.openings:
        return FollowingPage(visitor, query)
    if followed and followed.kind == "deals":
        is_there = query.get("deals") == followed.id
        return DealsPage(visitor, query if is_there else {"page": "class", "deals": followed.id})
    return DealsPage(visitor, query) if "deals" in query else ClassHome(visitor, query)


def page_for(query: Mapping[str, str]) -> PageMaker:
    return _page
