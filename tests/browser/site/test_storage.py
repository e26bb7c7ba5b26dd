"""What the static site keeps: across tabs, when storage fails, and from an earlier version."""

import base64
import functools
import re
import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.browser.tab import Tab
from tests.support.released import FILES, LEARNER
from tests.support.sites import SUBFOLDER, in_python
from thousand.site.host import TOKEN
from thousand.storage.database import learner_id

pytestmark = pytest.mark.slow

LESSON = "?page=course&lesson=01-the-cards"
CARD, ONWARD = "[data-action='play AH']", "[data-action=continue]"
STORAGE = "[data-role=storage]"


@pytest.fixture
def new_tab(new_tab):
    """No copy is kept for offline use, which takes a while and is tested elsewhere."""
    return functools.partial(new_tab, service_workers="block")


def in_worker(tab, code):
    next(each for each in tab.page.workers if "/worker." in each.url).evaluate(code)


def test_two_tabs_keep_each_others_work(new_tab, site):
    tab = new_tab(site.url + LESSON)
    tab.settle()
    first, second = tab.page, tab.context.new_page()
    second.goto(f"{site.url}?page=practice&seed=11")
    tab.page = second
    tab.await_turn()
    tab.insist("[data-action='bid 120']")
    tab.await_turn()
    tab.page = first
    tab.press(CARD)
    tab.press(ONWARD)
    step = tab.text("h2")
    tab.visit("page=games")
    assert tab.has("[data-game]")
    tab.page = second
    tab.insist("[data-action^=give]")
    tab.visit(LESSON.removeprefix("?"))
    assert tab.text("h2") == step
    tab.page = first


def test_a_press_that_finds_no_room_is_taken_back(new_tab, site):
    tab = new_tab(site.url + LESSON)
    tab.settle()
    in_worker(
        tab,
        """() => {
      self.put = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); };
    }""",
    )
    tab.press(CARD)
    assert "no room" in tab.text("[data-role=error]") and not tab.has(ONWARD)
    in_worker(tab, "() => { IDBObjectStore.prototype.put = self.put; }")
    tab.page.wait_for_timeout(450)
    tab.press(CARD)
    assert tab.has(ONWARD) and not tab.has("[data-role=error]")


def test_a_browser_that_refuses_to_store_is_named_and_can_still_be_used(browser, site):
    def without_storage(route):
        refusal = "IDBFactory.prototype.open = () => { throw new DOMException('refused') };"
        route.fulfill(body=refusal + route.fetch().text(), content_type="text/javascript")

    tab = Tab(browser, service_workers="block")
    tab.context.route("**/worker.*.js", without_storage)
    tab.context.add_init_script("""for (const name of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, name, {get() { throw new DOMException("refused"); }})""")
    tab.page.goto(site.url + LESSON)
    tab.settle()
    assert "refuses to store" in tab.text(STORAGE)
    tab.press(CARD)
    assert tab.has(ONWARD) and tab.errors == []
    tab.close()


def test_progress_moves_to_a_server_and_back(new_tab, site, server, tmp_path):
    def carry(old, new):
        for tab in (old, new):
            tab.visit("page=course")
        with old.page.expect_download() as download:
            old.press("[data-do=export]")
        download.value.save_as(tmp_path / "progress.json")
        new.page.set_input_files("input[type=file]", tmp_path / "progress.json")
        assert "has been added" in new.text("[data-role=message]")
        new.visit(LESSON.removeprefix("?"))

    phone, laptop = new_tab(site.url + LESSON), new_tab(server.url)
    phone.settle()
    phone.press(CARD)
    phone.press(ONWARD)
    step = phone.text("h2")
    carry(phone, laptop)
    assert laptop.text("h2") == step
    assert "may clear it" in phone.text(STORAGE)
    laptop.visit("page=course&lesson=06-scoring")
    laptop.page.fill("form input", "25")
    laptop.key("Enter")
    laptop.press(ONWARD)
    step = laptop.text("h2")
    carry(laptop, phone)
    phone.visit("page=course&lesson=06-scoring")
    assert phone.text("h2") == step


STORE = """async ([name, image]) => {
  const bytes = Uint8Array.from(atob(image), (letter) => letter.charCodeAt(0));
  const opening = indexedDB.open(name, 1);
  opening.onupgradeneeded = () => {
    const chunks = opening.result.createObjectStore("chunks");
    for (let n = 0; n * 16384 < bytes.length; n++)
      chunks.put(bytes.slice(n * 16384, (n + 1) * 16384), n);
    chunks.put({version: 1, size: bytes.length}, "head");
  };
  await new Promise((resolve) => (opening.onsuccess = resolve));
}"""


def test_an_earlier_database_is_migrated_in_the_browser(new_tab, site, tmp_path):
    path = shutil.copyfile(FILES / "thousand.sqlite3", tmp_path / "old.sqlite3")
    with closing(sqlite3.connect(path)) as old, old:
        owners = learner_id(TOKEN), learner_id(LEARNER)
        count = old.execute("UPDATE games SET learner = ? WHERE learner = ?", owners).rowcount
    tab = new_tab(f"{site.url}licences.txt")
    image = base64.b64encode(path.read_bytes()).decode()
    tab.page.evaluate(STORE, [f"thousand /{SUBFOLDER}/", image])
    tab.page.goto(f"{site.url}?page=games")
    tab.settle()
    assert len(tab.values("[data-game]", "data-game")) == count > 1
    tab.page.reload()
    tab.settle()
    assert len(tab.values("[data-game]", "data-game")) == count
    assert not in_python(tab, "import sys; 'alembic' in sys.modules"), "it was migrated again"


def test_a_lesson_needs_only_the_first_pack_and_a_missing_one_is_named(browser, site):
    tab = Tab(browser, service_workers="block")
    tab.context.route(re.compile(r"/(coach|more)\.\w+\.bin"), lambda route: route.abort())
    tab.page.goto(site.url)
    tab.settle()
    tab.press("text=Start learning")
    tab.press(CARD)
    tab.press(ONWARD)
    tab.visit("page=scorekeeper")
    assert "has not been downloaded yet" in tab.text("[data-role=error]")
    tab.close()
