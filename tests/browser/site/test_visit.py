"""A newcomer with only a link: the first screen, a lesson, a deal, no network, and an update."""

import json
import re
import shutil
from random import Random

import pytest
from bs4 import BeautifulSoup

from tests.browser.tab import RESULT, Tab
from tests.solver.positions import covered_rules, ending
from tests.support.sites import SUBFOLDER, await_offline_copy, file_server, in_python
from thousand import Rules
from thousand.site.preparing import timed_advice
from thousand.solver import open_hand_points
from thousand.teaching.count_points import Count
from thousand.teaching.course import shipped_course

pytestmark = pytest.mark.slow

MESSAGE = "[data-role=message]"
DEAL = "?page=practice&seed=11"


def take_lesson_one(tab):
    for step in shipped_course().lesson("01-the-cards").steps:
        for answer in step.task.solution():
            if isinstance(step.task, Count):
                tab.page.fill("input", answer)
                tab.press("text=Check")
            else:
                tab.press(f"button[data-fly='{answer}']")
        assert tab.text(MESSAGE).startswith("Right!")
        tab.press("[data-action=continue]")


def test_a_lesson_and_a_deal_with_hints_and_the_same_card_with_the_server_stopped(
    new_tab, site_root, tmp_path
):
    with file_server(tmp_path, site_root) as server:
        tab = new_tab(server.url)
        tab.settle()
        assert "thousand workshop" in tab.text("[data-role=needs-server]")
        tab.check_accessibility()
        tab.press("text=Start learning")
        take_lesson_one(tab)
        assert tab.has("[data-role=lesson-done]")
        tab.visit(DEAL.removeprefix("?"))
        tab.await_turn()
        for action in ("='bid 120'", "^=give", "^=give", "='contract 120'"):
            tab.insist(f"[data-action{action}]")
            tab.await_turn()
        for _trick in range(3):
            tab.follow_hint()
        before = tab.position()
        await_offline_copy(tab)
    tab.page.reload()
    tab.await_turn()
    assert tab.position() == before
    while not tab.has(RESULT):
        tab.follow_hint()
    assert "Contract of 120" in tab.text(RESULT)
    tab.press("[data-do=review]")
    assert tab.values("[data-grade]", "data-grade")
    tab.page.goto(f"{server.url}term-talon.pl.html")
    tab.settle()
    assert "Musik" in tab.page.title()
    tab.visit("page=course&lang=en")
    assert tab.has("[aria-label=Finished]")
    assert tab.errors == tab.outside == []


def test_the_first_screen_can_be_read_and_tapped_before_python_has_come(browser, site):
    tab, held = Tab(browser, locale="ru-RU"), []
    tab.context.route("**/start.*.bin", lambda route: held.append(route))
    tab.page.goto(site.url)
    tab.page.tap("#tk-first [data-role=continue]")
    tab.page.tap("#tk-first [data-action='play AH']")
    assert tab.has("#tk-first [data-pressed]") and not tab.has(MESSAGE + " strong")
    tab.page.wait_for_function("document.querySelector('progress').value > 0.3")
    assert tab.page.evaluate("document.querySelector('progress').value") < 0.9
    held[0].continue_()
    tab.page.wait_for_selector("[data-screen] [data-action=continue]")
    assert tab.page.evaluate("document.documentElement.lang") == "ru"
    assert tab.errors == tab.outside == []
    tab.close()


def test_lessons_and_words_have_pages_of_their_own(site_root):
    def page(name):
        return BeautifulSoup((site_root / SUBFOLDER / name).read_text("utf-8"), "html.parser")

    linked = [link["href"] for link in page("index.html").select("body > nav a")]
    assert "lesson-my-lesson.en.html" in linked and "term-barrel.uk.html" in linked
    assert all((site_root / SUBFOLDER / name).is_file() for name in linked)
    scoring, talon = page("lesson-06-scoring.pl.html"), page("term-talon.en.html")
    assert (
        "blokada" in scoring.title.string and "800" in scoring.select_one("noscript article").text
    )
    assert talon.title.string.startswith("Talon")
    assert "cards" in talon.select_one("meta[property='og:description']")["content"]


def test_it_can_be_installed(new_tab, site):
    tab = new_tab(site.url)
    protocol = tab.context.new_cdp_session(tab.page)
    manifest = protocol.send("Page.getAppManifest")
    assert manifest["errors"] == [] and manifest["manifest"]["startUrl"] == site.url
    errors = protocol.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {each["errorId"] for each in errors} <= {"in-incognito"}


def publish_another_version(folder):
    """Its script has another name, and the old one is gone from the host."""
    (old,) = folder.glob("assets/app.*.js")
    old.rename(old.with_name("app.next.js"))
    for path in (*folder.glob("*.html"), folder / "service-worker.js"):
        text = path.read_text("utf-8").replace(old.name, "app.next.js")
        path.write_text(re.sub(r'"version":"\w+"', '"version":"next"', text), "utf-8")


def test_an_update_waits_until_no_deal_is_open(new_tab, site_root, tmp_path):
    def is_new(page):
        return page.evaluate("[...document.scripts].some(({src}) => src.includes('app.next'))")

    root = shutil.copytree(site_root, tmp_path / "root")
    with file_server(tmp_path, root) as server:
        tab = new_tab(server.url + DEAL)
        tab.await_turn()
        await_offline_copy(tab)
        publish_another_version(root / SUBFOLDER)
        tab.page.evaluate("navigator.serviceWorker.ready.then(r => (window.kept = r).update())")
        tab.page.wait_for_function("kept.waiting", polling=50)
        second = tab.context.new_page()
        second.goto(server.url)
        second.wait_for_selector("[data-screen]")
        assert not is_new(second)
        second.close()
        tab.follow_hint()
        before = tab.position()
        assert tab.page.evaluate("Boolean(kept.waiting)")
    tab.page.reload()
    tab.page.wait_for_selector("script[src*='app.next']", state="attached")
    tab.await_turn()
    assert tab.position() == before
    assert tab.page.evaluate("caches.keys()") == [f"thousand /{SUBFOLDER}/ next"]


SOLVE = """
import json, sys
from thousand import Game
from thousand.site.preparing import timed_advice
from thousand.solver import open_hand_points
points = [open_hand_points(Game.from_record(each)) for each in json.loads({records!r})]
assert "thousand.solver.wasm" in sys.modules and "numba" not in sys.modules
json.dumps([points, timed_advice([5, 6])])"""


def test_the_solver_and_the_coach_agree_with_the_native_ones(new_tab, site):
    tab, rng = new_tab(site.url), Random(1)
    rules = [Rules.load("russian"), *(covered_rules(rng) for _each in range(39))]
    games = [ending(rules[n % 40], rng, rng.randrange(12, 22)) for n in range(1000)]
    tab.settle()
    records = json.dumps([game.to_record() for game in games])
    points, advice = json.loads(in_python(tab, SOLVE.format(records=records)))
    assert points == [*map(open_hand_points, games)]
    native = timed_advice([5, 6])
    assert [each[0] for each in advice] == [each[0] for each in native]
    assert [each[1] for each in advice] == pytest.approx([each[1] for each in native], abs=0.01)
