"""The bots of an earlier commit, run from that commit's own code in another process.

Run as a program, this file is that process: it reads a game's record from each line, and answers
with a bot's move. It then uses only what docs/api.md has had since the first release.
"""

from __future__ import annotations

import io
import json
import os
import subprocess
import sys
import tarfile
from pathlib import Path

import platformdirs

from thousand import Game, bots

COMMIT = "f2ddd56"
ROOT = Path(__file__).parents[1]


def checkout(commit: str) -> Path:
    """A folder with that commit's files, which is kept in the user's cache."""
    folder = platformdirs.user_cache_path("thousand", appauthor=False) / f"commit-{commit}"
    if not folder.exists():
        archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(folder)
    return folder


class BaselineBot:
    """One of the bots of `COMMIT`. It is sent the whole game, and looks only at its own view."""

    def __init__(self, name: str) -> None:
        self._process = subprocess.Popen(
            [sys.executable, __file__, name],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            env=os.environ | {"PYTHONPATH": str(checkout(COMMIT))},
        )

    def move(self, game: Game) -> str:
        assert self._process.stdin and self._process.stdout
        print(json.dumps(game.to_record()), file=self._process.stdin, flush=True)
        return self._process.stdout.readline().strip()


def answer_requests(name: str) -> None:
    assert not Path(bots.__file__).is_relative_to(ROOT), "This is not the baseline's code."
    bot = bots.create(name)
    for line in sys.stdin:
        game = Game.from_record(json.loads(line))
        assert game.turn is not None
        print(bot.choose(game.view(game.turn)), flush=True)


if __name__ == "__main__":
    answer_requests(sys.argv[1])
