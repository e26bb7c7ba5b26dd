"""Simulated learners and their teacher, who send what their pages would, and when they would."""

from __future__ import annotations

import asyncio
import time
from collections import defaultdict
from collections.abc import Awaitable
from dataclasses import dataclass, field
from random import Random

from benchmarks.client import Browser, Page
from thousand.teaching.course import shipped_course

LESSON = "01-the-cards"
ACTION_SECONDS, HINT_SECONDS = 3.0, 30.0
GLANCE_SECONDS = 0.3
"""The least time between seeing that it is one's turn and pressing."""
POLL_SECONDS, PING_MS = 0.1, 3000
CONNECTIONS = 6
MOVES = "[data-action]:not([aria-disabled=true], [disabled])"
VERBS = ("continue", "play", "give", "pass", "bid", "contract")

now = time.monotonic


@dataclass
class Timings:
    """The timings of a simulated class."""

    seconds: defaultdict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    solved: dict[tuple[str, str], float] = field(default_factory=dict)
    """When a learner, by name, was told that a step was right."""
    shown: dict[tuple[str, str], float] = field(default_factory=dict)
    """When the teacher first saw it so."""

    async def timed(self, kind: str, work: Awaitable[object]) -> None:
        began = now()
        await work
        self.seconds[kind].append(now() - began)


def next_ping_time(page: Page) -> float:
    """The time of the page's next ping.

    The page's clock ticks every 0.2 s, so a ping comes 0.1 s late on average.
    """
    pulses = page.tree.css("[data-pulse]")
    return (
        page.answered + int(pulses[-1].attrs.sget("data-pulse") if pulses else PING_MS) / 1000 + 0.1
    )


class Learner:
    """A simulated learner, who joins the class, takes a lesson and plays."""

    page: Page

    def __init__(self, number: int, url: str, log: Timings) -> None:
        self.name, self._browser, self._log = f"Learner {number}", Browser(url), log
        self._rng = Random(number)
        self._seed, self._next = number, 0.0
        self.answers: list[tuple[str, str]] = []
        """The step and value of each answer that was acknowledged."""
        self.moment = ""
        """The `data-moment` of the game as it was last shown."""

    async def arrive(self, code: str, scripts: list[str]) -> None:
        began, browser = now(), self._browser
        self.page = page = await browser.load(f"page=class&code={code}")
        loaded = now()

        async def fetch(paths: list[str]) -> None:
            for path in paths:
                gzip = {"Accept-Encoding": "gzip"}
                (await browser.fetch(path, headers=gzip, decompress_response=False)).rethrow()

        await asyncio.gather(*(fetch(scripts[n::CONNECTIONS]) for n in range(CONNECTIONS)))
        fetched = now()
        await page.connect()
        await page.say_hello()
        self._log.seconds["kernel"].append(loaded - began + now() - fetched)
        self._log.seconds["first screen"].append(now() - began)
        self._next = now() + self._rng.uniform(1, ACTION_SECONDS)
        await self._pause()
        await self._click("lesson", page.press("form[data-do=name]", self.name))

    async def study(self) -> None:
        page = self.page
        await self._pause()
        await self._click("lesson", page.send("go", f"?page=course&lesson={LESSON}"))
        for step in shipped_course().lesson(LESSON).steps:
            moment = page.find(".tk-lesson").attrs.sget("data-moment")
            if self._rng.random() < 0.2:
                await self._pause()
                await self._click("lesson", page.send("hint", moment=moment))
            for answer in step.task.solution():
                await self._pause()
                await self._click("lesson", page.send("answer", answer, moment=moment))
                self.answers.append((step.id, answer))
            assert page.has("[data-solved]"), page.text()
            self._log.solved[self.name, step.id] = now()
            await self._pause()
            await self._click("lesson", page.press("[data-action=continue]"))

    async def play(self, until: float) -> None:
        page = self.page
        await self.idle(now() + self._rng.uniform(0, ACTION_SECONDS))
        await self._pause()
        await self._click("game", page.send("go", f"?page=practice&seed={self._seed}"))
        hint_time = now() + self._rng.uniform(0, HINT_SECONDS)
        while now() < until:
            if advance := page.find("[data-advance]"):
                await self.idle(now() + int(advance.attrs.sget("data-advance")) / 1000)
                await self._log.timed("bot", self._await_settled(page.use(advance)))
                self._next = max(self._next, now() + GLANCE_SECONDS)
            elif now() > hint_time and page.has("[data-do=hint]:not([aria-disabled=true])"):
                await self.idle(now() + GLANCE_SECONDS)
                hint_time += HINT_SECONDS
                await self._log.timed("hint", self._await_settled(page.press("[data-do=hint]")))
                assert page.has("[data-role=hint]"), page.text()
            else:
                await self._pause()
                await self._click("game", page.use(self._move()))
            self.moment = page.find(".tk-game").attrs.sget("data-moment")

    def _move(self) -> object:
        """The control to press: any card, and no bid that is not forced."""
        controls = self.page.tree.css(MOVES)
        for verb in VERBS:
            if found := [
                each for each in controls if each.attrs.sget("data-action").startswith(verb)
            ]:
                return self._rng.choice(found) if verb in ("play", "give") else found[0]
        return controls[0]

    async def idle(self, until: float) -> None:
        while (ping_time := next_ping_time(self.page)) < until:
            await asyncio.sleep(ping_time - now())
            await self._log.timed("ping", self.page.send("ping"))
        await asyncio.sleep(until - now())

    async def _pause(self) -> None:
        await self.idle(self._next)
        self._next = now() + ACTION_SECONDS * self._rng.uniform(0.7, 1.3)

    async def _click(self, kind: str, press: Awaitable[None]) -> None:
        await self._log.timed(f"{kind} click", self._await_settled(self._log.timed("reply", press)))

    async def _await_settled(self, press: Awaitable[None]) -> None:
        """Await the press, then poll until no work is pending, such as the coach's check."""
        await press
        while self.page.has("[data-poll]") and not self.page.has("[data-role=error]"):
            await asyncio.sleep(POLL_SECONDS / 2)
            await self._log.timed("poll", self.page.send("poll"))
        assert not self.page.has("[data-role=error]"), self.page.text("[data-role=error]")


async def watch_dashboard(page: Page, log: Timings) -> None:
    """Ping the teacher's live tab until cancelled, and log when each step shows as done.

    Members are known by their ids.
    """
    seen = ""
    while True:
        await asyncio.sleep(next_ping_time(page) - now())
        await log.timed("dashboard", page.send("ping"))
        if seen is not page.html:
            seen = page.html
            for cell in page.tree.css("[data-member][data-step][data-state=done]"):
                log.shown.setdefault(
                    (cell.attrs.sget("data-member"), cell.attrs.sget("data-step")), now()
                )
