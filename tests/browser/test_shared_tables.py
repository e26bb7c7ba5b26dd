"""People play each other in real browsers, and all that each page is sent is checked."""

import pytest

from tests.browser.tab import HAND, RESULT
from tests.support.secrecy import seen_by
from tests.support.servers import WorkshopServer, app_server, eventually, free_port
from tests.support.shared_tables import ONWARD, SHORT, cards_in, key_of, sound_presses, stored
from thousand.storage.preferences import Preferences

pytestmark = pytest.mark.slow


def hurry_the_bots(table):
    for person in table.snapshot.seats.values():
        Preferences(table.store.database, person.learner).choose("speed", "instant")


def await_move(tab, table):
    moment = f"{table.id}.{table.snapshot.row.saves}"
    tab.page.wait_for_function(
        "moment => document.querySelector('.tk-game')?.dataset.moment === moment",
        arg=moment,
        polling=20,
    )


def check_what_was_sent(table, tabs):
    """The frames are taken first, so the deal that they are checked against is no older."""
    sent = {}
    for seat, tab in tabs.items():
        sent[seat], tab.received = "".join(tab.received), []
    table.refresh()
    for seat, frames in sent.items():
        assert cards_in(frames) <= seen_by(table.snapshot.game.deal, seat)


def play_on(table, tabs, until=lambda game: game.turn is None):
    def waits_for_a_person():
        table.refresh()
        return table.snapshot.game.turn in (None, *tabs)

    while eventually(waits_for_a_person) and not until(game := table.snapshot.game):
        tab = tabs[game.turn]
        await_move(tab, table)
        for control in sound_presses(game):
            if tab.has(control):
                tab.page.dispatch_event(control, "click")
                tab.settle()
        check_what_was_sent(table, tabs)
    return game


def is_in_mid_trick(game):
    return game.turn is None or bool(game.deal.trick and game.deal.trick.cards)


def test_two_people_and_a_bot_play_a_game_to_its_end_though_the_server_is_killed(new_tab, tmp_path):
    port = free_port()
    with app_server(tmp_path, port) as server:
        ola = new_tab(f"{server.url}?page=table&rules={key_of(SHORT)}", listen=True)
        ola.settle()
        ola.press("button[data-role=host]")
        jan = new_tab(ola.values("a[data-role=invite]", "href")[0], listen=True)
        jan.settle()
        jan.page.fill("input[data-role=seat-name]", "Jan")
        jan.key("Enter")
        ola.page.wait_for_selector("text=Jan")
        for tab in (ola, jan):
            tab.check_fit()
        ola.check_accessibility()
        table, tabs = stored(tmp_path / "saved"), {0: ola, 1: jan}
        hurry_the_bots(table)
        ola.received, jan.received = [], []
        ola.press("button[data-role=start]")
        while play_on(table, tabs, is_in_mid_trick).turn is None and not table.snapshot.is_over:
            go_on(table, tabs)
        for tab in tabs.values():
            await_move(tab, table)
        hands = [tab.position() for tab in tabs.values()]
        jan.check_fit()
        jan.check_accessibility()
        server.stop(kill=True)
    with app_server(tmp_path, port):
        for tab, before in zip(tabs.values(), hands, strict=True):
            tab.page.wait_for_function(
                "performance.getEntriesByType('navigation')[0].type === 'reload'"
            )
            tab.settle()
            assert tab.position() == before
        while not play_on(table, tabs).winners:
            go_on(table, tabs)
        for tab in tabs.values():
            tab.page.wait_for_selector(f"{RESULT} >> text=the game")
            tab.visit("page=games")
            assert "Jan" in tab.text("[data-game]") and tab.errors == tab.outside == []


def go_on(table, tabs):
    for tab in tabs.values():
        await_move(tab, table)
        tab.settle()
    check_what_was_sent(table, tabs)
    *others, last = tabs.values()
    for tab in others:
        tab.press(ONWARD)
    last.page.wait_for_function("!document.querySelector('[data-busy]')")
    for tab in others:
        tab.page.wait_for_selector("[data-role=waiting]")
    check_what_was_sent(table, tabs)
    last.press(ONWARD)


def test_a_class_of_six_plays_at_two_tables(new_tab, tmp_path):
    with WorkshopServer(tmp_path, "--port", "0") as server:
        teacher, phones = new_tab(server.link, width=1280), {}
        for name in ("Ola", "Jan", "Ewa", "Iwo", "Uma", "Leo"):
            phones[name] = new_tab(f"{server.url}?page=class&code={server.code}", listen=True)
        for name, tab in phones.items():
            tab.settle()
            tab.page.fill("form[data-do=name] input", name)
            tab.key("Enter")
        teacher.press("nav a[href*='tab=tables']")
        teacher.press("[data-value='deals 1']")
        teacher.press("[data-do=seat_all][data-value=random]")
        for tab in phones.values():
            tab.page.wait_for_selector("[data-role=table-wait]")
            tab.received = []
        teacher.press("[data-do=steer][data-value=deal]")
        for table in (stored(server.folder, number) for number in (1, 2)):
            tabs = {seat: phones[each.name] for seat, each in table.snapshot.seats.items()}
            tabs[0].page.wait_for_selector(f"{HAND}, {RESULT}")
            play_on(table, tabs)
        teacher.page.wait_for_selector("[data-role=seat-by-seat]")
        teacher.check_accessibility()
        assert all(name in teacher.text("[data-role=table-ranking]") for name in phones)
        assert not any(tab.errors + tab.outside for tab in (teacher, *phones.values()))
        assert "Traceback" not in server.output
