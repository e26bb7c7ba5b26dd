"""A teacher who knows Jupyter: from JupyterLab to their own lesson in the app."""

import pytest

from tests.support.servers import Server, app_server, free_port
from tests.support.teachers_notebook import POSITION, write_club_lesson, write_notebook

pytestmark = pytest.mark.slow

CARD = "[data-role=table] [data-action='play AH']"
SLIDER = """\
from ipywidgets import interact
from thousand import Game, coach, use_language
from thousand.lesson import use_rules

use_language("pl")
use_rules("polish-kurnik")

@interact(seed=(1, 9))
def advice_for(seed=1):
    game = Game.new(Position().game.rules, seed)
    print(seed, game.rules)
    return coach.advise(game.view(game.turn))"""
LOADED = "pictures => pictures.map(each => each.naturalWidth > 500)"


def open_notebook(tab, server, name):
    tab.page.goto(f"{server.url.partition('/lab')[0]}/lab/tree/{name}?reset")
    # A cell that is run before the kernel has connected is silently dropped.
    tab.page.wait_for_selector(f".jp-mod-current:has-text('{name}')")
    tab.page.wait_for_selector("text=Python | Idle")


def run_cells(tab, *numbers):
    for number in numbers:
        tab.page.locator(".jp-CodeCell:visible .cm-content").nth(number).click()
        tab.page.keyboard.press("Control+Enter")


def test_exploring_in_jupyterlab(new_tab, tmp_path):
    tables = (f"first = Table({POSITION})\nfirst", f"Table({POSITION}, coach=False)")
    write_notebook(tmp_path / "mine" / "own.ipynb", *tables, "first.game.deal.moves[6]", SLIDER)
    options = ["--rules", "polish-kurnik", "--no-browser", "--port", str(free_port())]
    with Server(tmp_path, "thousand", "lab", "mine", *options) as server:
        tab = new_tab(server.url, width=1280)
        page = tab.page
        page.set_viewport_size({"width": 1280, "height": 2400})
        page.wait_for_selector("a:text('What does the talon bring?')")

        open_notebook(tab, server, "01-the-cards.ipynb")
        run_cells(tab, 0, 1)
        page.locator("[data-action='play AH']").first.click()
        page.wait_for_selector("[data-solved] >> text=winning a trick")

        open_notebook(tab, server, "own.ipynb")
        run_cells(tab, 0, 1, 2)
        page.locator(CARD).nth(1).wait_for()
        page.locator(CARD).first.focus()
        page.keyboard.press("Enter")
        page.wait_for_function(f'document.querySelectorAll("{CARD}").length === 1')

        # Lab's own shortcuts still work from inside a table: this one moves to the next cell.
        page.locator(CARD).focus()
        page.keyboard.press("Shift+Enter")
        page.wait_for_selector(".jp-Cell.jp-mod-active:has-text('first.game')")
        run_cells(tab, 3, 4)
        page.wait_for_selector(".jp-OutputArea >> text=<Action play AH>")

        picture = page.locator(".widget-output img")
        before = picture.get_attribute("src")
        page.locator(".noUi-handle").press("ArrowRight")
        page.wait_for_function(
            "old => ![undefined, old].includes(document.querySelector('.widget-output img')?.src)",
            arg=before,
        )
        assert "2 <Rules 'polish-kurnik'>" in tab.text(".widget-output")
        assert "Twoje%20karty" in picture.get_attribute("src")

        scheme = "getComputedStyle(document.querySelector('.tk-cell-table')).colorScheme"
        assert page.evaluate(scheme) == "light"
        for item in ("Settings", "Theme", "JupyterLab Dark"):
            page.locator(
                f":is(.lm-MenuBar-itemLabel, .lm-Menu-itemLabel):text-is('{item}')"
            ).click()
        page.wait_for_function(f"{scheme} === 'dark'")


def test_the_teachers_plot_photograph_and_table_are_in_the_app(new_tab, tmp_path):
    folder = write_club_lesson(tmp_path / "mine").parent
    with app_server(tmp_path, env={"THOUSAND_LESSONS": str(folder)}) as server:
        tab = new_tab(server.url + "?page=course&lesson=club")
        tab.settle()
        assert (
            tab.page.locator("[data-screen] [data-role=output] img").evaluate_all(LOADED)
            == [True] * 2
        )
        assert "contract" in tab.text("[data-role=output] table")
        tab.check_fit()
        tab.check_accessibility()
        tab.insist(CARD)
        tab.await_turn()
        assert not tab.has(CARD) and tab.errors == tab.outside == []
