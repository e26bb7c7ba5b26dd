"""`simulate`: deals played on every core, behind a progress bar."""

from __future__ import annotations

import operator
import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

import joblib

from thousand.bots.players import Bot, for_each_seat
from thousand.bots.simulation import Row, batches, play_batch
from thousand.engine.notation import parse_cards
from thousand.positions.setup import UNNAMED, as_rules
from thousand.rules import Rules
from thousand.text.phrases import Phrase, Problem
from thousand.text.words import _, is_a_notebooks_own_code

MOST_DEALS = 1_000_000
FEWEST_TO_SHARE = 100
"""Fewer deals of quick bots are over before other processes have started."""

HOW_MANY = Phrase("simulate-how-many", "“deals” must be from 1 to {most}")
LONG_HAND = Phrase("simulate-long-hand", "“hand” has too many cards; it can have {most}")


def simulate(
    rules: Rules | str = UNNAMED,
    deals: int = 200,
    bots: str | Bot | Sequence[str | Bot] = "normal",
    seed: int | None = None,
    *,
    hand: str = "",
    workers: int | None = None,
) -> list[Row]:
    """A flat dict for each of so many deals that bots play, each from totals of 0.

    The same seed gives the same rows, with any number of `workers`. Seat 0 always holds `hand`.
    """
    chosen, held = as_rules(rules), parse_cards(str(hand))
    seated = for_each_seat(bots, chosen.layout.seats)
    if not 1 <= operator.index(deals) <= MOST_DEALS:
        raise Problem(HOW_MANY(most=MOST_DEALS))
    if len(held) > chosen.layout.hand:
        raise Problem(LONG_HAND(most=chosen.layout.hand))
    seed = secrets.randbits(52) if seed is None else operator.index(seed)
    if workers is None:
        workers = -1 if deals >= FEWEST_TO_SHARE or "hard" in seated else 1
    jobs = (joblib.delayed(play_batch)(each, chosen, seated, seed, held) for each in batches(deals))
    rows: list[Row] = []
    with _progress_bar(deals) as show:
        for played in joblib.Parallel(workers, return_as="generator")(jobs):
            rows += played
            show(len(rows))
    return rows


@contextmanager
def _progress_bar(deals: int) -> Iterator[Callable[[int], object]]:
    """A bar in a notebook or a terminal, which is gone once the deals are played."""
    if not is_a_notebooks_own_code():
        from rich.console import Console
        from rich.progress import Progress

        console = Console(stderr=True)
        with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
            task = progress.add_task(_("Deals"), total=deals)
            yield lambda done: progress.update(task, completed=done)
        return
    import ipywidgets
    from IPython.display import display

    bar, nothing = ipywidgets.IntProgress(max=deals, description=_("Deals")), {"text/plain": ""}
    shown = display(bar._repr_mimebundle_() | nothing, raw=True, display_id=True)
    try:
        yield lambda done: setattr(bar, "value", done)
    finally:
        shown.update(nothing, raw=True)
        bar.close()
