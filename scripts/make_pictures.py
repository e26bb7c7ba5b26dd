"""Take the README's pictures: `python -m scripts.make_pictures` writes them to docs/pictures/.

It starts the real app with an empty database and drives it in Chromium. The deal is seeded, so
the pictures change only when the app does.
"""

from __future__ import annotations

import os
import shutil
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, ViewportSize, sync_playwright

from tests.browser.conftest import QUIET
from tests.browser.tab import Tab
from tests.support.servers import app_server

FOLDER = Path(__file__).resolve().parents[1] / "docs" / "pictures"
BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome", "msedge")
SEED = 9
MOVES_BEFORE_THE_PICTURE = 5
"""With this seed, following that many hints leads to a marriage that can be announced."""
LESSON = "01-the-cards"
DESKTOP: ViewportSize = {"width": 1200, "height": 820}


def practice_table(browser: Browser, url: str) -> bytes:
    """A screenshot of a deal in play at desktop width, with the whole hint shown."""
    tab = Tab(browser, width=DESKTOP["width"], locale="en-GB")
    tab.page.set_viewport_size(DESKTOP)
    tab.page.goto(f"{url}?page=practice&seed={SEED}")
    tab.await_turn()
    for _ in range(MOVES_BEFORE_THE_PICTURE):
        tab.follow_hint()
    tab.whole_hint()
    return screenshot(tab)


def lesson_on_a_phone(browser: Browser, url: str) -> bytes:
    """A screenshot of a lesson's exercise, 360 px wide."""
    tab = Tab(browser, width=360, locale="en-GB", device_scale_factor=2)
    tab.page.goto(f"{url}?page=course&lesson={LESSON}")
    tab.settle()
    return screenshot(tab)


def screenshot(tab: Tab) -> bytes:
    """The tab's screen as a JPEG, which keeps the shaded felt small. The tab is then closed."""
    tab.page.mouse.move(0, 0)
    picture: bytes = tab.page.screenshot(type="jpeg", quality=88, animations="disabled")
    tab.close()
    return picture


def save(name: str, picture: bytes) -> None:
    path = FOLDER / name
    path.write_bytes(picture)
    print(f"{path}: {path.stat().st_size // 1000} kB")


def main() -> None:
    found = filter(None, map(shutil.which, BROWSERS))
    chromium = os.environ.get("THOUSAND_CHROMIUM") or next(found, None)
    if chromium is None:
        sys.exit("There is no Chromium on PATH, and THOUSAND_CHROMIUM is not set.")
    FOLDER.mkdir(exist_ok=True)
    os.environ.pop("THOUSAND_DATABASE_URL", None)  # The games played here are to be thrown away.
    with (
        tempfile.TemporaryDirectory() as folder,
        app_server(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=chromium, args=QUIET)
        save("practice-table.jpg", practice_table(browser, server.url))
        save("lesson-on-a-phone.jpg", lesson_on_a_phone(browser, server.url))


if __name__ == "__main__":
    main()
