"""The comparison: which of its views an address names."""

from __future__ import annotations

from collections.abc import Mapping
from pkgutil import resolve_name

from thousand.text.phrases import Problem
from thousand.ui.page.base import Page
from thousand.ui.page.link_checks import NO_SUCH_PAGE, similar_name

VIEWS = {
    "table": "differences_page:DifferencesPage",
    "show": "show_me_page:ShowMePage",
    "deal": "two_tables_page:TwoTablesPage",
    "charts": "charts_page:ChartsPage",
    "visit": "visit_overview_page:VisitOverviewPage",
    "lesson": "lesson_page:DifferencesLessonPage",
    "drill": "drill_page:DifferencesDrillPage",
    "agreement": "agreement_page:AgreementPage",
}
"""For each `view`, its module and class. A module is imported when it is first opened."""


def page_for(query: Mapping[str, str]) -> type[Page]:
    name = query.get("view", "table")
    if name not in VIEWS:
        raise Problem(NO_SUCH_PAGE(name=name[:80], near=similar_name(name, VIEWS)))
    view: type[Page] = resolve_name(f"{__package__}.{VIEWS[name]}")
    return view
