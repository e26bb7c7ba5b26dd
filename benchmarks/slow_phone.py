"""How soon a server's page can be read, and answers, on a slow phone.

    python -m benchmarks.slow_phone

Chromium slows its CPU four times, and its network to 1.6 Mbit/s with a round trip of 150 ms.
"""

from __future__ import annotations

import statistics
import tempfile
from pathlib import Path

from benchmarks.pages import chromium, served

VISITS = 3
NETWORK = {"latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 93_750}
TIMES = """() => document.querySelector("[data-screen]") && [
  performance.getEntriesByName("first-contentful-paint")[0].startTime, performance.now()]"""


def main() -> None:
    times: dict[str, list[list[float]]] = {"first visit": [], "from the cache": []}
    with (
        tempfile.TemporaryDirectory() as name,
        served(Path(name), "thousand", "serve", f"--data-dir={name}") as url,
        chromium() as browser,
    ):
        for _visit in range(VISITS):
            page = browser.new_page(viewport={"width": 360, "height": 740})
            protocol = page.context.new_cdp_session(page)
            protocol.send("Network.enable")
            protocol.send("Network.emulateNetworkConditions", {"offline": False, **NETWORK})
            protocol.send("Emulation.setCPUThrottlingRate", {"rate": 4})
            for found in times.values():
                page.goto(url, wait_until="commit")
                page.wait_for_selector("#tk-first h1")
                found.append(page.wait_for_function(TIMES, polling=50).json_value())
                page.goto("about:blank")
            page.close()
    for what, found in times.items():
        read, answers = (statistics.median(each) / 1000 for each in zip(*found, strict=True))
        print(f"{what}: can be read after {read:.1f} s, answers after {answers:.1f} s")


if __name__ == "__main__":
    main()
