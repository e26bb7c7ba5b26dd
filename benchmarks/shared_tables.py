"""A class at shared tables: whether a move is lost or doubled, and how soon the others have it.

    python -m benchmarks.shared_tables [LEARNERS] [SECONDS]

Simulated learners send what their pages would, with no browser, and think for a second or two
before each move. A move's time runs from its press until another seat has the frame that shows it.
"""

from __future__ import annotations

import asyncio
import sys
import tempfile
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from random import Random
from statistics import median

from benchmarks.client import Browser, Page
from benchmarks.simulated import MOVES, next_ping_time, now
from benchmarks.workshop_load import Workshop, p95
from thousand.storage.classes import Classes
from thousand.storage.database import Database, learner_id
from thousand.storage.shared_tables import SharedTables
from thousand.tables.table import SharedTable

THINKING_SECONDS = (1.0, 2.5)

Moment = tuple[int, int]
"""A table's id, and how often its game has been saved."""


class Log:
    """What was pressed at each moment, and when each moment was first seen by each learner."""

    def __init__(self) -> None:
        self.pressed: dict[Moment, tuple[str, str, float]] = {}
        self.seen: dict[Moment, dict[str, float]] = defaultdict(dict)

    def delays(self) -> list[float]:
        return [
            seen - pressed
            for (table, saves), (mover, _action, pressed) in self.pressed.items()
            for name, seen in self.seen[table, saves + 1].items()
            if name != mover
        ]


def moment_of(page: Page) -> Moment | None:
    game = page.find(".tk-game")
    table, _dot, saves = game.attrs.sget("data-moment").partition(".") if game else ("", "", "")
    return (int(table), int(saves)) if game else None


async def play(name: str, page: Page, log: Log, until: float) -> None:
    rng, due = Random(name), None
    while now() < until:
        moment, controls = moment_of(page), page.tree.css(MOVES)
        if moment:
            log.seen[moment].setdefault(name, now())
        moves = [c for c in controls if c.attrs.sget("data-action") not in ("write-off", "redeal")]
        due = (due or now() + rng.uniform(*THINKING_SECONDS)) if moves else None
        if due and due <= now() and moment:
            action, due = moves[0].attrs.sget("data-action"), None
            if action != "continue":
                log.pressed[moment] = name, action, now()
            await page.use(moves[0])
            continue
        wait = min(next_ping_time(page), due or until) - now()
        with suppress(TimeoutError):
            await asyncio.wait_for(page.news.wait(), max(wait, 0.001))
        if page.news.is_set() or now() >= next_ping_time(page):
            page.news.clear()
            await page.send("ping")


async def run(workshop: Workshop, learners: int, seconds: float) -> Log:
    (row,) = Classes(Database(workshop.folder), learner_id(workshop.key)).all()
    code = row.code

    async def join(name: str) -> Page:
        page = await Browser(workshop.url).open(f"page=class&code={code}")
        await page.press("form[data-do=name]", name)
        return page

    names = [f"Learner {number}" for number in range(learners)]
    pages = [await join(name) for name in names]
    teacher, log = await Browser(workshop.url).open(f"page=teach&key={workshop.key}"), Log()
    await teacher.press("nav a[href*='tab=tables']")
    for control in ("set][data-value='deals game'", "seat_all", "steer][data-value=deal"):
        await teacher.press(f"[data-do={control}]")
    until = now() + seconds

    async def watch() -> None:
        while now() < until:
            await asyncio.sleep(next_ping_time(teacher) - now())
            await teacher.send("ping")

    playing = (play(name, page, log, until) for name, page in zip(names, pages, strict=True))
    await asyncio.gather(watch(), *playing)
    return log


def count_wrong(folder: Path, log: Log) -> int:
    """The tables whose stored moves are not just those that were pressed, in their order."""
    store, wrong = SharedTables(Database(folder)), 0
    for table_id in {table for table, _saves in log.seen}:
        deals = SharedTable(store, table_id).snapshot.deals
        pressed = [each[1] for moment, each in sorted(log.pressed.items()) if moment[0] == table_id]
        wrong += pressed != [action for each in deals for action in each.deal["actions"]]
    return wrong


def main(learners: str = "30", seconds: str = "90") -> None:
    with tempfile.TemporaryDirectory() as name:
        workshop = Workshop(Path(name), int(learners))
        try:
            workshop.await_link()
            log = asyncio.run(run(workshop, int(learners), float(seconds)))
        finally:
            workshop.process.terminate()
            workshop.process.wait()
        delays, wrong = log.delays(), count_wrong(Path(name), log)
    print(f"{len(log.pressed)} moves; tables with a lost or doubled one: {wrong}")
    print(f"To another seat: median {median(delays):.3f} s, 95th percentile {p95(delays):.3f} s")


if __name__ == "__main__":
    main(*sys.argv[1:])
