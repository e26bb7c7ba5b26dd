"""Every later version must open a progress file of format 2. Never make that file again."""

import base64
import hashlib
from pathlib import Path

from tests.support.drilling import opened, progress_of, task_on

FILE = Path(__file__).with_name("format-2") / "progress.json"


def test_the_file_is_as_it_was_saved():
    assert hashlib.sha256(FILE.read_bytes()).hexdigest()[:32] == "8eb64121fd0563944d41570f1b8f7d6f"


def test_it_brings_its_course_and_its_place(tmp_path):
    content = base64.b64encode(FILE.read_bytes()).decode()
    opened(tmp_path, "").send({"do": "import", "value": FILE.name, "file": content})
    assert progress_of(tmp_path).places() == {
        "01-the-cards": ("(end)", True, "polish-kurnik"),
        "06-scoring": ("fail", False, "polish-kurnik"),
    }
    screen = opened(tmp_path, "lesson=06-scoring")
    assert task_on(screen).rules.name == "polish-kurnik"
    assert len(screen.values(".tk-steps .tk-done", "class")) == 3
