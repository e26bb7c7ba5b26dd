"""Each screen of the gallery fits a phone, a tablet and a laptop, and can be read in both themes.

With `THOUSAND_SCREENSHOTS` set to a folder, a picture of each is saved there.
"""

import os
import re
from pathlib import Path

import pytest

from tests.browser.easel import Easel
from tests.browser.tab import HAND
from tests.support import gallery
from tests.support.drilling import take_lesson
from tests.support.game_tables import open_to_a_blunder, resumed
from thousand.ui.kit import assets

pytestmark = pytest.mark.slow


THEMES = ("light", "dark")
WIDTHS = (360, 768, 1280)
AXE = {360: ["dark", "color-contrast"], 1280: ["light"]}
"""Only colours differ between the themes, so the other rules are checked in one of them."""
SCREENSHOTS = os.environ.get("THOUSAND_SCREENSHOTS")


@pytest.fixture(scope="module")
def easel(browser):
    easel = Easel(browser, assets.stylesheet())
    yield easel
    easel.page.close()


def faults_of(easel, name):
    for width in WIDTHS:
        easel.resize(width)
        if easel.scrolls_sideways():
            yield f"{name} scrolls sideways at {width} px"
        for theme in THEMES if SCREENSHOTS else ():
            easel.use_theme(theme)
            path = Path(SCREENSHOTS, f"{name}-{width}-{theme}.png")
            easel.page.screenshot(path=path, full_page=True)
        if width in AXE:
            theme, *rules = AXE[width]
            easel.use_theme(theme)
            yield from (f"{name}, {theme}: {each}" for each in easel.serious_findings(*rules))


@pytest.mark.parametrize("entry", [*gallery.ADDRESSES, *gallery.TOURS])
def test_it_fits_and_can_be_read(easel, tmp_path, entry):
    faults = []
    for name, screen in gallery.screens(entry, tmp_path):
        assert screen.has("[data-role=error]") == (name == "error"), screen.text()
        easel.show(screen.html)
        faults += faults_of(easel, name)
    assert not faults, "\n".join(faults)


IN_SIGHT = """selector => [...document.querySelectorAll(selector)]
  .map(each => each.getBoundingClientRect().bottom <= innerHeight)"""


@pytest.mark.parametrize(("width", "height"), [(360, 740), (667, 375), (844, 390)])
def test_the_hand_is_in_sight_with_the_phone_upright_or_on_its_side(easel, tmp_path, width, height):
    easel.page.set_viewport_size({"width": width, "height": height})
    tables = [resumed(tmp_path, open_to_a_blunder(phase)[0])[1] for phase in ("auction", "play")]
    for screen in (*tables, take_lesson(tmp_path, "04-marriages", 10)):
        easel.show(screen.html)
        assert set(easel.page.evaluate(IN_SIGHT, HAND)) == {True}
        assert not easel.scrolls_sideways()


@pytest.mark.parametrize("entry", ["help", "menu", "settings-dialog"])
def test_a_sheet_is_dark_in_the_dark_theme(easel, tmp_path, entry):
    ((_name, screen),) = gallery.screens(entry, tmp_path)
    easel.show(screen.html)
    for theme in THEMES:
        easel.use_theme(theme)
        colour = easel.page.evaluate(
            "getComputedStyle(document.querySelector('dialog')).backgroundColor"
        )
        assert (int(re.findall(r"\d+", colour)[1]) < 100) == (theme == "dark")
