"""The same lesson file and the same app, in the other places where they must run."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests.support.servers import Server, app_server, free_port
from thousand.teaching.course import shipped_course

pytestmark = pytest.mark.slow


ROOT = Path(__file__).parents[2]
LESSON = ROOT / "lessons" / "01-the-cards.ipynb"
AS_ROOT = ["--allow-root"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []


def wins_the_first_trick(tab):
    tab.page.locator("[data-action='play AH']").first.click()
    tab.page.wait_for_selector("[data-solved] >> text=winning a trick")


def test_a_lesson_alone_under_stock_voila(new_tab, tmp_path):
    shutil.copy(LESSON, tmp_path)
    options = ["--no-browser", f"--port={free_port()}", "--Voila.ip=127.0.0.1"]
    with Server(tmp_path, "voila", LESSON.name, *options) as server:
        tab = new_tab(server.url, width=1280)
        wins_the_first_trick(tab)
        assert tab.has("h2:has-text('The ten beats the king')")
        exercises = len(shipped_course().lesson(LESSON.stem).steps)
        tab.page.locator("[data-role=exercise]").nth(exercises - 1).wait_for()


def test_a_lesson_in_jupyterlab_and_a_teachers_copy_is_kept(new_tab, tmp_path):
    folder = tmp_path / "mine"
    folder.mkdir()
    edited = LESSON.read_text(encoding="utf-8").replace("Tap your card to play it.", "Your go!")
    (folder / LESSON.name).write_text(edited, encoding="utf-8")
    options = ["--no-browser", "--port", str(free_port())]
    with Server(tmp_path, "thousand", "lab", "mine", *options) as server:
        assert (folder / LESSON.name).read_text(encoding="utf-8") == edited
        tab = new_tab(server.url.replace("/lab", f"/lab/tree/{LESSON.name}"), width=1280)
        # A cell that is run before the kernel has connected is silently dropped.
        tab.page.wait_for_selector("text=Python | Idle")
        for number in (0, 1):
            tab.page.locator(".jp-CodeCell .cm-content").nth(number).click()
            tab.page.keyboard.press("Control+Enter")
        wins_the_first_trick(tab)
        assert tab.has(".tk-task:text-is('Your go!')")


def test_the_app_behind_binders_proxy(new_tab, tmp_path):
    (tmp_path / "config").mkdir()
    shutil.copy(ROOT / "binder" / "jupyter_server_config.py", tmp_path / "config")
    options = ["--no-browser", f"--port={free_port()}", "--ServerApp.base_url=/user/ann/", *AS_ROOT]
    saved = {"THOUSAND_DATA_DIR": str(tmp_path / "saved")}
    with Server(tmp_path, "jupyter_server", *options, env=saved) as server:
        tab = new_tab(server.url)
        tab.press("text=Start learning")
        wins_the_first_trick(tab)
        assert "/user/ann/thousand/" in tab.page.url
        assert tab.outside == []


def test_the_app_from_a_wheel_in_another_folder(new_tab, tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", str(tmp_path)]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    site = tmp_path / "site"
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(site)
    # Another install cannot use the shared compiled solver, so this is also a first start.
    env = {"PYTHONPATH": str(site), "NUMBA_CACHE_DIR": str(tmp_path / "compiled")}
    where = [
        sys.executable,
        "-c",
        "from thousand.parsing.files import shipped; print(shipped('lessons'))",
    ]
    assert str(site) in subprocess.check_output(
        where, cwd=tmp_path, env=os.environ | env, text=True
    )
    with app_server(tmp_path, env=env) as server:
        assert "Preparing the coach" in server.output and "Done." in server.output
        tab = new_tab(server.url)
        tab.press("text=Start learning")
        wins_the_first_trick(tab)
        tab.go("practice")
        tab.press("text=Deal the cards")
        tab.await_turn()
        tab.whole_hint()
        assert tab.text("[data-role=message]").startswith("Hint:")
