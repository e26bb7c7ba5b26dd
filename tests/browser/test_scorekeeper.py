"""A deal is entered on a phone, shows its rule and goes out as a file."""

import pytest
from playwright.sync_api import expect

from thousand.scorekeeping.csv_file import read_sheet

pytestmark = pytest.mark.slow


PASTE = """(field, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text", text);
  field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""


def test_keeping_score_on_a_phone(phone_at):
    tab = phone_at("page=scorekeeper&rules=ukrainian-lviv")
    tab.page.locator("[data-tell='name 0']").tap()
    tab.page.locator("[data-tell='name 0']").evaluate(PASTE, "Ola\r\nJan\r\nIwo\r\n")
    expect(tab.page.locator("[data-tell='name 0']")).to_have_value("Ola")
    expect(tab.page.locator("[data-tell='name 2']")).to_have_value("Iwo")
    tab.page.locator("[data-tell='name 2']").fill("")
    tab.page.locator("[data-tell='name 1']").fill("")
    tab.page.keyboard.type("Jan\nEwa")
    tab.press("[data-do=begin]")
    tab.press("[data-do=add]")
    tab.press("[data-do=declarer][data-value='1']")
    tab.page.locator("[data-tell=contract]").tap()
    tab.page.keyboard.type("112\n33\n67")
    tab.settle()
    assert "112 is not a multiple of 5" in tab.text("[data-role=query]")
    tab.press("[data-do=step][data-value=up]")
    assert tab.page.input_value("[data-tell=contract]") == "115"
    tab.press("[data-value='1 marriages H']")
    tab.check_fit()
    tab.check_accessibility()
    tab.press("[data-do=save]")
    tab.press("[data-role=line] summary")
    assert "rounded to the nearest 5" in tab.text("[data-role=rule]")
    tab.check_fit()
    with tab.page.expect_download() as download:
        tab.press("[data-do=export]")
    tally = read_sheet(download.value.path().read_bytes())
    assert (tally.sheet.players, tally.totals) == (("Ola", "Jan", "Ewa"), (35, 115, 20))
    tab.press("[aria-label='Your sheets']")
    tab.page.fill("[data-role=paste]", "Оля\tЯн\tЕва\n120\t30\t20\n40\t-110\t60\n")
    tab.page.tap("[data-upload-text]")
    tab.press("[data-do=quick]")
    expect(tab.page.locator("[data-tell='0']")).to_be_focused()
    tab.page.keyboard.type("100\n40\n35")
    tab.press("[data-do=minus]")
    tab.press("[data-do=save]")
    assert "Оля 60" in " ".join(tab.text("[data-role=standing]").split())
    assert tab.errors == tab.outside == []
