"""The static site, built once for all the workers, and a plain file server for it."""

import shutil
import subprocess
import sys

from tests.support.servers import Server, eventually, shared_solver
from tests.support.teachers_notebook import write_club_lesson
from thousand.parsing.files import shipped

SUBFOLDER = "clubs/ours"


def built_site(shared):
    """The folder to serve. The site is in `SUBFOLDER`, and has a teacher's lesson."""
    root, outcome = shared / "site", shared / "site.log"
    try:
        root.mkdir()
    except FileExistsError:
        eventually(outcome.exists, 600)
    else:
        shared_solver()
        lessons = shutil.copytree(shipped("lessons") / "starter", shared / "site-lessons")
        write_club_lesson(lessons)
        command = [sys.executable, "-m", "thousand", "site", root / SUBFOLDER, "--lessons", lessons]
        done = subprocess.run(command, capture_output=True, check=False)
        (shared / "site.part").write_bytes(done.stdout + done.stderr)
        (shared / "site.part").rename(outcome)
    assert "Copy it to any static host" in outcome.read_text("utf-8"), outcome.read_text("utf-8")
    return root


def file_server(folder, root, port=0):
    """Python's own file server, which sets no special header."""
    command = ["http.server", str(port), "--bind", "127.0.0.1", "--directory", str(root)]
    server = Server(folder, *command, env={"PYTHONUNBUFFERED": "1"})
    server.url = f"http://127.0.0.1:{server.port}/{SUBFOLDER}/"
    return server


def in_python(tab, code):
    """The value of some code, run in the Python of a tab's worker."""
    worker = next(each for each in tab.page.workers if "/worker." in each.url)
    return worker.evaluate("async (code) => (await started).pyodide.runPython(code)", code)


def await_offline_copy(tab):
    tab.page.wait_for_function("navigator.serviceWorker.controller", polling=50)
