import pytest

from tests.browser.tab import HAND, RESULT, WARNING

pytestmark = pytest.mark.slow


def focused(tab, attribute="data-action"):
    return tab.page.evaluate("name => document.activeElement.getAttribute(name)", attribute)


def tab_to(tab, attribute, value):
    for _press in range(60):
        if focused(tab, attribute) == value:
            return
        tab.page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {value}")


def insist(tab, key):
    tab.key(key)
    if tab.has(WARNING):
        assert focused(tab, "data-do") == "think_again"
        tab.key("End")
        assert focused(tab) == "continue"
        tab.key("Enter")


def test_a_deal_by_keyboard_alone(server, new_tab):
    tab = new_tab(f"{server.url}?page=practice&seed=11", width=1280)
    tab.await_turn()
    tab_to(tab, "data-action", "bid 100")
    tab.key("End")
    assert focused(tab) == "pass"
    tab.key("ArrowLeft")
    assert focused(tab) == "bid 120"
    insist(tab, "Enter")
    tab.await_turn()

    assert focused(tab, "data-card") == tab.values(HAND, "data-card")[0]
    assert focused(tab, "aria-label") == "ace of hearts"
    insist(tab, "Space")
    assert len(tab.values(HAND, "data-card")) == 9
    tab_to(tab, "data-do", "undo")
    tab.key("Enter")
    assert len(tab.values(HAND, "data-card")) == 10
    assert focused(tab, "data-do") == "undo"

    for sheet in ("sheet", "coach"):
        tab_to(tab, "data-do", sheet)
        tab.key("Enter")
        assert tab.has("dialog[open]")
        tab.key("Escape")
        tab.page.wait_for_selector("dialog", state="detached")
        assert focused(tab, "data-do") == sheet

    tab_to(tab, "data-card", "9H")
    presses = 0
    while not tab.has(RESULT):
        assert focused(tab) and focused(tab, "aria-disabled") is None
        insist(tab, "Enter")
        tab.await_turn()
        presses += 1
    assert presses == 2 + 1 + 8
    assert "the trick" in tab.page.locator("[role=log]").text_content()
    assert focused(tab) == "continue"
    tab.key("Enter")
    assert not tab.has(RESULT)
    assert tab.errors == []
