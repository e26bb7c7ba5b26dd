import pytest

from tests.browser.tab import PLAYABLE, RESULT
from thousand.rules.layouts import LAYOUTS
from thousand.rules.model import built_in
from thousand.rules.templates import built_ins

pytestmark = pytest.mark.slow


A_TEMPLATE_FOR = {built_in(name).table.layout: name for name in reversed(built_ins())}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_deal_as_declarer_on_a_phone(phone_at, layout):
    tab = phone_at(f"page=practice&seed=3&rules={A_TEMPLATE_FOR[layout]}")
    tab.await_turn()
    assert tab.page.locator(".tk-plate").count() == LAYOUTS[layout].seats
    while bids := tab.values("[data-action^=bid]", "data-action"):
        tab.insist(f"[data-action='{bids[-1]}']")
        tab.await_turn()
    verbs = []
    while not tab.has(RESULT):
        tab.check_fit()
        action = next(a for a in tab.values(PLAYABLE, "data-action") if a != "write-off")
        verbs.append(action.split()[0])
        tab.insist(f"[data-action='{action}']")
        tab.await_turn()
    tricks = {"two-stock": 12, "two-talons": 10, "four-no-talon": 6}.get(layout, 8)
    assert verbs.count("play") + verbs.count("marry") == tricks
    assert verbs.count("give") == LAYOUTS[layout].gifts
    assert verbs.count("discard") == LAYOUTS[layout].discards
    assert "Contract of" in tab.text(RESULT)
    tab.check_fit()
    assert (tab.outside, tab.errors) == ([], [])
