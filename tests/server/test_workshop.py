"""The workshop's commands, and a class that outlives its server."""

import asyncio
import io
import os
import socket
import sys
from contextlib import closing
from types import SimpleNamespace

import psutil
import pytest
import segno
from rich.console import Console
from typer.testing import CliRunner

from benchmarks.client import Browser
from tests.support.classes import Workshop, pulse
from tests.support.servers import WorkshopServer, eventually, free_port
from thousand.classroom.addresses import ADDRESS_VARIABLE
from thousand.cli import qr
from thousand.cli.commands import app
from thousand.parsing.files import shipped
from thousand.server import network, sizing, voila_app
from thousand.storage.classes import Classes
from thousand.storage.database import Database, learner_id
from thousand.text.phrases import Problem

pytestmark = pytest.mark.slow


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False).output


def key_in(folder, *options):
    return run("teacher-link", "--data-dir", folder, *options).strip().rpartition("=")[2]


def test_the_link_is_kept_for_its_owner_alone(tmp_path):
    key = key_in(tmp_path)
    link = run("teacher-link", "--data-dir", tmp_path, "--url", "https://hub.example/user/ann")
    assert link == f"https://hub.example/user/ann/?page=teach&key={key}\n"
    assert os.name == "nt" or (tmp_path / "teacher.key").stat().st_mode & 0o777 == 0o600
    with pytest.raises(Problem, match="must start with http"):
        key_in(tmp_path, "--url", "hub.example")


@pytest.mark.parametrize("damaged", [False, True])
def test_a_new_key_keeps_the_classes_and_signs_browsers_out(tmp_path, damaged):
    shop = Workshop(tmp_path, key=key_in(tmp_path))
    teacher = shop.teacher()
    if damaged:
        (tmp_path / "teacher.key").write_bytes(b"\xff")
        with pytest.raises(Problem, match=r"teacher\.key.*--new-key"):
            key_in(tmp_path)
    new = key_in(tmp_path, "--new-key")
    assert new == key_in(tmp_path) != shop.key
    pulse(teacher)
    assert "for the teacher" in teacher.text("[data-role=error]")
    assert "not the teacher's link" in shop.teacher().text("[data-role=error]")
    assert [row.code for row in Classes(shop.database, learner_id(new)).all()] == [shop.row.code]


@pytest.fixture
def told(tmp_path, monkeypatch):
    """What the command prints on a computer with these interfaces. Nothing is served."""

    def serve(sockets, folder, path, ready, capacity, on_warming):
        sockets[0].close()
        if on_warming:
            on_warming(capacity.expected)
        ready()

    def printed(*options, **interfaces):
        addresses = {
            name: [SimpleNamespace(family=socket.AF_INET, address=address)]
            for name, address in {"lo": "127.0.0.1", **interfaces}.items()
        }
        monkeypatch.setattr(network.psutil, "net_if_addrs", lambda: addresses)
        monkeypatch.setattr(network.psutil, "net_if_stats", dict)
        return run("workshop", "--no-browser", "--port", 0, "--data-dir", tmp_path, *options)

    monkeypatch.setattr(os, "environ", dict(os.environ))
    monkeypatch.setattr(voila_app, "serve", serve)
    monkeypatch.setattr("thousand.cli.serving.listening_address", lambda lan: "127.0.0.1")
    return printed


def test_it_warms_up_then_gives_the_learners_address_and_then_the_teachers_link(told, tmp_path):
    text = told("--learners", 30, "--lan", wlan0="192.168.1.20")
    parts = ["Warming up", "32/32", "█", "open http://192.168.1.20:", "private link", "127.0.0.1"]
    places = [text.index(part) for part in [*parts, f"?page=teach&key={key_in(tmp_path)}"]]
    assert places == sorted(places)


def test_the_likely_address_is_given_and_the_others_are_listed(told):
    text = told("--lan", docker0="172.17.0.1", eth0="10.0.0.5", wlan0="192.168.1.20")
    assert f"or open {os.environ[ADDRESS_VARIABLE]}" in text and "█" in text
    assert os.environ[ADDRESS_VARIABLE].startswith("http://192.168.1.20:")
    assert "--address with: 10.0.0.5 (eth0), 172.17.0.1 (docker0)" in text


