"""What docs/teaching/safety.md promises, tried against one real workshop on loopback."""

import asyncio
import base64
import csv
import functools
import io
import secrets
from contextlib import closing

import pytest
from sqlalchemy import delete

from benchmarks.client import Browser, ServerFullError
from tests.support.servers import WorkshopServer, eventually
from thousand.classroom.class_session import MOST_GUESSES, NO_SUCH_CODE, TOO_MANY_GUESSES, WRONG_KEY
from thousand.server import page_slots, sizing
from thousand.server.handlers import BUSY
from thousand.storage.classes import Classes
from thousand.storage.database import Database, learner_id
from thousand.storage.schema import guesses
from thousand.text import words
from thousand.ui.teacher.base_page import TEACHERS_ONLY
from thousand.ui.teacher.dashboard import TABS

pytestmark = pytest.mark.slow


MOST = sizing.capacity_for(1, warm=False).most
ERROR = "[data-role=error]"


class Visitor(Browser):
    """It notes its pages, so that each test can leave the room empty."""

    def __init__(self, shop):
        super().__init__(shop.url)
        self.shop = shop

    async def load(self, query=""):
        self.shop.pages.append(page := await super().load(query))
        return page

    async def join(self, name):
        page = await self.open(f"page=class&code={self.shop.code}")
        await page.press("form[data-do=name]", name)
        return page


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    options = "--port", "0", "--learners", "1"
    with (
        WorkshopServer(tmp_path_factory.mktemp("safety"), *options) as server,
        closing(Database(server.folder)) as database,
    ):
        server.pages, server.classes = [], Classes(database, learner_id(server.key))
        (server.class_row,) = server.classes.all()
        yield server


def visiting(test):
    @functools.wraps(test)
    def run(shop):
        async def tidily():
            try:
                await test(shop)
            finally:
                while shop.pages:
                    await shop.pages.pop().close()

        asyncio.run(tidily())

    return run


def the_ready_kernel(shop):
    """In an empty room, the next page gets it."""
    return eventually(lambda: len(found := shop.kernels()) == 1 and found)[0]


def member(shop, name):
    return next(each for each in shop.classes.members(shop.class_row.id) if each.name == name)


@visiting
async def test_the_bare_address_leads_to_the_class_in_one_tap(shop):
    page = await Visitor(shop).open()
    await page.press("a[data-role=join]")
    await page.press("form[data-do=code]", shop.code)
    await page.press("form[data-do=name]", "Ola")
    await page.send("go", "?")
    assert member(shop, "Ola") and not page.has("[data-role=join]")


@visiting
async def test_without_the_key_there_is_no_dashboard_and_nothing_of_another_learner(shop):
    other = await Visitor(shop).join("Zofia")
    await other.send("go", "?page=practice&seed=3")
    game = other.find(".tk-game").attrs.sget("data-moment").split(".")[0]
    zofia, room = member(shop, "Zofia"), f"class={shop.class_row.id}"
    page = await Visitor(shop).join("Nosy")
    page.heard = []
    tabs = [f"page=teach&{room}&tab={tab}" for tab in TABS]
    for query in ["page=teach", f"page=projector&{room}", *tabs]:
        await page.send("go", f"?{query}")
        for event in ("export", "print", "delete", "ping"):
            await page.send(event, str(zofia.id))
        assert words.say(TEACHERS_ONLY()) in page.text(ERROR), query
    for key in ("", secrets.token_hex(16), learner_id(shop.key), shop.code, "' OR 1=1 --"):
        await page.send("go", f"?page=teach&key={key}")
        assert not page.has(".tk-panel") and page.has(ERROR)
    assert words.say(WRONG_KEY()) in page.text(ERROR)
    by_id = [f"{tab}&member={zofia.id}" for tab in tabs]
    for query in (f"page=practice&game={game}", f"page=games&game={game}", *by_id):
        await page.send("go", f"?{query}")
        assert page.has(ERROR) and not page.has(".tk-game")
    await page.send("go", "?page=class")
    everything = page.loaded + repr(page.heard)
    assert "Nosy" in everything
    for secret in (shop.key, "Zofia", zofia.code, zofia.learner, other.kernel):
        assert secret not in everything

    teacher = await Visitor(shop).open(f"page=teach&key={shop.key}&{room}&tab=learners")
    assert "Zofia" in teacher.text() and shop.key not in teacher.html + teacher.loaded


