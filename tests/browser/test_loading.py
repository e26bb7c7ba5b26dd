"""The page gets to the app with no press, whatever goes wrong on the way."""

import re
from collections import Counter

import pytest

from tests.browser.tab import HAND, Tab
from tests.support.servers import app_server, eventually
from thousand.parsing.files import PACKAGE

pytestmark = pytest.mark.slow


DEAL = "?page=practice&seed=5"


@pytest.fixture
def tab(browser):
    tab = Tab(browser)
    yield tab
    tab.close()


@pytest.mark.parametrize("script", [r"/static/voila\.js", r"anywidget/static/(?!remoteEntry).*js"])
def test_a_script_that_is_cut_off_once_is_fetched_again(tab, server, script):
    cut = []
    tab.page.route(re.compile(script), lambda route: cut.append(route.abort()), times=1)
    tab.page.goto(server.url)
    tab.settle()
    assert cut and tab.has("[data-screen]")


def test_a_widget_that_takes_over_two_seconds_to_start_is_waited_for(tab, server):
    tab.page.add_init_script("""
        const Usual = Blob;
        window.Blob = function (parts, options) {
          const slow = options?.type === "text/javascript";
          const pause = "window.paused = true; await new Promise(go => setTimeout(go, 2600));";
          return new Usual(slow ? [pause, ...parts] : parts, options);
        };""")
    tab.page.goto(server.url)
    tab.settle()
    assert tab.page.evaluate("[window.paused, performance.navigation.type]") == [True, 0]


def test_the_first_screen_comes_with_the_page_and_keeps_a_tap(tab, server):
    held = []
    tab.page.route(re.compile(r"/static/voila\.js"), lambda route: held.append(route))
    tab.page.goto(server.url, wait_until="commit")
    tab.page.tap("#tk-first [data-role=continue]")
    tab.page.tap("#tk-first [data-action='play AH']")
    assert "Your tap is kept" in tab.text("#tk-status") and not tab.has("[data-action=continue]")
    held[0].continue_()
    tab.page.wait_for_selector("[data-screen] [data-action=continue]")
    tab.press("[data-action=continue]")
    step = tab.text("h2")
    tab.page.reload(wait_until="commit")
    assert tab.text("#tk-first h2") == step
    assert tab.errors == tab.outside == []


def test_a_card_lifts_before_the_server_has_answered(phone_at):
    tab = phone_at("page=course&lesson=05-tricks")
    lift = """card => {
      const top = () => card.querySelector("svg").getBoundingClientRect().top, before = top();
      card.click();
      return before - top();
    }"""
    assert tab.page.eval_on_selector("button.tk-card:not([aria-disabled=true])", lift) >= 10
    tab.settle()
    assert not tab.has("[data-pressed]")


def test_an_old_browser_is_told_so(tab, server):
    tab.page.add_init_script("CSS.supports = feature => !feature.includes('subgrid')")
    tab.page.goto(server.url)
    assert "too old" in tab.text("#tk-loading") and "Shuffling" not in tab.text("#tk-loading")


def test_no_animation_is_defined_twice():
    css = "".join(path.read_text("utf-8") for path in PACKAGE.rglob("*.css"))
    names = Counter(re.findall(r"@keyframes ([\w-]+)", css))
    assert names and max(names.values()) == 1


def test_a_phone_that_wakes_reconnects_by_itself_and_loses_no_tap(tab, tmp_path):
    def lose_the_kernel():
        page = "document.querySelector('[data-kernel-url]').dataset"
        tab.page.evaluate("dispatchEvent(new Event('pagehide'))")
        address = server.url.rstrip("/") + tab.page.evaluate(f"{page}.kernelUrl")
        eventually(lambda: tab.context.request.get(address).status == 404)

    def press_on_waking(press):
        lose_the_kernel()
        with tab.page.expect_event("load"):
            tab.page.evaluate(f"{press}; document.dispatchEvent(new Event('visibilitychange'))")

    with app_server(tmp_path) as server:
        tab.page.goto(server.url + DEAL)
        tab.await_turn()
        hand = tab.values(HAND, "data-card")
        lose_the_kernel()
        with tab.page.expect_event("load", timeout=2500):
            tab.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        tab.await_turn()
        assert tab.values(HAND, "data-card") == hand and not tab.has("[data-role=hint]")
        press_on_waking("document.querySelector('[data-do=hint]').click()")
        tab.page.wait_for_selector("[data-role=hint]")
        tab.visit("page=course&lesson=06-scoring")
        tab.page.fill("form input", "25")
        press_on_waking("document.querySelector('form').requestSubmit()")
        tab.page.wait_for_selector("text=Right!")
        assert "Traceback" not in server.output
