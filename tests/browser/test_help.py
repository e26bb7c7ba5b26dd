import pytest

pytestmark = pytest.mark.slow


def focused(tab, selector):
    return tab.page.evaluate("selector => document.activeElement.matches(selector)", selector)


def test_help_and_languages_on_a_phone_keep_the_place(server, new_tab):
    tab = new_tab(f"{server.url}?page=practice&seed=1", locale="pl-PL")
    tab.await_turn()
    assert tab.values("html", "lang") == ["pl"]
    place = tab.position()

    tab.press(".tk-question-mark")
    tab.check_accessibility()
    tab.page.locator("dialog input").press_sequentially("prikup")
    tab.page.wait_for_selector("[data-role=found] [data-value=talon]")
    tab.press("[data-role=found] [data-value=talon]")
    assert focused(tab, "[data-term=talon] h2")
    tab.check_fit()
    tab.key("Escape")
    tab.page.wait_for_selector("dialog", state="detached")
    assert focused(tab, "header .tk-question-mark")

    for code in ("en", "ru", "uk"):
        tab.check_fit()
        tab.press("[data-do=languages]")
        tab.press(f"[data-do=language][data-value={code}]")
        assert tab.values("html", "lang") == [code] and focused(tab, "[data-do=languages]")
    tab.check_fit()
    assert tab.position() == place
    assert "thousand_language=uk" in tab.page.evaluate("document.cookie")

    tab.press("[data-do=pages]")
    tab.press("dialog [href='?page=glossary']")
    assert tab.has("main [role=search]") and not tab.has("dialog")
    assert tab.errors == tab.outside == []
