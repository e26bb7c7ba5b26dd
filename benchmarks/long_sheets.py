"""What a long game's score sheet costs to read, total and draw, against one ten times as long.

python benchmarks/long_sheets.py
"""

from __future__ import annotations

import base64
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from pathlib import Path

from thousand.scorekeeping.csv_file import read_sheet, write_sheet
from thousand.scorekeeping.model import MOST_ROWS
from thousand.scorekeeping.tally import tally
from thousand.ui.app import App
from thousand.ui.kit.session import Session

LONG_GAME = MOST_ROWS // 10
RUNS = 5

# Each player makes a contract, defends four times and fails a contract, so the game never ends.
ROUND = (
    "Anna,100,100,10,10",
    "Boris,100,10,100,10",
    "Clara,100,10,10,100",
    "Anna,140,100,10,10",
    "Boris,140,10,100,10",
    "Clara,140,10,10,100",
)


def exported(deals: int) -> bytes:
    rows = [ROUND[number % len(ROUND)] for number in range(deals)]
    typed = read_sheet("\n".join(["Declarer,Contract,Anna,Boris,Clara", *rows]).encode())
    if len(typed.deals) != deals:
        raise SystemExit(f"The game ended after {len(typed.deals)} deals.")
    return write_sheet(typed).encode()


def jobs(deals: int, folder: Path) -> dict[str, Callable[[], object]]:
    data = exported(deals)
    sheet, app = read_sheet(data).sheet, App(folder)
    session = Session(app)
    for message in (
        {"do": "hello", "value": "page=scorekeeper", "learner": "0" * 32},
        {"do": "import", "value": "long.csv", "file": base64.b64encode(data).decode()},
    ):
        session.receive(message)
    if app.render().count("data-deal=") != deals:
        raise SystemExit("The page does not show every deal.")
    return {
        "reading": lambda: read_sheet(data),
        "totalling": lambda: tally(sheet),
        "drawing": app.render,
    }


def cost(job: Callable[[], object]) -> tuple[float, float]:
    """The least CPU time in milliseconds, and the peak of memory in KiB."""
    times = []
    for _run in range(RUNS):
        start = time.process_time()
        job()
        times.append(time.process_time() - start)
    tracemalloc.start()
    job()
    _now, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return min(times) * 1000, peak / 1024


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        long, longer = (jobs(deals, Path(folder)) for deals in (LONG_GAME, 10 * LONG_GAME))
        print(f"{LONG_GAME} deals, then {10 * LONG_GAME}")
        for name in long:
            (ms, kib), (more_ms, more_kib) = cost(long[name]), cost(longer[name])
            print(
                f"{name}: {ms:.1f} ms, then {more_ms:.1f} ({more_ms / ms:.1f} times); "
                f"{kib:.0f} KiB, then {more_kib:.0f} ({more_kib / kib:.1f} times)"
            )
