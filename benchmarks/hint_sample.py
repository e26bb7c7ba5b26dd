"""Hints for a reader to label, and the share that explain their move.

    python -m benchmarks.hint_sample [--count N] [--seed N] > hints.txt
    python -m benchmarks.hint_sample --labels benchmarks/hint_labels.tsv

Each hint comes with what the player knows and nothing of the coach's figures. A labels file has a
line for each hint: its number, one of `LABELS`, and the hint's text, separated by tabs.
"""

from __future__ import annotations

import argparse
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random

from thousand import Game, Rules, coach
from thousand.coach.reasons.choices import name_of
from thousand.engine.view import View
from thousand.policy import suggest
from thousand.text import words

FAMILIES = ("russian-common", "polish-kurnik", "ukrainian-lviv")
KINDS = ("auction", "exchange", "declaring", "defending", "contract", "declaring", "defending")
LABELS = ("explains", "partly", "beside", "against")
NAMES = ("You", "Boris", "Clara")
MID_GAME = 0.4
"""The share of positions that have totals from the middle or the end of a game."""


def kind_of(view: View) -> str | None:
    if view.phase == "play" and view.contract:
        return "declaring" if view.contract.declarer == view.seat else "defending"
    return view.phase


def decisions(rules: Rules, rng: Random) -> Iterator[View]:
    """The real decisions of a learner who follows the hints for one deal, against `normal` bots."""
    totals = [rng.randrange(0, 951, 10) for _seat in NAMES] if rng.random() < MID_GAME else None
    game = Game.new(rules, rng.getrandbits(48), dealer=rng.randrange(len(NAMES)), totals=totals)
    while (seat := game.turn) is not None:
        view = game.view(seat)
        decides = seat == 0 and len(view.actions) > 1
        if decides:
            yield view
        game = game.play(coach.advise(view).best if decides else suggest(view))


def sample(count: int, seed: int) -> Iterator[View]:
    """One decision from each of many deals, with the families and the kinds in turn."""
    rng = Random(f"hints/{seed}")
    for number in range(count):
        rules, kind = Rules.load(FAMILIES[number % len(FAMILIES)]), KINDS[number % len(KINDS)]
        while not (found := [view for view in decisions(rules, rng) if kind_of(view) == kind]):
            pass
        yield rng.choice(found)


def in_words(view: View) -> str:
    """All that the player knows."""
    moves = (
        f"{NAMES[seat]}: {words.say(name_of(action, view.rules), NAMES).replace('None', 'a card')}"
        for seat, action, _seen_by in view.moves
    )
    accounts = (
        f"{name} {each.total}"
        + " (on the barrel)" * each.on_barrel
        + " (bomba used)" * bool(each.write_offs)
        for name, each in zip(NAMES, view.standing.accounts, strict=True)
    )
    held = view.contract
    lines = {
        "Rules": view.rules.name,
        "Totals": ", ".join(accounts),
        "So far": "; ".join(moves),
        "Talon": " ".join(map(words.card_label, view.talon)),
        "Bid or contract": held and f"{NAMES[held.declarer]}, {held.value}",
        "Points taken": view.tricks
        and ", ".join(f"{n} {view.points(s)}" for s, n in enumerate(NAMES)),
        "Trump": view.trump and view.trump.symbol,
        "On the table": view.trick and " ".join(map(words.card_label, view.trick.cards)),
        "Your hand": " ".join(map(words.card_label, view.hand)),
    }
    return "\n".join(f"{name}: {text}" for name, text in lines.items() if text)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--labels", type=Path)
    given = parser.parse_args()
    if given.labels:
        rows = [line.split("\t") for line in given.labels.read_text("utf-8").splitlines()]
        counts = Counter(label for _number, label, _text in rows)
        print(", ".join(f"{label} {counts[label] / len(rows):.1%}" for label in LABELS))
        return
    for number, view in enumerate(sample(given.count, given.seed), 1):
        print(f"#{number}\n{in_words(view)}\nHint: {words.say(coach.advise(view).why, NAMES)}\n")


if __name__ == "__main__":
    main()
