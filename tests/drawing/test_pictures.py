from xml.etree import ElementTree

import pytest
from IPython.core.formatters import DisplayFormatter

from thousand import Game, Rules, parse_cards
from thousand.engine.cards import DECK
from thousand.text import words


def drawn(thing):
    data, _metadata = DisplayFormatter().format(thing)
    return ElementTree.fromstring(data["image/svg+xml"]).get("aria-label")


def cards_in(label):
    return {card for card in DECK if words.card_name(card) in label}


@pytest.fixture
def game():
    game = Game.new(Rules.load("russian"), seed=1, players=["<Ann>", "B & B", 'C "c"'])
    while not game.deal.tricks:
        game = game.play(game.legal_actions()[0])
    return game


def test_a_card_and_a_hand():
    hand = parse_cards("A♥ 10♠")
    assert drawn(hand[0]) == "ace of hearts"
    assert drawn(hand) == "ace of hearts, ten of spades"


def test_a_trick_names_its_winner(game):
    trick = game.deal.tricks[0]
    assert drawn(trick).startswith(f"Player {trick.winner + 1} wins the trick")
    assert cards_in(drawn(trick)) == set(trick.cards)


def test_a_game_shows_every_hand_and_a_view_only_its_own(game):
    assert cards_in(drawn(game)) == {card for hand in game.deal.hands for card in hand}
    assert "<Ann>" in drawn(game)
    assert cards_in(drawn(game.view(1))) == set(game.deal.hands[1])
