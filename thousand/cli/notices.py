"""What `thousand workshop` tells the teacher in the terminal."""

from __future__ import annotations

import sys

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn

from thousand.classroom.addresses import join_address, public_address
from thousand.classroom.class_session import spaced_code
from thousand.classroom.class_snapshot import ClassSnapshot
from thousand.cli.qr import qr_code
from thousand.cli.terminal import printable
from thousand.text.words import _


class WarmingBar:
    """A progress bar of the kernels that are ready for the class."""

    def __init__(self, total: int) -> None:
        columns = TextColumn("{task.description}"), BarColumn(), MofNCompleteColumn()
        self._bar = Progress(*columns, auto_refresh=False)
        self._task = self._bar.add_task(_("Warming up"), total=total)

    def show(self, ready: int) -> None:
        self._bar.start()
        self._bar.update(self._task, completed=ready, refresh=True)

    def close(self) -> None:
        if self._bar.live.is_started:
            self._bar.stop()


def warn_of_memory(needed: int, free: int) -> None:
    if needed > free:
        warning = _(
            "This class needs about {needed} MB of memory, and only {free} MB is free. Close "
            "other programs, or let learners share devices and lower --learners.",
            needed=round(needed / 1e8) * 100,
            free=int(free / 1e7) * 10,
        )
        print(warning, file=sys.stderr, flush=True)


def warn_of_port(port: int) -> None:
    warning = _(
        "The last workshop's port is in use, so this one has port {port}. If that workshop is "
        "still running, use it instead.",
        port=port,
    )
    print(warning, file=sys.stderr, flush=True)


def announce(
    snapshot: ClassSnapshot, link: str, *, lan: bool, others: list[tuple[str, str]]
) -> None:
    """Print how learners join the class, and the teacher's private link."""
    console = Console(soft_wrap=True, markup=False, highlight=False, emoji=False)
    if home := public_address():
        console.print(qr_code(join_address(snapshot.code), console), end="")
        console.print(
            _("Learners scan this with their camera app, or open {url}", url=home), style="bold"
        )
    elif lan:
        console.print(
            _("This computer is on no network. Join the Wi-Fi or start a hotspot, and start again.")
        )
    else:
        console.print(_("Phones cannot connect. On the day of the class, add --lan."))
    code = spaced_code(snapshot.code).replace("\u00a0", " ")
    named = _("The code of “{title}” is {code}", title=printable(snapshot.title), code=code)
    console.print(named, style="bold")
    if not snapshot.admits:
        console.print(_("It is not taking anyone new. You can change that on the Learners tab."))
    if others:
        listed = ", ".join(f"{address} ({printable(name)})" for address, name in others)
        console.print(_("If phones cannot connect, try --address with: {others}", others=listed))
    console.print(_("Your private link. Keep it off the projector:"))
    console.print(link)
    console.print(_("Press Ctrl+C to stop it."))
