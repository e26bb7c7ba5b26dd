"""A learner's class page: the way in, or whatever the room is doing."""

from __future__ import annotations

from collections.abc import Mapping

from thousand.classroom.entrance import digits_of
from thousand.ui.classroom.deals import DealsPage
from thousand.ui.classroom.following import FollowingPage
from thousand.ui.classroom.home import ClassHome
from thousand.ui.classroom.joining import JoinPage
from thousand.ui.classroom.question import QuestionPage
from thousand.ui.pages.page import Page, PageMaker, Visitor


def _page(visitor: Visitor, query: Mapping[str, str]) -> Page:
    room = visitor.entrance.room
    if room is None or digits_of(query.get("code", room.code)) != room.code:
        return JoinPage(visitor, query)
    query = {name: value for name, value in query.items() if name != "code"}
    followed = room.item if room.focus.follow and "home" not in query else None
    if room.focus.question is not None and "home" not in query:
        return QuestionPage(visitor, query)
    if followed and followed.kind == "lesson" and followed.lesson in visitor.course.openings:
        return FollowingPage(visitor, query)
    if followed and followed.kind == "deals":
        is_there = query.get("deals") == followed.id
        return DealsPage(visitor, query if is_there else {"page": "class", "deals": followed.id})
    return DealsPage(visitor, query) if "deals" in query else ClassHome(visitor, query)


def page_for(query: Mapping[str, str]) -> PageMaker:
    return _page
