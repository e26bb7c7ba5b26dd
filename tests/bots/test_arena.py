import math

import pytest

from thousand import Rules
from thousand.bots.arena import play_match
from thousand.text.phrases import Problem


def test_normal_beats_random_by_a_wide_margin():
    result = play_match("normal", "random", Rules.load(), 40)
    assert result.deals == 40
    assert result.gain - result.margin > 35


@pytest.mark.parametrize("name", ["russian", "two-player-a", "four-player-b", "polish-kurnik-four"])
def test_the_luck_of_the_cards_cancels_out(name):
    result = play_match("normal", "normal", Rules.load(name), 4)
    assert (result.gain, result.margin) == pytest.approx((0, 0), abs=1e-9)


def test_a_match_follows_its_seed():
    first, again, other = (play_match("random", "random", Rules.load(), 5, s) for s in (1, 1, 2))
    assert first == again != other


def test_one_deal_gives_no_interval():
    assert play_match("normal", "random", Rules.load(), 1).margin == math.inf


@pytest.mark.parametrize(("a", "deals"), [("clever", 5), ("normal", 0)])
def test_bad_requests_are_refused(a, deals):
    with pytest.raises(Problem):
        play_match(a, "random", Rules.load(), deals)
