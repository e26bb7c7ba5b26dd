"""The first coached game as a learner plays it, on a phone."""

import pytest

from tests.browser.tab import HAND, RESULT

pytestmark = pytest.mark.slow

LOWEST = "selector => document.querySelector(selector).getBoundingClientRect().bottom"


def test_following_the_marked_moves_reaches_the_goal(new_tab, server):
    tab = new_tab(f"{server.url}?page=course&rules=polish-kurnik")
    tab.settle()
    tab.press("[data-role=coached-games] a")
    tab.check_fit()
    tab.press("[data-do=start]")
    tab.await_turn()
    before = tab.position()
    tab.page.reload()
    tab.await_turn()
    assert tab.position() == before
    while not tab.has(RESULT):
        assert tab.page.evaluate(LOWEST, HAND) <= tab.page.viewport_size["height"]
        tab.press("button.tk-hint" if tab.has("[data-role=hint]") else f"{HAND}[data-action]")
        tab.await_turn()
    tab.press("[data-action=continue]")
    assert tab.text("h1") == "You reached the goal"
    tab.check_fit()
    tab.check_accessibility()
    tab.press("[data-role=onward]")
    assert tab.text("h1") == "Stopping a contract"
    assert tab.errors == tab.outside == []
