"""One deal on two tables in step, which stops wherever their rules part."""

from __future__ import annotations

import re
from collections.abc import Mapping

from markupsafe import Markup

from thousand.engine.actions import Action
from thousand.rules.settings import CATALOGUE
from thousand.text import words
from thousand.text.phrases import Phrase, Problem
from thousand.text.words import _
from thousand.ui.compare.deal_board import board_of, moves_offered
from thousand.ui.compare.example import ExampleBoards
from thousand.ui.compare.pair_view import PairView
from thousand.ui.kit.component import Event
from thousand.ui.kit.markup import render
from thousand.ui.page.base import Visitor
from thousand.ui.page.seeds import seed_in
from thousand.variants.lockstep import (
    SEEDS_TRIED,
    Lockstep,
    Start,
    find_diverging_deal,
    responsible_settings,
    starting_totals,
)
from thousand.variants.tried_moves import seated_alike

PLAY_ON, BRIDGE = "on", "step"
"""The two presses that are not moves. In an address, `moves` lists all the reader's presses."""
_MOST_PRESSES = 200

BAD_TOTALS = Phrase("bad-totals", "The totals in this link, “{totals}”, are not whole numbers.")
BAD_MOVE = Phrase("bad-move", "The move “{move}” in this link does not fit its deal.")


class TwoTablesPage(PairView):
    """A deal played under two rule sets at once, or an example if their layouts differ."""

    def __init__(self, visitor: Visitor, query: Mapping[str, str]) -> None:
        super().__init__(visitor, query)
        self._example: ExampleBoards | None = None
        self._presses: list[str] = []
        self._tried: Action | None = None
        self._parts = True
        """Whether the deal parts. It is false once a search has found none that does."""
        if not seated_alike(self.first, self.second):
            setting = next(d.setting for d in self.differences[self.pair] if "table." in d.setting)
            self._example = ExampleBoards(setting, self.first, self.second, self.labels)
            return
        self._deal(self._start(query))
        for press in filter(None, query.get("moves", "").split(".")[:_MOST_PRESSES]):
            if not self._press(press):
                raise Problem(BAD_MOVE(move=press[:40]))

    def _start(self, query: Mapping[str, str]) -> Start:
        totals, seed = _totals(query.get("totals", "")), query.get("seed", "").strip()
        if seed:
            return Start(seed_in(seed), totals)
        for each in [totals] if totals else starting_totals(self.first, self.second).values():
            if found := find_diverging_deal(self.first, self.second, each):
                return found
        self._parts = False
        return Start(1, totals)

    def _deal(self, start: Start) -> None:
        self._before: Lockstep | None = None
        self._tables = Lockstep.begin(self.first, self.second, start)
        self._presses, self._tried = [], None
        self.query.pop("moves", None)
        self.query["seed"] = str(start.seed)
        if start.totals:
            self.query["totals"] = ",".join(map(str, start.totals))

    def _press(self, press: str) -> bool:
        """Apply one press to both tables, and return whether it fitted."""
        tables = self._tables
        move = next((move for move in tables.shared if str(move) == press), None)
        if press == PLAY_ON and (tables.is_open or tables.bridge):
            self._tables = tables.played_on()
        elif press == BRIDGE and tables.bridge:
            self._tables = tables.bridged()
        elif move and tables.is_open:
            self._tables = tables.play(move)
        else:
            return False
        self._before, self._tried = tables, None
        self._presses.append(press)
        self.query["moves"] = ".".join(self._presses)
        return True

    @property
    def _moment(self) -> str:
        return f"{self._tables.start.seed} {len(self._presses)}"

    def on_act(self, event: Event) -> None:
        if self._example:
            self._example.on_act(event)
        elif event.moment == self._moment and not self._press(event.value) and self._tables.is_open:
            offered = moves_offered(self._tables)
            self._tried = next((move for move in offered if str(move) == event.value), None)

    def on_another(self, event: Event) -> None:
        if not self._example and event.moment == self._moment:
            seed, totals = self._tables.start
            found = find_diverging_deal(self.first, self.second, totals, after=seed)
            self._parts = found is not None
            self._deal(found or Start(seed + SEEDS_TRIED, totals))

    @property
    def title(self) -> str:
        return _("One deal on two tables")

    @property
    def screen(self) -> str:
        return f"deal {self.pair} {self.query.get('seed')} {self.query.get('totals')}"

    def _links(self, settings: list[str]) -> list[tuple[str, str, str]]:
        return [
            (name, words.translate(CATALOGUE[name].title), self.pair_address("show", setting=name))
            for name in settings
        ]

    def render(self) -> Markup:
        if self._example:
            settings = [each.setting for each in self.differences[self.pair]]
            settings.remove(self._example.setting)
            links = self._links(settings)
            return render("compare/unlike_tables", page=self, boards=self._example, links=links)
        tables = self._tables
        move = self._tried or next(iter(tables.disputed), None)
        parted = tables.parting and (move is None or move in tables.disputed)
        causes = responsible_settings(tables, move) if parted else []
        nothing = (0,) * self.first.layout.seats
        return render(
            "compare/deal",
            page=self,
            moment=self._moment,
            tables=tables,
            board=board_of(tables, self._before, move, self.labels(), causes),
            causes=self._links(causes),
            parts_found=self._parts,
            starts={
                stage: (
                    self.pair_address("deal", totals=",".join(map(str, totals or nothing))),
                    (totals or nothing) == (tables.start.totals or nothing),
                )
                for stage, totals in starting_totals(self.first, self.second).items()
            },
        )


def _totals(text: str) -> tuple[int, ...] | None:
    if not re.fullmatch(r"(-?[0-9]{1,5}(,-?[0-9]{1,5})*)?", text):
        raise Problem(BAD_TOTALS(totals=text[:40]))
    return tuple(map(int, text.split(","))) if text else None
