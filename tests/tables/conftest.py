import itertools

import pytest

from thousand.engine import game
from thousand.ui.table import pace


@pytest.fixture(autouse=True)
def quick_bots_and_known_shuffles(monkeypatch):
    """A table's deals have no seed, so here the system's chance is replaced by a count."""
    usual, count = game.Random, itertools.count()
    monkeypatch.setattr(game, "Random", lambda seed: usual(next(count) if seed is None else seed))
    monkeypatch.setattr(pace, "pause", lambda view, speed: 0)


@pytest.fixture(autouse=True)
def graded(request, monkeypatch):
    """The deals that were sent to be graded, each as its learner and its number."""
    sent = []
    if not request.node.get_closest_marker("slow"):
        monkeypatch.setattr(
            "thousand.tables.own_copies.grade_in_background",
            lambda games, saved: sent.append((games.learner, len(saved.game.finished))),
        )
    return sent
