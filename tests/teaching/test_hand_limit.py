"""The course's count of a hand, and the bids and contracts that follow from it."""

from random import Random

import pytest

from thousand import Rules
from thousand.engine.notation import parse_cards
from thousand.policy.forecast import appraiser
from thousand.policy.hand_points import hand_points, trick_points
from thousand.positions import Position
from thousand.rules.templates import built_ins
from thousand.teaching.drills.generating import random_deal
from thousand.teaching.hand_limit import bid_limit, method_move

RUSSIAN, KURNIK = Rules.load("russian"), Rules.load("polish-kurnik")


@pytest.mark.parametrize(
    ("hand", "count"),
    [
        ("A♥ 10♥ 10♠ K♣", 30),
        ("A♥ 10♥ K♥", 35),
        ("A♣ 10♣ J♣ 9♣", 40),
        ("A♣ K♣ J♣ 9♣", 15),
        ("K♦ Q♦ 9♠", 80),
        ("K♦ Q♦ K♠ Q♠ A♥ 10♥", 110),
        ("K♦ Q♦ K♠ Q♠ A♥ A♣", 150),
    ],
)
def test_the_count(hand, count):
    assert hand_points(parse_cards(hand), RUSSIAN).total == count


def test_a_free_bomba_raises_the_limit_until_it_is_used():
    hand = parse_cards("A♥ 10♥ 9♥ J♦ 9♦ J♣ 9♣")
    assert bid_limit(hand, RUSSIAN) == bid_limit(hand, KURNIK, bomba_used=True) == 70
    assert bid_limit(hand, KURNIK) == 120


@pytest.mark.parametrize(
    ("hand", "name", "move"),
    [
        ("Q♥ J♥ J♦ 9♦ A♣ K♣ Q♣", "russian", "bid 100"),
        ("A♥ 10♥ 9♥ K♣ Q♣ J♣ 9♣", "russian", "bid 120"),
        ("A♥ 10♥ 9♥ K♣ Q♣ J♣ 9♣", "russian-common", "bid 105"),
        ("A♥ 10♥ 9♥ J♦ 9♦ J♣ 9♣", "russian-common", "pass"),
        ("A♥ 10♥ 9♥ J♦ 9♦ J♣ 9♣", "polish-kurnik", "bid 110"),
    ],
)
def test_the_first_call(hand, name, move):
    position = Position(hand, rules=name, dealer=2 if name == "russian" else 1)
    assert str(method_move(position.game.view(0))) == move


def test_a_contract_is_the_count_rounded_down():
    moves = "bid 120, pass, pass, give J♦ 1, give 9♦ 2"
    position = Position("K♥ Q♥ J♦ 9♦ A♠ 10♠ 9♠", talon="A♣ J♣ 9♣", moves=moves)
    assert str(method_move(position.game.view(0))) == "contract 145"


@pytest.mark.parametrize("name", built_ins())
def test_a_master_counts_as_an_average_trick(name):
    rules = Rules.load(name)
    view = random_deal(rules, Random(1)).view(0)
    assert trick_points(rules) == round(rules.cards.total / appraiser(view).tricks)
