"""One setting's difference as a small position, in which each tap acts on two tables."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from markupsafe import Markup

from thousand.engine.actions import Action
from thousand.rules import Rules
from thousand.rules.settings import CATALOGUE
from thousand.scorekeeping import offence_example
from thousand.text import scores, words
from thousand.text.words import _
from thousand.ui.compare import boards
from thousand.ui.compare.boards import Label, Panel
from thousand.ui.kit.component import Component, Event
from thousand.ui.kit.markup import render
from thousand.ui.table.choices import Choices, label
from thousand.ui.table.scene import Choice, Scene, seat_names
from thousand.variants.demonstrations import GO_ON, Demonstration, demonstration, offence_rules
from thousand.variants.dormancy import dormant
from thousand.variants.tried_moves import YOU, TriedMove
from thousand.variants.wording import stated

_MOST_SENTENCES = 4


def numbered_labels() -> list[Label]:
    return [Label(_("Table {number}", number=at + 1), at) for at in range(2)]


class ExampleBoards(Component):
    """One setting's example, played on two tables.

    Give it the page's `act` events. `labels` is called at each drawing, so it may translate. Where
    the two values are the same, it shows two of the setting's stock values.
    """

    def __init__(
        self,
        setting: str,
        rules_a: Rules,
        rules_b: Rules,
        labels: Callable[[], Sequence[Label]] = numbered_labels,
    ) -> None:
        self.setting = setting if setting in CATALOGUE else setting.rpartition(".")[0]
        self._real, self._labels = (rules_a, rules_b), labels
        self._demonstration: Demonstration | None = None
        if self.setting.startswith("offences."):
            self._kind, self._played = offence_rules(self.setting, rules_a, rules_b)
        else:
            found = self._demonstration = demonstration(self.setting, rules_a, rules_b)
            one, two = (table.start.rules for table in found.tables)
            self._kind, self._played = found.kind, (one, two)
        self.move: Action | None = None
        """The latest move tried. Each starts from the same position."""

    def on_act(self, event: Event) -> None:
        if event.moment == self.setting:
            self.play(event.value)

    def play(self, notation: str) -> None:
        offered = self._demonstration.moves if self._demonstration else (GO_ON,)
        self.move = next((move for move in offered if str(move) == notation), self.move)

    def _headings(self) -> Sequence[Label]:
        """The labels of the two panels.

        A matched table has only this one rule from its rule set, so it may not bear the name.
        """
        if self._kind == "nearest" or self._labels is numbered_labels:
            return numbered_labels()
        if self._kind == "matched":
            return [n._replace(name=_("As in “{rules}”", rules=n.name)) for n in self._labels()]
        return self._labels()

    def render(self) -> Markup:
        nearest = self._kind == "nearest"
        panels = [Panel(each) for each in self._headings()]
        for panel, real, played in zip(panels, self._real, self._played, strict=True):
            inactive = self.setting in dormant(real)
            panel.state(self.setting, played if nearest or inactive else real)
        shown = (
            self._position(self._demonstration, panels)
            if self._demonstration
            else self._offence(panels)
        )
        return render(
            "compare/example_boards",
            setting=self.setting,
            kind=self._kind,
            move=self.move,
            panels=panels,
            exact=[
                (each, stated(self.setting, rules))
                for each, rules in zip(self._labels(), self._real, strict=True)
                if nearest and self._labels is not numbered_labels
            ],
            **shown,
        )

    def _position(self, found: Demonstration, panels: list[Panel]) -> dict[str, object]:
        """Fill in the panels for a position, and return the template's other values."""
        games = [table.start for table in found.tables]
        names, scene = boards.names_at(games[0]), boards.common_scene(games)
        marks = {self.move: "chosen"} if self.move else {found.key: "hint"}
        if found.key == GO_ON:
            scene, choices, task = scene.still(), _go_on_button(), ""
        else:
            choices = boards.offer_moves(scene, found.moves, marks, games[0])
            task = _("Try this: {move}", move=label(found.key, names, games[0].rules))
        seats = _seats_shown(found)
        agreed = False
        if self.move:
            steps = found.tried(self.move)
            agreed = steps[0].effect(found.seats) == steps[1].effect(found.seats)
            for panel, step, other in zip(panels, steps, steps[::-1], strict=True):
                _fill_panel(panel, step, other, seats)
        else:
            for panel, game, other_game in zip(panels, games, games[::-1], strict=True):
                panel.facts = boards.own_facts(game, other_game)
                rows = boards.standings(game, seats)
                panel.standings = [row for row in rows if row.total or row.counters]
        return {
            "caption": words.say(found.caption, names),
            "scene": scene,
            "choices": choices,
            "task": task if agreed or not self.move else "",
            "agreed": agreed,
        }

    def _offence(self, panels: list[Panel]) -> dict[str, object]:
        """Fill in the panels for an offence, and return the template's other values."""
        examples = [offence_example(self.setting, rules) for rules in self._played]
        for panel, example, rules in zip(panels, examples, self._played, strict=True):
            names = seat_names(rules.layout.seats)
            for side, name in enumerate(scores.side_names(rules, names) if self.move else ()):
                own = [line for line in example.lines if line.seat == side]
                lines = [(line.points, words.say(line.reason, names)) for line in own]
                total = example.totals[side]
                panel.entries += [scores.ScoreEntry(name, total, total, lines)] if lines else []
            panel.sentences = (
                [boards.next_dealer_text(example.next_dealer, names)] if self.move else []
            )
        return {
            "caption": words.say(examples[0].entry, seat_names(self._played[0].layout.seats)),
            "scene": Scene(),
            "choices": _go_on_button(),
            "task": "",
            "agreed": False,
        }


def _go_on_button() -> Choices:
    return Choices(others=[Choice(_("See what follows"), str(GO_ON))])


def _seats_shown(found: Demonstration) -> list[int]:
    """The seats whose score the setting changes, and those that the position gives a start."""
    totals = zip(*(table.start.totals for table in found.tables), strict=False)
    started = {seat for seat, each in enumerate(totals) if any(each)}
    earlier_deals = bool(found.tables[0].start.finished)
    return sorted({*found.seats, *(() if earlier_deals else started)}) or [YOU]


def _fill_panel(panel: Panel, step: TriedMove, other: TriedMove, seats: Sequence[int]) -> None:
    """Fill in a panel with what a move did on its table."""
    if step.refusal or other.refusal:
        boards.add_legality(panel, step)
    if step.refusal:
        return
    if step.scored:
        boards.add_score(panel, step.after, seats, other.after)
        return
    panel.sentences = boards.new_sentences(step)[-_MOST_SENTENCES:]
    if not other.refusal:
        boards.add_contrast(panel, step.after, other.after)
