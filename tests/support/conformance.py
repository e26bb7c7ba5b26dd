"""Games recorded by an independent engine. They are not in the repository."""

import json
from pathlib import Path

FILE = Path(__file__).resolve().parents[3] / "shared" / "conformance" / "games.jsonl"


def games():
    return [json.loads(line) for line in FILE.read_text(encoding="utf-8").splitlines() if line]
