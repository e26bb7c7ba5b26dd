"""Install Thousand as its users do, each time into a new environment outside the checkout, and use
it: a lesson, a deal with a hint, a workshop and a PDF.

    python -m scripts.check_install [wheel] [git] [binder]

Each way takes minutes and needs a package index. `git` and `binder` install the last commit.
"""

from __future__ import annotations

import argparse
import asyncio
import base64
import os
import re
import secrets
import subprocess
import tempfile
import time
import venv
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

from benchmarks.client import Browser, Page

ROOT = Path(__file__).resolve().parents[1]
TIMEOUT_SECONDS = 600
_OWN_SETTINGS = ("PYTHON", "THOUSAND_", "JUPYTER", "NUMBA_", "XDG_", "MPL", "VIRTUAL_ENV")


class Computer:
    """A new user's computer: a bare Python, and an empty home with a space and Cyrillic in it."""

    def __init__(self, folder: Path) -> None:
        self.home = folder / "Ольга Ż"
        venv.create(self.home / "env", with_pip=True)
        self._programs = self.home / "env" / ("Scripts" if os.name == "nt" else "bin")
        self.env = {k: v for k, v in os.environ.items() if not k.startswith(_OWN_SETTINGS)} | {
            "HOME": str(self.home),
            "USERPROFILE": str(self.home),
            "THOUSAND_DATA_DIR": str(self.home / "saved"),
            "PATH": f"{self._programs}{os.pathsep}{os.environ['PATH']}",
            "LANGUAGE": "en",
            "PIP_QUIET": "1",
        }

    def run(self, *command: str | Path, folder: Path | None = None) -> None:
        subprocess.run(command, cwd=folder or self.home, env=self.env, check=True)

    def pip(self, *arguments: str | Path) -> None:
        self.run(self._programs / "python", "-m", "pip", *arguments)

    @contextmanager
    def serving(self, program: str, *arguments: str) -> Iterator[str]:
        """Run a server for the block, and give the first address that it prints."""
        log, command = self.home / "server.log", [str(self._programs / program), *arguments]
        # A Western European Windows writes this to a file or a pipe.
        env = self.env | {"PYTHONIOENCODING": "cp1252"}
        with log.open("wb") as file:
            process = psutil.Popen(command, cwd=self.home, env=env, stdout=file, stderr=file)
        try:
            deadline = time.monotonic() + TIMEOUT_SECONDS
            while not (found := re.search(rb"(http://127\.0\.0\.1:\S+)\s", log.read_bytes())):
                assert process.poll() is None and time.monotonic() < deadline, "it did not start"
                time.sleep(0.2)
            yield found[1].decode()
            assert b"Traceback" not in log.read_bytes(), "the server logged an error"
        except BaseException:
            print(log.read_text(encoding="cp1252", errors="replace"))
            raise
        finally:
            _stop(process)


class LoggedInBrowser(Browser):
    """A visitor who has Jupyter's token, which Binder hands out."""

    def __init__(self, url: str, token: str) -> None:
        super().__init__(url)
        self._token = token

    @property
    def headers(self) -> dict[str, str]:
        return super().headers | {"Authorization": f"token {self._token}"}


def _stop(process: psutil.Popen) -> None:
    if process.poll() is not None:
        return
    family = [process, *process.children(recursive=True)]
    process.terminate()
    for left in psutil.wait_procs(family, timeout=15)[1]:
        with suppress(psutil.NoSuchProcess):
            left.kill()


async def wait_for(page: Page, selector: str) -> None:
    """Wait for the selector, letting the bots move and the coach think as a browser would."""
    deadline = time.monotonic() + TIMEOUT_SECONDS
    while page.has("[data-poll]") or not page.has(selector):
        assert time.monotonic() < deadline and not page.has("[data-role=error]"), page.text()
        await (page.press("[data-advance]") if page.has("[data-advance]") else page.send("poll"))


