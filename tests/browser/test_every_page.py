"""Each screen of the gallery fits a phone, a tablet and a laptop, and can be read in both themes.

With `THOUSAND_SCREENSHOTS` set to a folder, a picture of each is saved there.
"""

import os
from pathlib import Path

import pytest

from tests.browser.easel import Easel
from tests.support import gallery
from thousand.ui.widget import TableWidget

THEMES = ("light", "dark")
WIDTHS = (360, 768, 1280)
AXE = {360: ["dark", "color-contrast"], 1280: ["light"]}
"""Only colours differ between the themes, so the other rules are checked in one of them."""
SCREENSHOTS = os.environ.get("THOUSAND_SCREENSHOTS")


@pytest.fixture(scope="module")
def easel(browser):
    easel = Easel(browser, str(TableWidget._css))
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
        easel.show(screen.widget)
        faults += faults_of(easel, name)
    assert not faults, "\n".join(faults)