@visiting
async def test_no_message_on_any_channel_runs_code(shop):
    proof = shop.folder / "ran"
    code = f"open({str(proof)!r}, 'w').close()"
    content = {"code": code, "silent": False, "user_expressions": {"x": code}, "cursor_pos": 4}
    content |= {"detail_level": 1, "hist_access_type": "tail", "value": code}
    content |= {"command": "evaluate", "arguments": {"expression": code}, "type": "request"}
    kinds = "execute inspect complete is_complete history apply debug create_subshell usage connect"
    kinds = [*(f"{kind}_request" for kind in kinds.split()), "input_reply"]
    for legacy in (False, True):
        page = await Visitor(shop).load()
        await page.connect(legacy=legacy)
        await page.say_hello()
        page.heard = []
        for channel in ("shell", "control", "stdin", "iopub"):
            for kind in kinds:
                page.post(kind, content, channel)
                page.post(
                    "comm_msg", {**content, "comm_id": "", "data": {}}, channel, msg_type=kind
                )
        slider = {"_model_name": "LayoutModel", "_view_name": "LayoutView"}
        for side in ("model", "view"):
            slider[f"_{side}_module"] = "@jupyter-widgets/base"
            slider[f"_{side}_module_version"] = "2.0.0"
        opening = {"comm_id": "own", "target_name": "jupyter.widget", "data": {"state": slider}}
        page.post("comm_open", opening, metadata={"version": "2.1.0"})
        overwrite = {"method": "update", "state": {"html": code, "_esm": str(shop.folder)}}
        page.post("comm_msg", {"comm_id": page.model, "data": overwrite})
        page.post("comm_msg", {"comm_id": page.model, "data": {"method": "request_state"}})
        await page.send("__init__", code)
        await page.send("go", "?page=os")
        await page.send("go", "?")
        # The kernel takes messages in order, so any reply to those would have come by now.
        replies = {header["msg_type"] for header, _content in page.heard}
        assert replies <= {"status", "comm_msg", "comm_close", "stream", "kernel_info_reply"}
        assert ("comm_close", "own") in [(h["msg_type"], c.get("comm_id")) for h, c in page.heard]
        assert page.has(".tk-home") and str(shop.folder) not in repr(page.heard)
    assert not proof.exists()


@visiting
async def test_no_file_is_served_and_kernels_cannot_be_listed_or_started(shop):
    visitor = Visitor(shop)
    page = await visitor.load()
    paths = ["api/kernels", "api/kernels/", "api/sessions", "api/contents", "api/kernelspecs"]
    paths += ["api/terminals", "voila/tree", "voila/api/contents", "metrics", "login"]
    for name in ("thousand.sqlite3", "teacher.key"):
        path = str(shop.folder / name)
        assert (shop.folder / name).exists()
        paths += [name, f"files/{name}", f"voila/files/{name}"]
        for route in ("voila/static/", "voila/labextensions/", "voila/labextensions/anywidget/"):
            paths += [route + path, route + "../" * 12 + path, route + "%2e%2e%2f" * 12 + path]
    (script := shop.folder / "private.js").write_text("private")
    paths += [f"voila/{route}/{'../' * 12}{script}" for route in ("static", "labextensions")]
    for path in paths:
        response = await visitor.fetch(path)
        assert response.code in (403, 404), path
        assert page.kernel.encode() not in response.body and shop.key.encode() not in response.body
    token = {"X-XSRFToken": visitor.cookies["_xsrf"]}
    for path in ("api/kernels", f"api/kernels/{page.kernel}/restart"):
        assert (await visitor.fetch(path, method="POST", body="{}", headers=token)).code == 404


@visiting
async def test_new_cookies_give_no_more_guesses(shop):
    wrong = "100000" if shop.code != "100000" else "100001"

    async def tries_allowed(**hello):
        page = await Visitor(shop).load("page=class")
        await page.connect()
        await page.say_hello(**hello)
        said = []
        for _try in range(MOST_GUESSES + 1):
            await page.press("form[data-do=code]", wrong)
            said.append(page.text(ERROR))
        await page.press("form[data-do=code]", shop.code)
        assert page.text(ERROR) == words.say(TOO_MANY_GUESSES())
        await page.close()
        return said.count(words.say(NO_SUCH_CODE()))

    try:
        assert [await tries_allowed() for _browser in range(2)] == [MOST_GUESSES, 0]
        # Everyone who hides where they come from shares one more allowance.
        made_up = [await tries_allowed(origin=each) for each in ("", secrets.token_hex(32))]
        assert made_up == [MOST_GUESSES, 0]
        teacher = await Visitor(shop).open(f"page=teach&key={shop.key}")
        assert not teacher.has(ERROR)
    finally:
        with shop.classes.database.transaction() as connection:
            connection.execute(delete(guesses))