async def learn(browser: Browser) -> None:
    page = await browser.open("page=course&lesson=01-the-cards")
    await page.press("[data-action='play AH']")
    assert "winning a trick" in page.text("[data-solved]")
    await page.send("go", "?page=glossary&term=talon&lang=ru")
    assert "прикуп" in page.text().lower()
    print("  a lesson and a translation work", flush=True)

    await page.send("go", "?page=practice&seed=7&lang=en")
    move, hints = "[data-action]:not([aria-disabled=true])", 0
    while True:
        await wait_for(page, move)
        if page.has("[data-role=deal-result]"):
            break
        if page.has("[data-role=warning]"):
            await page.press("[data-action=continue]")
            continue
        if page.has("[data-action^=play]") and page.has("[data-do=hint]:not([disabled])"):
            for _step in range(4):
                await page.press("[data-do=hint]")
                await wait_for(page, move)
            hints += page.text("[data-role=message]").startswith("Hint:")
        await page.press("[data-action=pass]" if page.has("[data-action=pass]") else move)
    assert hints, "no hint was given"
    print(f"  a deal was played to its score; hints given: {hints}", flush=True)
    await page.close()


async def teach(link: str) -> None:
    url, _, query = link.partition("?")
    page = await Browser(url).open(f"{query}&class=1&tab=printing")
    await page.press("[data-do=print][data-value=rule-card]")
    await wait_for(page, "a[data-download]")
    pdf = base64.b64decode(page.find("a[data-download]").attrs.sget("href").partition(",")[2])
    assert pdf.startswith(b"%PDF") and pdf.rstrip().endswith(b"%%EOF")
    print(f"  a workshop started, and printed a PDF of {len(pdf)} bytes", flush=True)
    await page.close()


def use(computer: Computer) -> None:
    with computer.serving("thousand", "serve", "--no-browser", "--port=0") as url:
        asyncio.run(learn(Browser(url)))
    workshop = ("workshop", "--no-browser", "--port=0", "--learners=1", "--warm")
    with computer.serving("thousand", *workshop) as link:
        asyncio.run(teach(link))


def from_a_wheel(computer: Computer) -> None:
    computer.pip("wheel", "--no-deps", ROOT)
    computer.pip("install", *computer.home.glob("*.whl"))
    use(computer)


def from_git(computer: Computer) -> None:
    computer.pip("install", f"git+{ROOT.as_uri()}")
    use(computer)


def as_binder_does(computer: Computer) -> None:
    """Follow the steps of Binder's image without its container, and use the app."""
    clone, token = computer.home / "repository", secrets.token_hex(16)
    computer.run("git", "clone", "--quiet", ROOT, clone)
    computer.pip("install", "-r", clone / "binder" / "requirements.txt")
    computer.run("bash", "binder/postBuild", folder=clone)
    options = ["--no-browser", "--allow-root", "--ip=127.0.0.1", "--ServerApp.base_url=/user/ann/"]
    computer.env["NUMBA_CPU_NAME"] = "generic"  # As binder/start does.
    with computer.serving("jupyter-lab", *options, f"--IdentityProvider.token={token}") as url:
        assert "/user/ann/thousand/" in url, url
        asyncio.run(learn(LoggedInBrowser(url.partition("?")[0], token)))


INSTALL_METHODS: dict[str, Callable[[Computer], None]] = {
    "wheel": from_a_wheel,
    "git": from_git,
    "binder": as_binder_does,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ways", nargs="*", metavar="|".join(INSTALL_METHODS))
    ways = parser.parse_args().ways or list(INSTALL_METHODS)
    if unknown := set(ways) - set(INSTALL_METHODS):
        parser.error(f"no such way: {', '.join(sorted(unknown))}")
    for method in ways:
        print(method, flush=True)
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            INSTALL_METHODS[method](Computer(Path(folder)))
    print("All is well.")


if __name__ == "__main__":
    main()
