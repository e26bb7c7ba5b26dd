"""Small random injuries to text, bytes and JSON."""

import base64
import json
import re
import zlib

SCRAPS = [
    *"♥♦♣♠♡\ufe0f\u00a0\u200b\u202e\ufeff\0\t\r\n\"',;:/+-−.{}[]%&=²٣İßТŁ\ud800",
    *("10", "0", "-0", "1e999", "9" * 5000, "{0}", "as", "of", "kier", "дама", "пик", "null"),
    *(
        "pass",
        "bid",
        "give",
        "blind",
        "mizere",
        "write-off",
        "redeal",
        "revoke",
        "aces",
        "no trick",
    ),
]
VALUES = [None, True, False, 0, -1, 1, 2, 3, 5, 100, 880, 1000, 10**30, 1.5, "", "1", [], {}, [[]]]
ENCODINGS = ["utf-8"] * 6 + ["utf-8-sig", "utf-16", "cp1250", "cp1251"]


def text(rng, sound):
    parts = re.findall(r"\w+|\W", sound) if rng.random() < 0.7 else list(sound)
    for _injury in range(rng.choice((1, 1, 2, 4))):
        at, other = rng.randint(0, len(parts)), rng.randint(0, len(parts))
        new = (
            [],
            [rng.choice(SCRAPS)],
            [str(rng.randint(-10, 130))],
            parts[other : other + rng.choice((1, 1, 3, 20))],
            [each.swapcase() for each in parts[at : at + 1]],
        )
        parts[at : at + rng.randint(0, 1)] = rng.choice(new)
    return "".join(parts)[: rng.randint(0, len(sound)) if rng.random() < 0.03 else None]


def data(rng, sound):
    spoiled = bytearray(text(rng, sound).encode(rng.choice(ENCODINGS), errors="replace"))
    if spoiled and rng.random() < 0.1:
        spoiled[rng.randrange(len(spoiled))] = rng.randrange(256)
    return bytes(spoiled)


def content(rng, sound):
    """One value, at any depth, is changed, dropped or repeated."""
    if isinstance(sound, dict | list) and sound and rng.random() < 0.93:
        copy = sound.copy()
        key = rng.choice(list(sound) if isinstance(sound, dict) else range(len(sound)))
        if (lot := rng.random()) < 0.06:
            del copy[key]
        elif lot < 0.12 and isinstance(copy, list):
            copy.insert(key, rng.choice(copy))
        elif lot < 0.12:
            copy[text(rng, key)] = copy[key]
        else:
            copy[key] = content(rng, sound[key])
        return copy
    if isinstance(sound, str) and rng.random() < 0.7:
        return text(rng, sound)
    return rng.choice(VALUES)


def json_file(rng, sound):
    if rng.random() < 0.2:
        return data(rng, json.dumps(sound))
    return json.dumps(content(rng, sound)).encode()


def link(rng, sound):
    """A letter, then compressed JSON. Mostly that is spoiled, as its checksum stops all else."""
    if rng.random() < 0.1:
        return text(rng, sound)
    inner = json.loads(zlib.decompress(base64.urlsafe_b64decode(sound[1:] + "==")))
    packed = zlib.compress(json_file(rng, inner))
    return sound[0] + base64.urlsafe_b64encode(packed).decode().rstrip("=")
