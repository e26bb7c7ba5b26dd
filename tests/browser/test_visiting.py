"""A Polish player gets ready to visit Ukrainian relatives, in Polish, on a phone."""

import pytest
from pypdf import PdfReader

from thousand.scorekeeping.csv_file import read_sheet
from thousand.text import words

pytestmark = pytest.mark.slow


MESSAGE = "[data-role=message]"


def polish(text, **values):
    with words.using_language("pl"):
        said = words._(text, **values)
    assert said != text.format(**values)
    return said


def look(tab):
    tab.check_fit()
    tab.check_accessibility()


def back_to_the_visit(tab):
    while not tab.has("[data-role=path]"):
        tab.page.go_back()
        tab.settle()


def choose_the_two(tab):
    tab.go("compare")
    tab.press("a[href*='view=visit']")
    for side, name in enumerate(("polish-kurnik", "ukrainian-lviv")):
        tab.press(f"[data-picker='rules-{side}'] summary")
        wanted = f"rules={name}," if side == 0 else f",{name}"
        tab.press(f"[data-picker='rules-{side}'] a[href*='{wanted}']")


def correct(tab, side, answer, name):
    """They are sure of one thing only."""
    tab.press(f"[data-role=correct-{side}]")
    while not tab.has("[data-role=answers]"):
        known = f"[data-answer='{answer}']"
        tab.press(known if tab.has(known) else "[data-answer=not-sure]")
    tab.page.fill("form input", name)
    tab.key("Enter")
    tab.press("[data-role=continue]")
    assert name in tab.text(f"[data-picker='rules-{side}'] summary")


def test_the_whole_path(server, new_tab):
    tab = new_tab(server.url, locale="pl-PL")
    tab.settle()
    choose_the_two(tab)
    assert tab.text("h1") == polish("I know these rules, they play those")
    correct(tab, 0, "lock-900", "U nas")
    correct(tab, 1, "barrel-880", "U wujka")
    look(tab)

    tab.press("[data-role=table]")
    rows = tab.values("[data-role=differences] [data-setting]", "data-setting")
    assert rows.index("tricks.beat") < rows.index("game.dump_truck")
    assert "auction.minimum" not in rows and "barrel.tries" not in rows
    assert "900" in tab.text("[data-setting='game.lock']")
    assert "880" in tab.text("[data-setting='barrel.at']")
    tab.press("[data-setting='tricks.beat'] a[href*='view=show']")
    tab.press("[data-action='play 9S']")
    assert tab.values("[data-allowed]", "data-allowed") == ["false", "true"]
    look(tab)

    back_to_the_visit(tab)
    tab.press("[data-role=drill]")
    tab.page.wait_for_selector("[data-role=exercise]")
    for _hint in range(4):
        tab.press("[data-do=hint]")
    assert polish("Hint {number} of {count}:", number=4, count=4) in tab.text(MESSAGE)
    look(tab)

    back_to_the_visit(tab)
    tab.press("[data-role=agreement]")
    tab.press("[data-value='second uk']")
    with tab.page.expect_download() as download:
        tab.press("[data-do=print]")
    (page,) = PdfReader(download.value.path()).pages
    assert all(word in page.extract_text() for word in ("U wujka", "Beczka", "Бочка", "ę"))

    back_to_the_visit(tab)
    tab.press("[data-role=scorekeeper]")
    tab.page.locator("[data-tell='name 0']").tap()
    tab.page.keyboard.type("Łucja\nТарас\nEwa")
    tab.press("[data-do=begin]")
    tab.press("[data-do=add]")
    tab.press("[data-do=declarer][data-value='1']")
    tab.page.locator("[data-tell=contract]").tap()
    tab.page.keyboard.type("110\n33\n67")
    tab.settle()
    tab.press("[data-value='1 marriages H']")
    tab.press("[data-do=save]")
    tab.press("[data-role=line] summary")
    rounding = polish("Card points are rounded to the nearest {number}.", number=5)
    assert rounding in tab.text("[data-role=rule]")
    look(tab)
    with tab.page.expect_download() as download:
        tab.press("[data-do=export]")
    tally = read_sheet(download.value.path().read_bytes())
    assert (tally.sheet.players, tally.totals) == (("Łucja", "Тарас", "Ewa"), (35, 110, 20))
    assert tab.errors == tab.outside == []
