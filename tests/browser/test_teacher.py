"""A teacher's whole path, with three learners on phones."""

import csv
from contextlib import closing

from pypdf import PdfReader

from tests.browser.tab import PLAYABLE, RESULT
from tests.support.authoring import OPENING, link_to
from tests.support.servers import WorkshopServer, free_port
from thousand.classroom.addresses import ADDRESS_VARIABLE
from thousand.storage.classes import Classes
from thousand.storage.database import Database, learner_id

NAMES = ("Ola", "Ola", "Богдан")
CELL = "[data-member='{}'][data-state={}]"


def submit(tab, form, text):
    tab.settle()
    tab.page.fill(f"form[data-do={form}] input", text)
    tab.press(f"form[data-do={form}] button")


def open_tab(teacher, name):
    teacher.press(f"nav a[href*='tab={name}']")


def download(tab, control, folder):
    with tab.page.expect_download() as caught:
        tab.press(control)
    caught.value.save_as(path := folder / caught.value.suggested_filename)
    return path


def prepares(teacher, folder):
    teacher.press("[data-picker] summary")
    teacher.press("[data-do=rules][data-value=russian-common]")
    teacher.press("[data-do=ready][data-value='45']")
    open_tab(teacher, "exercises")
    teacher.press("[data-do=new]")
    submit(teacher, "link", link_to(OPENING))
    teacher.press("[data-role=ask-here]")
    teacher.press("[data-do=save]")
    teacher.press("[data-do=plan]")
    assert teacher.has("[data-role=planned]")
    open_tab(teacher, "printing")
    teacher.press("[data-do=print_in][data-value=pl]")
    card = download(teacher, "[data-do=print][data-value=rule-card]", folder)
    assert "Licytacja" in PdfReader(card).pages[0].extract_text()


def sees_who_is_stuck(teacher, phones):
    open_tab(teacher, "live")
    for phone in phones:
        phone.press("a[href*='lesson=01-the-cards']")
    phones[0].press("[data-action='play AH']")
    for _hint in range(3):
        phones[1].press("[data-do=hint]")
    for cell in (CELL.format(1, "done"), CELL.format(2, "stuck")):
        teacher.page.wait_for_selector(cell, timeout=10_000)
    assert "Ola (2)" in teacher.text("[data-role=stuck]")
    teacher.press(CELL.format(2, "stuck"))
    assert teacher.has("[data-role=response]")
    teacher.key("Escape")


def asks_the_room(teacher, projector, phones):
    address = teacher.values("nav a[href*='tab=question']", "href")[0]
    teacher.visit(f"{address[1:]}&lesson=09-hand-value&step=hope")
    teacher.press("[data-do=ask]")
    for phone, answer in zip(phones, ("pass", "bid", "bid"), strict=True):
        phone.press(f"[data-action^={answer}]")
    teacher.press("[data-do=move][data-value=lock]")
    assert not projector.has("[data-role=tally]")
    teacher.press("[data-do=move][data-value=reveal]")
    projector.page.wait_for_selector("[data-role=tally]")
    teacher.press("[data-do=move][data-value=play-out]")
    projector.page.wait_for_selector("[data-role=commonest-error]")
    assert not any(name in projector.page.content() for name in NAMES)


def plays_the_deal(phone):
    while not phone.has(RESULT):
        phone.press(PLAYABLE)
        phone.await_turn()


def compares_the_same_deal(teacher, phones):
    open_tab(teacher, "deals")
    teacher.press("[data-do=add]")
    for setting in ("count 1", "coached off"):
        teacher.press(f"[data-do=set][data-value='{setting}']")
    teacher.press("[data-do=start]")
    for phone in phones:
        phone.page.wait_for_selector(".tk-game")
        phone.await_turn()
    assert len({tuple(phone.position()[0]) for phone in phones}) == 1
    for phone in phones:
        plays_the_deal(phone)
    teacher.page.wait_for_selector("[data-role=by-decisions] tr[data-key]:nth-child(3)")
    # All three made the same moves, so they share each first place.
    for table in ("by-decisions", "by-points"):
        places = teacher.page.locator(f"[data-role={table}] tr[data-key] > :first-child")
        assert places.all_inner_texts() == ["1"] * 3


def test_from_the_plan_to_deleting_the_class(new_tab, tmp_path):
    port = str(free_port())
    public = {ADDRESS_VARIABLE: f"http://thousand.example:{port}/"}
    with WorkshopServer(tmp_path, "--port", port, "--learners", "3", env=public) as server:
        teacher = new_tab(server.link, width=1280)
        prepares(teacher, tmp_path)

        projector = new_tab(f"{server.url}?page=projector&key={server.key}", width=1280)
        projector.page.wait_for_selector("svg.tk-qr")
        phones = [new_tab(f"{server.url}?page=class&code={server.code}") for _name in NAMES]
        for phone, name in zip(phones, NAMES, strict=True):
            submit(phone, "name", name)
            if phone is phones[1]:
                phone.press("[data-do=namesake]")
        sees_who_is_stuck(teacher, phones)
        asks_the_room(teacher, projector, phones)

        phones[0].page.goto("about:blank")
        open_tab(teacher, "learners")
        teacher.press("[data-do=show][data-value='1']")
        phones[0] = new_tab(f"{server.url}?page=class")
        submit(phones[0], "code", teacher.text("[data-role=personal-code]"))
        teacher.key("Escape")

        compares_the_same_deal(teacher, phones)
        open_tab(teacher, "learners")
        sheet = download(teacher, "[data-do=export]", tmp_path).read_text("utf-8-sig")
        _header, *rows = csv.reader(sheet.splitlines())
        assert [row[:2] for row in rows] == [["Ola", "1"], ["Ola (2)", "0"], ["Богдан", "0"]]

        teacher.press("[data-do=show][data-value=class]")
        teacher.press("[data-do=delete]")
        with closing(Database(server.folder)) as database:
            assert Classes(database, learner_id(server.key)).all() == []
        for tab in (teacher, projector, *phones):
            assert tab.errors == tab.outside == []
    assert "Traceback" not in server.output
