"""Measure the built-in rules again, for the comparison's order and its charts.

    python scripts/measure_rules.py

Run it after changing a template, the engine or the `normal` bot. It takes about six minutes on
one core, and always writes the same file.
"""

from __future__ import annotations

import json
from collections.abc import Mapping

from thousand.rules.model import built_in
from thousand.rules.templates import built_ins
from thousand.variants.measuring.games import summarise_game
from thousand.variants.measuring.known_figures import SHIPPED, digest
from thousand.variants.measuring.shipped_figures import built_in_trials, games_under, measure_trial


def table(rows: Mapping[str, object]) -> str:
    """The rows as a JSON object with one to a line, so that a diff shows what has moved."""
    lines = (f'"{key}":{json.dumps(rows[key], separators=(",", ":"))}' for key in sorted(rows))
    return "{\n" + ",\n".join(lines) + "\n}"


def main() -> None:
    trials, tallies, summaries = built_in_trials(), {}, {}
    for rules in map(built_in, built_ins()):
        games = games_under(rules)
        summaries[digest(rules)] = [summarise_game(game) for game in games]
        own = {key: trial for key, trial in trials.items() if digest(trial.base) == digest(rules)}
        tallies.update({key: measure_trial(trial, games) for key, trial in own.items()})
        print(f"{rules.name}: {len(games)} games, {len(own)} trials", flush=True)
    content = f'{{"tallies":{table(tallies)},\n"games":{table(summaries)}}}\n'
    SHIPPED.write_text(content, encoding="utf-8")


if __name__ == "__main__":
    main()
