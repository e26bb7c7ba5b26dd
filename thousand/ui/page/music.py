"""“Evening at the table”, a slow waltz written for Thousand. `static/music.js` plays it."""

from __future__ import annotations

import json
from collections.abc import Iterator

from markupsafe import Markup

BEAT_SECONDS = 0.8

# Each bar has a chord and three beats of the tune. A dash holds a note, and a dot is a rest.
_OPENING = "Am E5 - C5 | Am A4 B4 C5 | Dm D5 - F5 | Dm E5 - D5 | G B4 - D5 | C C5 - G4"
_BARS = f"""
    {_OPENING} | F A4 C5 B4 | E B4 - . |
    {_OPENING} | E B4 A4 G#4 | Am A4 - . |
    C G4 C5 E5 | G D5 - B4 | F A4 C5 F5 | C E5 - - |
    Dm F5 E5 D5 | Am C5 - E5 | F D5 C5 A4 | E G#4 B4 . |
    Am C5 - A4 | F C5 - F5 | C E5 - C5 | G D5 - . |
    Dm A4 D5 F5 | Am E5 C5 A4 | E B4 - G#4 | Am A4 - - |
    Am . . . | Am . . .
"""
_CHORDS = {
    "Am": "A2 C4 E4",
    "C": "C3 G3 E4",
    "Dm": "D3 A3 F4",
    "E": "E2 G#3 D4",
    "F": "F2 A3 C4",
    "G": "G2 B3 D4",
}
_SEMITONES = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"]


def _hertz(note: str) -> float:
    above_a4 = _SEMITONES.index(note[:-1]) - 9 + 12 * (int(note[-1]) - 4)
    return round(440 * 2 ** (above_a4 / 12), 2)


def _notes(bars: list[list[str]]) -> Iterator[tuple[int, int, float, float]]:
    """Each note's first beat, its beats, its pitch and its share of the loudness."""
    for number, (chord, *tune) in enumerate(bars):
        bass, *upper = _CHORDS[chord].split()
        yield 3 * number, 3, _hertz(bass), 0.8
        for beat, note in enumerate(upper, 1):
            yield 3 * number + beat, 2, _hertz(note), 0.35
        for beat, note in enumerate(tune):
            if note not in "-.":
                held = next((n for n, mark in enumerate([*tune[beat + 1 :], ""]) if mark != "-"))
                yield 3 * number + beat, 2 + held, _hertz(note), 1


def score_html() -> Markup:
    bars = [bar.split() for bar in _BARS.split("|")]
    score = {"beat": BEAT_SECONDS, "beats": 3 * len(bars), "notes": list(_notes(bars))}
    return Markup('<data data-score value="{}"></data>').format(json.dumps(score))
