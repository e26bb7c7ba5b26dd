"""The memory of one kernel that has taken every lesson, with every hint. It needs Linux.

python benchmarks/lesson_memory.py [LANGUAGE]
"""

from __future__ import annotations

import sys
import tempfile

import psutil
from jupyter_client.manager import start_new_kernel

assert sys.platform == "linux", "Only Linux reports a process's share of memory."

LEARNER = """
from pathlib import Path
from thousand.teaching.course import shipped_course
from thousand.ui.app import App
from thousand.ui.widget import SessionWidget

widget, course = SessionWidget(App(Path({folder!r}))), shipped_course()

def send(**event):
    widget._handle_custom_msg(event, [])
    assert 'data-role="error"' not in widget.html

send(do="hello", learner="0" * 32, languages=[{language!r}])
for name in course.openings:
    send(do="go", value=f"page=course&lesson={{name}}")
    for at, step in enumerate(course.lesson(name).steps):
        for _hint in range(4):
            send(do="hint", moment=str(at))
        for answer in step.task.solution():
            send(do="answer", value=answer, moment=str(at))
        send(do="act", value="continue", moment=str(at))
    assert "lesson-done" in widget.html
"""


def main(language: str = "en") -> None:
    manager, client = start_new_kernel()
    try:
        with tempfile.TemporaryDirectory() as folder:
            code = LEARNER.format(folder=folder, language=language)
            reply = client.execute_interactive(code, output_hook=lambda message: None)["content"]
        assert reply["status"] == "ok", reply
        (kernel,) = psutil.Process().children()
        paths = " ".join(each.path for each in kernel.memory_maps())
        print(f"PSS: {kernel.memory_full_info().pss / 2**20:.0f} MiB")
        print("Loaded:", [name for name in ("numpy", "numba") if name in paths])
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
