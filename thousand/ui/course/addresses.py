"""The links of the course's pages, which keep to the rules that the present address names."""

from __future__ import annotations

from collections.abc import Mapping
from urllib.parse import urlencode

from thousand.teaching.course_rules import has_whole_course, nearest_course
from thousand.variants.rule_set import RuleSet


def course_address(query: Mapping[str, str], **parameters: object) -> str:
    """The address of a page of the course, under the rules in `query` if it names any."""
    rules = {"rules": query["rules"]} if "rules" in query else {}
    return "?" + urlencode({"page": "course", **parameters, **rules}, safe="~")


def differences_address(rule_set: RuleSet) -> str:
    """The address of the lesson on how some rules differ from the nearest course's, if they do."""
    if has_whole_course(rule_set.rules):
        return ""
    pair = f"{nearest_course(rule_set.rules)},{rule_set.key}"
    query = {"page": "compare", "rules": pair, "view": "lesson", "course": 1}
    return "?" + urlencode(query, safe=",~")
