"""A double tap acts once, though something else has moved under the finger."""

import pytest

from tests.browser.tab import HAND, Tab

pytestmark = pytest.mark.slow


def double_tap(tab, selector, gap_ms):
    box = tab.page.locator(selector).first.bounding_box()
    point = box["x"] + 20, box["y"] + 20
    # The page's timers stand still meanwhile, so a busy machine cannot stretch the gap.
    tab.page.clock.pause_at(tab.page.evaluate("Date.now()") / 1000 + 1)
    for _tap in range(2):
        tab.page.touchscreen.tap(*point)
        tab.page.wait_for_timeout(gap_ms)
        tab.page.clock.run_for(gap_ms)
    tab.page.clock.resume()
    tab.settle()


@pytest.fixture(scope="module")
def tab(browser, server):
    tab = Tab(browser)
    tab.page.clock.install()
    tab.page.goto(server.url)
    yield tab
    tab.close()


def test_one_gift_is_given(tab):
    tab.visit("page=practice&rules=russian-common&seed=2")
    tab.await_turn()
    while bids := tab.values("[data-action^=bid]", "data-action"):
        tab.insist(f"[data-action='{bids[-1]}']")
        tab.await_turn()
    for gap_ms in (120, 350):
        double_tap(tab, f"{HAND}[data-card=QC]", gap_ms)
        assert len(tab.values(HAND, "data-card")) == 9
        tab.press("[data-do=undo]")


def test_one_card_is_put_in_order(tab):
    tab.visit("page=course&lesson=01-the-cards")
    go_on = "[data-action=continue]"
    for control in (HAND, go_on, "button[data-value='9C']", "button[data-value=QC]", go_on):
        tab.press(control)
    double_tap(tab, "button[data-value=AC]", 250)
    assert tab.values("[data-do=answer]", "data-value") == ["QC", "JC", "KC"]
    assert not tab.has(".tk-wrong")


COUNT_ANSWERS = """() => {
  const send = WebSocket.prototype.send;
  window.answers = 0;
  WebSocket.prototype.send = function (data) {
    const text = typeof data === "string" ? data : new TextDecoder().decode(data);
    answers += /"do":"(answer|act)"/.test(text);
    return send.call(this, data);
  };
}"""


def test_the_final_check_takes_one_answer(tab):
    tab.visit("page=course&check=1")
    tab.page.evaluate(COUNT_ANSWERS)
    # The first question is drawn at random, and its cards are either picked or played.
    double_tap(tab, "button.tk-card", 250)
    assert tab.page.evaluate("answers") == 1
