"""The cards that Claim plays are nobody's decisions, wherever the deal is graded."""

import json

import pytest

from tests.support.game_tables import resumed
from tests.support.reports import finish_grading, games_in, grades_in
from tests.support.screen import visit
from thousand.positions import Position
from thousand.practice import game_file
from thousand.text.phrases import Problem

ON_LEAD = Position(
    "AH 10H AD 10D AC 10C AS",
    talon="10S QS 9C",
    moves="bid 100, pass, pass, give QS 1, give 9C 2, contract 100",
).game
CHOSEN = [0, 3, 4, 5]
"""The places among the moves of the bid, the gifts and the contract."""


@pytest.fixture
def claimed(tmp_path):
    games, screen = resumed(tmp_path, ON_LEAD)
    screen.press("[data-do=claim]")
    finish_grading()
    return games, screen


def test_only_what_was_chosen_is_graded_and_reviewed_even_after_a_reload(tmp_path, claimed):
    games, _screen = claimed
    assert [each.move for each in grades_in(games).of_game(1)[1]] == CHOSEN
    assert visit(tmp_path, "page=practice&game=1").has("[data-role=claimed]")
    for page in ("practice", "games"):
        review = visit(tmp_path, f"page={page}&game=1&deal=1")
        review.settle()
        assert len(review.values("[data-grade]", "data-grade")) == len(CHOSEN)


def test_an_undone_claim_is_forgotten(claimed):
    games, screen = claimed
    screen.press("[data-do=undo]")
    assert games.load(1).claims == {} and games.load(1).game == ON_LEAD


def test_an_exported_game_keeps_its_claims(tmp_path, claimed):
    content = json.loads(game_file.to_json(claimed[0].load(1)))
    found = game_file.read(content)
    other = games_in(tmp_path / "other")
    saved = other.add(found.game, claims=found.claims)
    assert content["claims"] == [[1, 6]] and other.load(saved.id).claims == {1: 6}
    for wrong in ([2, 6], [1, 2], [1, 99]):
        with pytest.raises(Problem, match="has no claim after"):
            game_file.read(content | {"claims": [wrong]})
