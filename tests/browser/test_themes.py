"""The chosen theme wins, the system's is followed as it changes, and the felt ignores both."""

import pytest
from jinja2 import Environment, FileSystemLoader

from tests.browser.easel import Easel
from tests.support.screen import visit
from thousand.parsing.files import PACKAGE
from thousand.ui.kit import assets
from thousand.ui.loading.page import PARTS

pytestmark = pytest.mark.slow


CASES = [
    ("system", "light", "light"),
    ("system", "dark", "dark"),
    ("light", "dark", "light"),
    ("dark", "light", "dark"),
]
ADDRESS = "http://localhost/"


def style(page, selector, name):
    script = "(element, name) => getComputedStyle(element).getPropertyValue(name).trim()"
    return page.eval_on_selector(selector, script, name)


def test_the_app_and_the_page_behind_it_agree(browser, tmp_path):
    """The server's page is looked at before the app has come, and again after."""
    notice = Environment(loader=FileSystemLoader([PACKAGE / "server" / "template", PARTS]))
    easel, behind = Easel(browser, assets.stylesheet()), browser.new_page()
    html = notice.get_template("notice.html").render()
    behind.route(ADDRESS, lambda route: route.fulfill(body=html, content_type="text/html"))
    easel.show(visit(tmp_path, "page=course&lesson=01-the-cards").html)
    app, grounds, on_the_felt = easel.page, {}, set()
    for chosen, system, expected in CASES:
        for page in (app, behind):
            page.emulate_media(color_scheme=system)
        easel.use_theme(chosen)
        behind.context.add_cookies([{"name": "thousand_theme", "value": chosen, "url": ADDRESS}])
        behind.goto(ADDRESS)
        assert style(app, "main", "color-scheme") == expected
        assert style(behind, "body", "color-scheme") == expected
        for token in ("--night", "--ivory", "--mist", "--accent"):
            assert style(behind, "body", token) == style(app, "main", token)
        grounds[expected] = style(app, ".tk-app", "background-color")
        assert behind.get_attribute("[name=theme-color]", "content") == grounds[expected]
        on_the_felt.add(style(app, ".tk-felt", "color"))
    assert len(set(grounds.values())) == 2 and len(on_the_felt) == 1

    behind.evaluate("html => document.body.innerHTML = html", visit(tmp_path).html)
    assert style(behind, "html", "background-color") == grounds["light"]
    behind.emulate_media(color_scheme="dark")
    behind.wait_for_selector("html[data-look=dark]")
    behind.close()
    app.close()
