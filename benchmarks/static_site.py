"""What the static site costs: bytes, the start against bare Pyodide, advice and memory.

    python -m benchmarks.static_site DIR [STARTS]

DIR is a site that `thousand site` has built. Bytes are those that a gzipping host sends to a new
visitor, in Russian. Bare Pyodide is its npm package, started in a worker. Both start from a browser
profile on disk, in turns. Chromium's own CPU throttling leaves workers at full speed, so the slow
phone is made by stopping the browser's renderers for three quarters of the time.
"""

from __future__ import annotations

import json
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Event, Thread

import psutil
from playwright.sync_api import Page

from benchmarks.file_server import Traffic, file_server
from benchmarks.pages import chromium_profile
from thousand.site import node
from thousand.site.preparing import timed_advice

LESSON = "?page=course&lesson=01-the-cards"
SLOWED, SLICE_SECONDS, DEALS = 4, 0.005, 6

BARE = """<script>
const code = `import { loadPyodide } from "${new URL("pyodide.mjs", location)}";
postMessage((await loadPyodide()).runPython("1"));`;
new Worker(URL.createObjectURL(new Blob([code], {type: "text/javascript"})), {type: "module"})
  .onmessage = () => (document.body.innerHTML = "<p data-screen>");
</script><body>"""
WATCH = """new MutationObserver(() => {
  if (document.querySelector("[data-screen]")) window.answeredAt ??= performance.now();
}).observe(document, {subtree: true, childList: true, attributes: true});"""
IN_PYTHON = "async (code) => (await started).pyodide.runPython(code)"
ADVICE = f"""
import json
from thousand.site.preparing import timed_advice
json.dumps(timed_advice(range({DEALS})))"""


def renderers() -> list[psutil.Process]:
    """The renderers of the browser that this script started."""
    found = []
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            found += [process] if "--type=renderer" in " ".join(process.cmdline()) else []
    return found


@contextmanager
def slowed() -> Iterator[None]:
    over = Event()

    def hold_back() -> None:
        while not over.is_set():
            processes = renderers()
            for _slice in range(10):
                for change, share in (("suspend", SLOWED - 1), ("resume", 1)):
                    for process in processes:
                        with suppress(psutil.Error):
                            getattr(process, change)()
                    time.sleep(SLICE_SECONDS * share)

    thread = Thread(target=hold_back)
    thread.start()
    try:
        yield
    finally:
        over.set()
        thread.join()


def start_seconds(page: Page, url: str) -> float:
    page.goto("about:blank")
    time.sleep(1)
    page.goto(url, wait_until="commit")
    return float(page.wait_for_function("window.answeredAt", polling=200).json_value()) / 1000


def report_bytes(page: Page, site: str, traffic: Traffic) -> None:
    """What a page fetches ahead of need is withheld, which also shows that it is not needed."""
    later = ("service-worker", "more", "pdf", "sheets", "pl", "uk")
    stages = {
        "first screen": (LESSON, "#tk-first h1", (*later, "worker")),
        "lesson": (LESSON, "[data-screen] h1", (*later, "coach")),
        "coach": ("?page=practice&seed=3", "[data-screen] [data-do=hint]", later),
    }
    for name, (query, shown, traffic.withheld) in stages.items():
        page.goto(f"{site}{query}&lang=ru")
        page.wait_for_selector(shown)
        if name == "lesson":
            page.click("[data-action='play AH']")
            page.wait_for_selector("[data-action=continue]")
        for step in range(1, 5) if name == "coach" else ():
            page.click(shown)
            page.wait_for_selector(f"[data-role=hint][data-step='{step}']")
        print(f"Bytes before the {name}: {sum(traffic.sent.values()):,}")
        page.goto("about:blank")
    traffic.withheld = ()


def report_starts(page: Page, site: str, bare: str, count: int, label: str) -> None:
    pairs = [(start_seconds(page, site + LESSON), start_seconds(page, bare)) for _ in range(count)]
    ours, theirs = (statistics.median(each) for each in zip(*pairs, strict=True))
    print(f"{label}: {ours:.2f} s, bare Pyodide {theirs:.2f} s, {ours / theirs:.2f} times")


def report_advice_and_memory(page: Page, site: str) -> None:
    start_seconds(page, site + LESSON)
    print(f"Peak memory in a lesson: {peak_mib():.0f} MiB")
    worker = next(each for each in page.workers if "worker." in each.url)
    timed_advice(range(1))
    there, here = json.loads(worker.evaluate(IN_PYTHON, ADVICE)), timed_advice(range(DEALS))
    slow, fast = (statistics.median(each[2] for each in side) for side in (there, here))
    same = sum(a[0] == b[0] for a, b in zip(there, here, strict=True))
    print(
        f"Median advice: {slow * 1000:.0f} ms, native {fast * 1000:.0f} ms, {slow / fast:.2f} times"
    )
    print(f"The same move at {same} of {len(here)} decisions")
    print(f"Peak memory with the coach: {peak_mib():.0f} MiB")


def peak_mib() -> float:
    """The most that any renderer has had resident, with the browser's own code. Linux only."""
    statuses = (Path(f"/proc/{each.pid}/status").read_text("utf-8") for each in renderers())
    return max(int(status.split("VmHWM:")[1].split()[0]) for status in statuses) / 1024


def main(built: str, starts: str = "7") -> None:
    traffic = Traffic()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "www").mkdir()
        (folder / "www" / "site").symlink_to(Path(built).resolve())
        node.unpack_runtime(folder / "www" / "bare")
        (folder / "www" / "bare" / "index.html").write_text(BARE, "utf-8")
        with file_server(folder / "www", traffic) as url:
            site, bare = f"{url}site/", f"{url}bare/"
            with chromium_profile(folder / "new") as profile:
                report_bytes(profile.new_page(), site, traffic)
            with chromium_profile(folder / "known") as profile:
                profile.add_init_script(WATCH)
                page = profile.new_page()
                start_seconds(page, site + LESSON)
                page.evaluate("navigator.serviceWorker.ready")
                start_seconds(page, bare)
                report_starts(page, site, bare, int(starts), "Start from the cache")
                with slowed():
                    report_starts(page, site, bare, 3, f"The same, {SLOWED} times slower")
            with chromium_profile(folder / "known") as profile:
                profile.add_init_script(WATCH)
                report_advice_and_memory(profile.new_page(), site)


if __name__ == "__main__":
    main(*sys.argv[1:])
