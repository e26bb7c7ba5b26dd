"""Games dealt and scored by an independent engine replay the same here."""

import pytest

from tests.support import conformance
from tests.support.tables import playable
from thousand import Game, parse_cards

pytestmark = pytest.mark.conformance


def test_every_game_has_the_same_turns_cards_totals_and_winners():
    games = conformance.games()
    assert games
    for number, entry in enumerate(games, 1):
        record = entry["record"]
        game = Game.from_record(record | {"deals": []})
        for index, (deal, expect) in enumerate(zip(record["deals"], entry["expect"], strict=True)):
            place = f"game {number}, deal {index + 1}"
            game = game.next_deal(deal["hands"], deal["talon"])
            steps = zip(deal["actions"], expect["seats"], expect["playable"], strict=True)
            for action, seat, cards in steps:
                assert game.turn == seat, f"{place}, {action}"
                if cards is not None:
                    assert playable(game) == set(parse_cards(cards)), f"{place}, {action}"
                game = game.play(action)
            assert game.turn is None, place
            assert list(game.totals) == expect["totals"], place
            assert list(game.winners) == expect["winners"], place
        assert Game.from_record(record) == game
