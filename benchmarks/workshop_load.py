"""A class on loopback: learners arrive, take a lesson, then play with hints. It needs Linux.

python -m benchmarks.workshop_load [--learners 30] [--play SECONDS]

Set THOUSAND_NO_FORK=1 to start kernels as Windows and macOS do.
"""

from __future__ import annotations

import argparse
import asyncio
import math
import re
import subprocess
import sys
import tempfile
import time
from contextlib import closing, suppress
from pathlib import Path

import psutil

from benchmarks.client import Browser
from benchmarks.pages import chromium
from benchmarks.simulated import LESSON, Learner, Timings, now, watch_dashboard
from thousand.storage.classes import Classes
from thousand.storage.database import Database, learner_id
from thousand.storage.games import SavedGames
from thousand.storage.progress import Progress

assert sys.platform == "linux", "Only Linux reports a process's share of memory."

ARRIVAL_SECONDS = 20
MIB = 2**20


class Workshop:
    """A `thousand workshop` process, and what it uses of memory and CPU."""

    def __init__(self, folder: Path, learners: int) -> None:
        self.folder, self.log = folder, folder / "server.log"
        options = ["--warm", "--no-browser", "--port=0", f"--learners={learners}"]
        command = [sys.executable, "-m", "thousand", "workshop", f"--data-dir={folder}", *options]
        with self.log.open("w") as log:
            self.process = psutil.Popen(command, stdout=log, stderr=subprocess.STDOUT)

    def await_link(self) -> None:
        while not (link := re.search(r"(http://\S+/)\?page=teach&key=(\w+)", self.log.read_text())):
            assert self.process.poll() is None, self.log.read_text()
            time.sleep(0.1)
        self.url, self.key = link.groups()

    def kernels(self) -> list[psutil.Process]:
        def is_helper(process: psutil.Process) -> bool:
            with suppress(psutil.Error):
                is_own = process.ppid() == self.process.pid
                return is_own and "multiprocessing" in " ".join(process.cmdline())
            return True

        return [each for each in self.process.children(recursive=True) if not is_helper(each)]

    def pss_per_page(self) -> float:
        """The MiB used by all but the server itself, shared out among the kernels."""
        total = sum(each.memory_full_info().pss for each in self.process.children(recursive=True))
        return total / len(self.kernels()) / MIB

    def cpu(self) -> tuple[float, float, float]:
        """Seconds used by the kernels, the server and this program."""
        groups = self.kernels(), [self.process], [psutil.Process()]
        kernels, server, own = (sum(sum(p.cpu_times()[:2]) for p in group) for group in groups)
        return kernels, server, own


def first_load(url: str) -> tuple[int, list[str]]:
    """The bytes that Chromium receives until the join page shows, and the files it asks for."""
    sizes, paths = [], []
    with chromium() as browser:
        page = browser.new_page(viewport={"width": 360, "height": 740})
        wire = page.context.new_cdp_session(page)
        wire.send("Network.enable")
        wire.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
        page.on("websocket", lambda ws: ws.on("framereceived", lambda f: sizes.append(len(f))))
        page.on("request", lambda request: paths.append(request.url.removeprefix(url)))
        page.goto(f"{url}?page=class")
        page.wait_for_selector("form[data-do=code]", timeout=60_000)
        size = sum(sizes)
        page.goto("about:blank")
    return size, [path for path in paths if re.match(r"voila/(static|labextensions)/", path)]


def p95(seconds: list[float]) -> float:
    return sorted(seconds)[math.ceil(0.95 * len(seconds)) - 1] if seconds else math.inf


class Report:
    """Printed figures with their limits, and whether all the limits were met."""

    def __init__(self) -> None:
        self.is_met = True

    def line(self, name: str, value: float, limit: float, unit: str = "") -> None:
        self.is_met &= value <= limit
        verdict = "ok" if value <= limit else "MISSED"
        print(f"{name:<42}{value:>8.4g} {unit:<4}(limit {limit:g}) {verdict}", flush=True)


