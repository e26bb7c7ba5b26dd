"""How CPU time and peak memory grow when an input is ten times as long. In line with it is 10.

python benchmarks/long_records.py [DEALS]

The long game has 100 deals unless another number is given; a real one has a few dozen.
Reading any file reserves a buffer of 5 MB, which is the floor of its peak.
"""

from __future__ import annotations

import io
import itertools
import os
import sys
import time
import tracemalloc
from collections.abc import Callable
from contextlib import redirect_stdout, suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from thousand import Game, Rules, parse_cards
from thousand.cli.replay import replay
from thousand.engine.notation import LONGEST_TEXT
from thousand.parsing.files import read_json
from thousand.practice import game_file
from thousand.storage.database import URL_VARIABLE, Database
from thousand.storage.games import SavedGames
from thousand.storage.progress import Progress
from thousand.storage.progress_file import ProgressFile

DEALS = 100
RESPONSES = 2000
Jobs = dict[str, Callable[[], object]]


def long_game(deals: int) -> Game:
    """A game of so many random deals. Most contracts fail, so nobody reaches the target."""
    rng = Random(1)
    game = Game.new(Rules.load().changed({"game.target": 10_000, "barrel.at": None}), seed=1)
    while len(game.finished) < deals:
        actions = game.legal_actions()
        game = game.play(rng.choice(actions)) if actions else game.next_deal()
    return game


def record_jobs(folder: Path, database: Database, deals: int) -> Jobs:
    path, games = folder / "game.json", SavedGames(database, "learner")
    saved = games.add(long_game(deals))
    path.write_text(game_file.to_json(saved), encoding="utf-8")
    content = read_json(path)
    print(f"{deals} deals: {path.stat().st_size / 1e6:.2f} MB")

    def score_sheet() -> None:
        with redirect_stdout(io.StringIO()):
            replay(path)

    return {
        "read a record": lambda: read_json(path),
        "replay it": lambda: Game.from_record(content),
        "thousand replay": score_sheet,
        "import it": lambda: games.add(game_file.read(read_json(path)).game),
        "export it": lambda: game_file.to_json(games.load(saved.id)),
    }


def progress_jobs(folder: Path, database: Database, responses: int) -> Jobs:
    answers = [{"kind": "answer", "value": "AH", "made": n} for n in range(10)]
    steps = {f"step-{n}": answers for n in range(10)}
    work = {"step": "step-0", "finished": True, "updated": 1, "responses": steps}
    lessons = {f"lesson-{n}": work for n in range(responses // 100)}
    path, learners = folder / "progress.json", map(str, itertools.count())
    path.write_text(ProgressFile.parse({"format": 1, "lessons": lessons}).text(), encoding="utf-8")
    print(f"{responses} responses: {path.stat().st_size / 1e6:.2f} MB")

    def import_progress() -> None:
        Progress(database, next(learners)).merge(ProgressFile.parse(read_json(path)))

    return {
        "import progress": import_progress,
        "export progress": lambda: Progress(database, "0").export().text(),
    }


def card_jobs(letters: int) -> Jobs:
    """Jobs that parse so many letters of card names.

    So much text names a card twice, which is found only after all of it has been read.
    """

    def read(piece: str) -> None:
        with suppress(ValueError):
            parse_cards(piece * (letters // len(piece)))

    return {
        "cards in words": lambda: read("дама пик, as kier "),
        "ranks and a suit": lambda: read("♥ A 10 K KS "),
    }


def cost(job: Callable[[], object]) -> tuple[float, float]:
    """CPU seconds, and the peak of Python's allocations in MB. Quick jobs are repeated."""
    start, runs = time.process_time(), 0
    while (spent := time.process_time() - start) < 0.5:
        job()
        runs += 1
    tracemalloc.start()
    job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return spent / runs, peak / 1e6


def costs(deals: int, times: int) -> dict[str, tuple[float, float]]:
    with TemporaryDirectory() as name:
        folder = Path(name)
        database = Database(folder)
        jobs = record_jobs(folder, database, deals * times)
        jobs |= progress_jobs(folder, database, RESPONSES * times)
        jobs |= card_jobs(LONGEST_TEXT // 10 * times)
        found = {title: cost(job) for title, job in jobs.items()}
        database.close()
    return found


def main() -> None:
    os.environ.pop(URL_VARIABLE, None)
    deals = int(sys.argv[1]) if sys.argv[1:] else DEALS
    long, longer = costs(deals, 1), costs(deals, 10)
    print(f"{'':18}{'CPU seconds':>20}{'ratio':>7}{'peak MB':>20}{'ratio':>7}")
    for title in long:
        pairs = zip(long[title], longer[title], strict=True)
        print(f"{title:18}" + "".join(f"{a:10.3f}{b:10.3f}{b / a:7.1f}" for a, b in pairs))


if __name__ == "__main__":
    main()