def test_the_teacher_may_name_the_address_and_a_set_one_is_kept(told):
    assert "open http://10.0.0.5:" in told("--lan", "--address", "10.0.0.5", wlan0="192.168.1.20")
    os.environ[ADDRESS_VARIABLE] = "https://class.example/"
    assert "open https://class.example/" in told("--lan", wlan0="192.168.1.20")
    with pytest.raises(Problem, match="needs --lan"):
        told("--address", "10.0.0.5")


def test_it_says_when_phones_cannot_connect_or_memory_is_short(told, monkeypatch, tmp_path):
    assert "Phones cannot connect" in told(wlan0="192.168.1.20")
    monkeypatch.setattr(sizing, "memory_free", lambda: sizing.memory_needed(10))
    text = told("--lan", "--learners", 10)
    assert "on no network" in text and "memory" not in text and ADDRESS_VARIABLE not in os.environ
    assert "MB of memory" in told("--lan", "--learners", 11)
    with closing(Database(tmp_path)) as database:
        (row,) = Classes(database, learner_id(key_in(tmp_path))).all()
    assert sum(item["minutes"] for item in row.plan["items"]) == 90


def test_a_broken_lesson_is_reported_before_the_class(told, tmp_path):
    (tmp_path / "mine.ipynb").write_text(
        '{"cells": [{"cell_type": "markdown", "source": "# Mine"},'
        ' {"cell_type": "code", "source": "1 / 0"}]}'
    )
    with pytest.raises(Problem, match=r"mine\.ipynb.*cell 2.*ZeroDivisionError"):
        told("--lessons", tmp_path)


def test_the_qr_code_is_black_on_white_whatever_the_terminals_colours():
    address = "http://192.168.1.20:8866/?page=class&code=123456"
    console = Console(file=io.StringIO(), color_system="truecolor", no_color=False)
    code, rows = qr.qr_code(address, console), []
    for line in code.split():
        styles = [line.get_style_at_offset(console, at) for at in range(len(line))]
        lower = [
            s.color if c == "▄" else s.bgcolor for s, c in zip(styles, line.plain, strict=True)
        ]
        rows += [
            [ink.name == "#000000" for ink in row] for row in ([s.bgcolor for s in styles], lower)
        ]
    wanted = [list(row) for row in segno.make_qr(address).matrix_iter(border=qr.QUIET_ZONE)]
    assert rows[: len(wanted)] == wanted


def test_a_whole_class_comes_back_at_once_after_the_server_is_killed(tmp_path):
    async def answer(browser, name):
        page = await browser.open(f"page=class&code={first.code}")
        await page.press("form[data-do=name]", name)
        await page.send("go", "?page=course&lesson=01-the-cards")
        await page.press("[data-action='play AH']")
        assert page.has("[data-solved]")
        await page.send("go", "?page=course&lesson=my-lesson")
        assert "Win it cheaply" in page.text()

    async def together(work):
        return await asyncio.gather(*(work(each, f"L{n}") for n, each in enumerate(browsers)))

    options = "--learners", "4", "--warm", "--lessons", str(shipped("lessons") / "starter")
    with WorkshopServer(tmp_path, "--port", str(free_port()), *options) as first:
        assert "6/6" in first.output and "Traceback" not in first.output
        if sys.platform == "linux":
            loaded = [" ".join(m.path for m in each.memory_maps()) for each in first.kernels()]
            assert ["numba" in each for each in loaded] == [True] * 6
        browsers = [Browser(first.url) for _each in range(4)]
        asyncio.run(together(answer))
        children = first.process.children(recursive=True)
        first.process.kill()
        eventually(lambda: not any(map(is_running, children)))
    # Kernels are started as on Windows and macOS this time, and no port is named.
    with WorkshopServer(tmp_path, "--learners", "4", env={"THOUSAND_NO_FORK": "1"}) as second:
        assert (second.link, second.code) == (first.link, first.code)
        pages = asyncio.run(together(lambda each, _: each.open("page=course&lesson=01-the-cards")))
        assert all(page.has("[data-solved]") for page in pages)
        children = second.process.children(recursive=True)
        second.process.kill()
        eventually(lambda: not any(map(is_running, children)))


def is_running(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
