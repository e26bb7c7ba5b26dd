"""A teacher and two learners, each on a server of their own, behind a real hub."""

import asyncio
import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from tornado.httpclient import HTTPClientError

from benchmarks.client import Page
from tests.support.hub import Hub, Visit
from tests.support.postgres import Postgres
from tests.support.servers import eventually, kernels_of
from thousand.classroom.addresses import ADDRESS_VARIABLE, join_address

pytestmark = pytest.mark.slow


ANN = "ann@school.example"
NAMES = {ANN: "Ann", "богдан": "Богдан"}
"""By hub user. An address has to escape the second."""


@pytest.fixture
def hub(tmp_path):
    roster = {"THOUSAND_HUB_USERS": " ".join(["teacher", *NAMES])}
    with Postgres() as store, Hub(tmp_path, store.new_database(), "/cards/", **roster) as running:
        yield running


def test_learners_on_separate_servers_appear_on_one_dashboard(hub, monkeypatch):
    asyncio.run(a_class(hub, monkeypatch))
    assert "s3cret" not in hub.output
    assert "Traceback" not in hub.output
    assert not list(hub.folder.rglob("thousand.sqlite3"))


async def a_class(hub, monkeypatch):
    link = hub.teachers_link()
    teacher = await Visit(link, "teacher").page()
    await teacher.press("[data-do=create]")
    code = "".join(re.search(r"Class code (\d{3}) (\d{3})", teacher.text()).groups())
    await teacher.press("a[href*='tab=live']")

    monkeypatch.setenv(ADDRESS_VARIABLE, hub.server_of("teacher").environ()[ADDRESS_VARIABLE])
    with ThreadPoolExecutor() as threads:
        ann, bohdan = threads.map(lambda user: Visit(join_address(code), user), NAMES)
    pages = [await ann.page(), await bohdan.page()]
    for page, name in zip(pages, NAMES.values(), strict=True):
        await page.press("form[data-do=name]", name)
    await teacher.send("ping")
    assert "Online: 2 of 2" in teacher.text()
    assert all(name in teacher.text() for name in NAMES.values())
    assert link.rpartition("=")[2] not in hub.output

    servers = {hub.server_of(user) for user in NAMES}
    assert len(servers) == 2
    assert [len(kernels_of(server)) for server in servers] == [1, 1]

    elsewhere = await Visit(f"{hub.home}hub/user-redirect/?page=class", ANN).page()
    assert (
        elsewhere.browser.cookies["thousand_learner"]
        != pages[0].browser.cookies["thousand_learner"]
    )
    assert "You have joined as Ann." in elsewhere.text()
    await elsewhere.close()
    eventually(lambda: len(kernels_of(hub.server_of(ANN))) == 1)

    await only_its_owner_reaches(pages[0], ann, bohdan)
    with pytest.raises(OSError, match="403"):
        Visit(link, "not-on-the-roster")


async def only_its_owner_reaches(page, owner, other):
    assert await page.is_alive()
    assert owner.session.get(f"{owner.url}api/contents").status_code == 404
    assert other.session.get(owner.url).status_code == 403
    stranger = Page(other.browser(owner.url), "", page.loaded)
    asked = await stranger.browser.fetch(f"api/kernels/{page.kernel}", follow_redirects=False)
    assert asked.code == 302
    with pytest.raises(HTTPClientError, match="302"):
        await stranger.connect()
