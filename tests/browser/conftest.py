import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.tab import Tab
from tests.support.servers import app_server

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
# Each new profile would load pages for an address bar that nobody sees, and a spare process.
# This list replaces Playwright's, so from `AimEnabled` on it repeats what is needed of that.
UNUSED = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,"
    "AimEnabled,AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync,"
    "DestroyProfileOnBrowserClose,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay,"
    "MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch"
)
# With no GPU, imitating one costs more than drawing without.
NO_GPU = ["--disable-gpu", "--disable-gpu-rasterization", "--disable-software-rasterizer"]
LEAN = [*NO_GPU, f"--disable-features={UNUSED}"]


@pytest.fixture(scope="package")
def browser():
    """Playwright holds the thread's event loop, so it must end before the other tests begin."""
    names = ("chromium", "chromium-browser", "google-chrome", "chrome", "msedge")
    path = os.environ.get("THOUSAND_CHROMIUM") or next(filter(None, map(shutil.which, names)), None)
    if path is None:
        missing = pytest.fail if os.environ.get("CI") else pytest.skip
        missing("no Chromium on PATH, and THOUSAND_CHROMIUM is not set")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET + LEAN)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared, since each tab is a learner of its own."""
    with app_server(tmp_path_factory.mktemp("app")) as running:
        yield running
    assert "Traceback" not in running.output


@pytest.fixture
def new_tab(browser):
    """Each tab is in a browser profile of its own."""
    tabs = []

    def opened(url, **options):
        tabs.append(Tab(browser, **options))
        tabs[-1].page.goto(url)
        return tabs[-1]

    yield opened
    for tab in tabs:
        tab.close()


@pytest.fixture(scope="package")
def _phone(browser, server):
    tab = Tab(browser)
    tab.page.goto(server.url)
    yield tab
    tab.close()


@pytest.fixture
def phone_at(_phone):
    """One learner's phone, in English, taken to an address. It saves a page load and a kernel.

    It keeps what earlier tests did, so it is not for changing a setting, or for a newcomer.
    """

    def visited(query):
        _phone.visit(query)
        return _phone

    yield visited
    _phone.errors.clear()
    _phone.outside.clear()
