"""What the first release saved, and the browsers that it belongs to."""

import shutil
from pathlib import Path

from tests.support.screen import visit

FILES = Path(__file__).parents[1] / "released" / "format-1"

LEARNER = "0123456789abcdef" * 2
MEMBER = "f21d8a4f1f93e8abd047bc92fc4f36be"
TEACHER = "b6b86bf501868aafe32bea38051aae3a"
TEACHERS_KEY = "7e" * 16
CLASS_CODE = "536709"


def copy_into(folder):
    """Opening a database may migrate it, so no test opens the one that is kept."""
    return shutil.copytree(FILES, folder, dirs_exist_ok=True)


def link(name):
    return (FILES / f"{name}.link").read_text("ascii").strip().removeprefix("?")


def opened(folder, query, browser=LEARNER):
    """In English, though the learner has chosen Ukrainian."""
    screen = visit(folder, f"lang=en&{query}", token=browser)
    screen.settle()
    assert not screen.has("[data-role=error]"), screen.text("[data-role=error]")
    return screen
