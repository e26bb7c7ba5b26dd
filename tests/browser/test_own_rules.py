"""From the questions to a game by one's own rules, on a phone."""

import pytest

pytestmark = pytest.mark.slow


LOCK = "[data-setting='game.lock']"


def test_answer_edit_share_and_play(server, phone_at):
    tab = phone_at("page=rules")
    for control in ("[data-role=ask]", "[data-answer=three]", "[data-answer=none]"):
        tab.press(control)
    tab.press("[data-answer='10']")
    tab.press("[data-role=finish]")
    tab.page.fill("form input", "U babci")
    tab.key("Enter")
    tab.press("[data-role=open]")
    tab.press("[data-group=game]")

    if not tab.has(f"{LOCK} input"):
        tab.press(f"{LOCK} [role=switch]")
    tab.page.fill(f"{LOCK} input", "1200")
    tab.key("Tab")
    assert "“Lock” clashes with “Target”" in tab.text("[data-role=objection]")
    tab.check_fit()
    tab.check_accessibility()
    tab.page.fill(f"{LOCK} input", "700")
    tab.key("Enter")
    tab.press(f"{LOCK} [data-value=up]")
    assert tab.page.input_value(f"{LOCK} input") == "705"

    tab.press("[data-role=back]")
    assert "705" in tab.text("[data-role=differences]")
    tab.press("[data-value=share]")
    assert tab.page.input_value("dialog input").startswith(f"{server.url}?page=rules&rules=~")
    tab.press("dialog [data-value=close]")
    tab.press("[data-role=uses] a[href*=practice]")
    tab.press(".tk-main")
    tab.await_turn()
    tab.press("[data-do=sheet]")
    assert "U babci" in tab.text(".tk-rules-line")
    assert tab.errors == tab.outside == []
