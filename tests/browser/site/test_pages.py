"""The pages that tests drive on a server are driven in just the same way on the static site."""

import pytest

from tests.browser import (
    test_agreement_file,
    test_coach,
    test_company,
    test_own_rules,
    test_scorekeeper,
)
from tests.browser.tab import Tab
from tests.support.released import FILES
from tests.support.sites import in_python
from tests.support.workbooks import xlsx
from thousand.rules.templates import built_ins
from thousand.text import words

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def phone(browser, site):
    tab = Tab(browser)
    tab.page.goto(site.url)
    yield tab
    tab.close()


@pytest.fixture
def phone_at(phone):
    def visited(query):
        phone.visit(query)
        return phone

    return visited


def test_the_coach(phone_at):
    test_coach.test_the_plan_and_show_me_by_touch_and_by_keyboard(phone_at)


def test_the_scorekeeper(phone_at):
    test_scorekeeper.test_keeping_score_on_a_phone(phone_at)
    tab = phone_at("page=scorekeeper")
    tab.page.set_input_files("input[type=file]", FILES / "sheet.csv")
    tab.page.wait_for_selector("text=Enter deal 6")
    tab = phone_at("page=scorekeeper")
    book = {"name": "game.xlsx", "mimeType": "", "buffer": xlsx(game="A,B,C\n120,30,20")}
    tab.page.set_input_files("input[type=file]", book)
    tab.page.wait_for_selector("text=Enter deal 2")


def test_pictures_are_encoded_by_the_browser(phone):
    test_company.own_deck_and_face(phone)


def test_the_comparison_and_its_pdf(phone_at, tmp_path):
    test_agreement_file.test_the_lesson_and_then_the_agreement(phone_at, tmp_path)


def test_a_teachers_plot_photograph_and_table(phone_at):
    tab = phone_at("page=course&lesson=club")
    assert len(tab.values("[data-role=output] img", "src")) == 2
    tab.insist("[data-role=table] [data-action='play AH']")
    tab.await_turn()
    assert not tab.has("[data-action='play AH']")


def test_the_rules_editor(site, phone_at):
    test_own_rules.test_answer_edit_share_and_play(site, phone_at)


@pytest.mark.parametrize(
    ("query", "shown"),
    [
        ("page=course&lesson=my-lesson", ".tk-exercise"),
        ("page=course&drill=endings&rules=polish-kurnik", ".tk-exercise"),
        ("page=course&check=1", ".tk-exercise"),
        ("page=course&game=finish", "[data-do=start]"),
        ("page=glossary&q=prikpu", "[data-value=talon]"),
        ((FILES / "position.link").read_text("utf-8").strip().partition("?")[2], "[data-card]"),
        ("page=games", "[data-game]"),
        ("page=settings", "h1"),
    ],
    ids=lambda value: value[:30],
)
def test_a_page_opens(phone_at, query, shown):
    tab = phone_at(query)
    assert tab.has(shown) and not tab.has("[data-role=error]"), tab.text("main")


@pytest.mark.parametrize("page", ["class", "teach", "table"])
def test_what_needs_a_server_says_so(phone_at, page):
    assert "need a server" in phone_at(f"page={page}").text("main")
    assert not phone_at("").has(f"a[href*='page={page}']")


def test_every_module_imports(phone):
    code = """
import importlib, json, pathlib, thousand.site
packs = json.loads(pathlib.Path(thousand.site.__file__).with_name("packs.json").read_bytes())
failed = []
for name in packs:
    is_compiled = name.startswith(("thousand.solver.kernel", "thousand.solver.playout"))
    if name.startswith("thousand.") and not is_compiled:
        try:
            importlib.import_module(name)
        except ImportError:
            failed.append(name)
" ".join(failed)"""
    phone.settle()
    assert in_python(phone, code).split() == []


def test_the_course_in_every_language_and_under_other_rules(phone_at):
    others = [name for name in built_ins() if "four" in name or name == "ukrainian-lviv"]
    for language, rules in zip(reversed(words.languages()), others, strict=True):
        tab = phone_at(f"page=course&lesson=05-tricks&rules={rules}")
        tab.press("header [data-do=languages]")
        tab.press(f"dialog [data-value={language}]")
        assert tab.has(f"[lang={language}] .tk-exercise") and not tab.has("[data-role=error]")
    assert tab.errors == tab.outside == []