@visiting
async def test_a_name_stays_text_in_pages_and_in_the_results(shop):
    name = '="><xmp id=x>{{1}}'
    learner = await Visitor(shop).join(name)
    assert name in learner.text() and not learner.has("xmp")
    teacher = await Visitor(shop).open(f"page=teach&key={shop.key}")
    for tab in ("live", "question", "deals", "learners"):
        await teacher.send("go", f"?page=teach&class={shop.class_row.id}&tab={tab}")
        assert not teacher.has("xmp, #x") and not teacher.has(ERROR)
        assert name in teacher.text() or tab in ("question", "deals")
    await teacher.press("[data-do=export]")
    sheet = base64.b64decode(teacher.find("a[data-download]").attrs.sget("href").partition(",")[2])
    cells = [cell for row in csv.reader(io.StringIO(sheet.decode("utf-8-sig"))) for cell in row]
    assert f"'{name}" in cells and name not in cells


@visiting
async def test_strangers_who_fill_the_room_keep_out_only_other_strangers(shop):
    members = [Visitor(shop) for _each in range(page_slots.RESERVE + 1)]
    for number, visitor in enumerate(members):
        await (await visitor.join(f"Early {number}")).close()
    at_work = await members.pop().open("page=class")
    strangers = [await Visitor(shop).load() for _each in range(MOST - 1)]
    with pytest.raises(ServerFullError) as refusal:
        await Visitor(shop).load("lang=pl&page=teach&key=" + "0" * 32)
    with words.using_language("pl"):
        assert words.say(BUSY()) in str(refusal.value) and words.say(BUSY()) != BUSY.text
    assert 'http-equiv="refresh"' in str(refusal.value)

    back = [await visitor.open("page=class") for visitor in members]
    assert all("Early" in page.text() for page in back)
    teacher = Visitor(shop)
    for query in (f"page=teach&key={shop.key}", "page=projector"):
        assert not (await teacher.open(query)).has(ERROR)
    await at_work.send("go", "?page=course")
    assert not at_work.has(ERROR)
    assert [await page.is_alive() for page in strangers] == [False, False, True, True]

    for page in [*back, strangers[-1], strangers[-2]]:
        await page.close()
    assert (await Visitor(shop).open()).has(".tk-home")


@visiting
async def test_one_browser_that_keeps_reloading_leaves_room_for_others(shop):
    reloader = Visitor(shop)
    pages = [await reloader.load() for _again in range(MOST + 2)]
    assert (await Visitor(shop).open()).has(".tk-home")
    assert sum([await page.is_alive() for page in pages]) == page_slots.MOST_FOR_A_BROWSER


@visiting
async def test_a_killed_kernel_loses_no_answer_and_disturbs_nobody_else(shop):
    kernel = the_ready_kernel(shop)
    lesson, unlucky = "page=course&lesson=01-the-cards", Visitor(shop)
    page, neighbour = await unlucky.join("Unlucky"), await Visitor(shop).join("Neighbour")
    await page.send("go", f"?{lesson}")
    await page.press("[data-action='play AH']")
    assert page.has("[data-solved]")
    kernel.kill()
    await neighbour.send("go", f"?{lesson}")
    assert not neighbour.has("[data-solved]")
    await neighbour.press("[data-action='play AH']")
    async with asyncio.timeout(20):
        while await page.is_alive():
            await asyncio.sleep(0.1)
    assert neighbour.has("[data-solved]") and (await unlucky.open(lesson)).has("[data-solved]")


def test_a_ready_kernel_that_has_died_is_not_handed_out(shop):
    async def arrive():
        page = await Browser(shop.url).open()
        await page.close()
        return page

    kernel = the_ready_kernel(shop)
    kernel.kill()
    kernel.wait(20)
    assert asyncio.run(arrive()).has(".tk-home")