async def run(
    workshop: Workshop, count: int, play: float, scripts: list[str], report: Report
) -> None:
    database, log = Database(workshop.folder), Timings()
    classes = Classes(database, learner_id(workshop.key))
    (group,) = classes.all()
    teacher = await Browser(workshop.url).open(
        f"page=teach&key={workshop.key}&class={group.id}&tab=live"
    )
    watching = asyncio.create_task(watch_dashboard(teacher, log))
    learners = [Learner(number, workshop.url, log) for number in range(1, count + 1)]
    failures: list[BaseException] = []
    studying = set(learners)

    async def study(learner: Learner, delay: float) -> None:
        try:
            await asyncio.sleep(delay)
            await learner.arrive(group.code, scripts)
            await learner.study()
        finally:
            studying.remove(learner)
        while studying:
            await learner.idle(now() + 0.5)

    async def phase(name: str, limit: int, *work: asyncio.Future[None]) -> None:
        before, start = workshop.cpu(), now()
        failures.extend(filter(None, await asyncio.gather(*work, return_exceptions=True)))
        cores = [(b - a) / (now() - start) for a, b in zip(before, workshop.cpu(), strict=True)]
        print("Cores busy {}: kernels {:.2f}, server {:.2f}, driver {:.2f}".format(name, *cores))
        report.line(
            f"PSS a learner {name}", await asyncio.to_thread(workshop.pss_per_page), limit, "MiB"
        )

    gap, start = ARRIVAL_SECONDS / count, asyncio.ensure_future
    await phase(
        "in lessons", 110, *(start(study(each, n * gap)) for n, each in enumerate(learners))
    )
    await phase("with the coach", 170, *(start(each.play(now() + play)) for each in learners))
    failures.extend(filter(None, [watching.exception()] if watching.done() else []))
    watching.cancel()

    seconds = log.seconds
    for kind, times in sorted(seconds.items()):
        middle, high = 1000 * sorted(times)[len(times) // 2], 1000 * p95(times)
        print(f"  {kind:<14}{len(times):>6} times, median {middle:5.0f} ms, p95 {high:5.0f} ms")
    print(f"  In the game, one click every {count * play / len(seconds['game click']):.1f} s each")
    for failure in failures:
        print(f"  {failure!r:.300}")
    with closing(database):
        members = {member.name: member for member in classes.members(group.id)}
        lost = sum(
            count_lost(database, members[each.name].learner, each)
            for each in learners
            if each.name in members
        )
    lags = [
        log.shown.get((str(members[name].id), step), math.inf) - solved
        for (name, step), solved in log.solved.items()
    ]
    report.line("Failures", len(failures) + workshop.log.read_text().count("Traceback"), 0)
    report.line("Lost answers", lost, 0)
    report.line("Wait for a kernel, p95", p95(seconds["kernel"]), 2, "s")
    report.line("Click in lessons, p95", 1000 * p95(seconds["lesson click"]), 250, "ms")
    report.line(
        "Click in a game, with the check, p95", 1000 * p95(seconds["game click"]), 250, "ms"
    )
    report.line("Hint, p95", p95(seconds["hint"]), 2, "s")
    report.line(f"Dashboard behind, worst of {len(lags)}", max(lags, default=math.inf), 2, "s")

    # Half of the pages say goodbye. The others vanish, as a phone that is switched off does.
    pages = [teacher, *(each.page for each in learners if hasattr(each, "page"))]
    await asyncio.gather(*(page.close() for page in pages[::2]))
    for page in pages[1::2]:
        page.vanish()
    await asyncio.sleep(20)
    report.line("Kernels left after their pages", sum([await p.is_alive() for p in pages]), 0)


def count_lost(database: Database, stored_as: str, learner: Learner) -> int:
    """The number of acknowledged answers and moves that the database does not have."""
    responses = Progress(database, stored_as).responses(LESSON)
    stored = {(each.step, each.value) for each in responses}
    lost = sum(answer not in stored for answer in learner.answers)
    if learner.moment:
        game, saves = map(int, learner.moment.split("."))
        lost += max(0, saves - SavedGames(database, stored_as).load(game).saves)
    return lost


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--learners", type=int, default=30)
    parser.add_argument("--play", type=float, default=60, help="seconds of playing")
    options, report, began = parser.parse_args(), Report(), now()
    with tempfile.TemporaryDirectory() as folder:
        workshop = Workshop(Path(folder), options.learners)
        try:
            workshop.await_link()
            print(f"Warmed up for {options.learners} learners in {now() - began:.0f} s")
            size, scripts = first_load(workshop.url)
            report.line(f"First load, {len(scripts)} files", size / 1e6, 1.8, "MB")
            time.sleep(3)
            asyncio.run(run(workshop, options.learners, options.play, scripts, report))
            print(f"  The server itself: {workshop.process.memory_full_info().pss / MIB:.0f} MiB")
        finally:
            children = workshop.process.children(recursive=True)
            workshop.process.terminate()
            workshop.process.wait(60)
        left = psutil.wait_procs(children, timeout=3)[1]
        left = [each for each in left if each.status() != psutil.STATUS_ZOMBIE]
        report.line("Processes left after the server", len(left), 0)
    sys.exit(not report.is_met)


if __name__ == "__main__":
    main()
