"""The same lesson file and the same app, in the other places where they must run."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import nbformat
import pytest

from tests.support.servers import Server, app_server, free_port
from tests.support.teachers_notebook import POSITION
from thousand.teaching.course import shipped_course

pytestmark = pytest.mark.slow


ROOT = Path(__file__).parents[2]
LESSON = ROOT / "lessons" / "01-the-cards.ipynb"
AS_ROOT = ["--allow-root"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []


def wins_the_first_trick(tab):
    tab.page.locator("[data-action='play AH']").first.click()
    tab.page.wait_for_selector("[data-solved] >> text=winning a trick")


def test_a_lesson_alone_under_stock_voila(new_tab, tmp_path):
    notebook = nbformat.read(LESSON, as_version=4)
    table = f"from thousand.lesson import Position, Table\nTable({POSITION}, coach=False)"
    notebook.cells.append(nbformat.v4.new_code_cell(table))
    nbformat.write(notebook, tmp_path / LESSON.name)
    options = ["--no-browser", f"--port={free_port()}", "--Voila.ip=127.0.0.1"]
    with Server(tmp_path, "voila", LESSON.name, *options) as server:
        tab = new_tab(server.url, width=1280)
        wins_the_first_trick(tab)
        assert tab.has("h2:has-text('The ten beats the king')")
        exercises = len(shipped_course().lesson(LESSON.stem).steps)
        tab.page.locator("[data-role=exercise]").nth(exercises - 1).wait_for()
        tab.page.click("[data-role=table] [data-action='play AS']")
        tab.page.wait_for_selector(
            "[data-role=table] .tk-story:has-text('Clara')", state="attached"
        )
        tab.page.click("[data-role=table] [data-action='play 10S']:not([aria-disabled=true])")


def test_the_app_behind_binders_proxy(new_tab, tmp_path):
    (tmp_path / "config").mkdir()
    shutil.copy(ROOT / "binder" / "jupyter_server_config.py", tmp_path / "config")
    options = ["--no-browser", f"--port={free_port()}", "--ServerApp.base_url=/user/ann/", *AS_ROOT]
    saved = {"THOUSAND_DATA_DIR": str(tmp_path / "saved")}
    with Server(tmp_path, "jupyter_server", *options, env=saved) as server:
        tab = new_tab(server.url)
        tab.settle()
        (notebooks,) = tab.values("[data-role=notebooks]", "href")
        assert (ROOT / notebooks.removeprefix("/user/ann/lab/tree/")).is_file()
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
