from collections import Counter
from random import Random

import pytest

from tests.support.random_rules import random_rules, random_totals
from tests.support.tables import GIFTS, WON_AUCTION, dealt, position
from thousand import Game, Rules, bots
from thousand.bots import habits
from thousand.bots.arena import play_match
from thousand.engine.actions import parse_action
from thousand.policy import suggest


def test_easy_is_clearly_between_random_and_normal():
    below, above = (play_match("easy", other, Rules.load(), 50) for other in ("normal", "random"))
    assert below.gain + below.margin < -15
    assert above.gain - above.margin > 50


def test_every_habit_shows_and_is_legal_and_nothing_else_departs_from_normal():
    rng, bot, shown = Random(1), bots.create("easy", 1), Counter()
    for seed in range(120):
        rules = random_rules(rng)
        game = Game.new(rules, seed, totals=random_totals(rng, rules))
        while game.turn is not None:
            view = game.view(game.turn)
            steady, chosen = suggest(view), bot.choose(view)
            slips = {habit: habit.slip(view, steady) for habit in habits.HABITS}
            assert set(slips.values()) <= {None, *view.actions}
            assert chosen in (steady, *slips.values())
            shown.update(habit for habit, slip in slips.items() if slip == chosen != steady)
            game = game.play(chosen)
    assert set(shown) == set(habits.HABITS)


ENDING = ("10C KS 9H", "AC AS 10S", "JC QS JH")


@pytest.mark.parametrize(
    ("habit", "game", "steady", "slip"),
    [
        (habits.leads_a_ten_into_the_ace, position("russian", ENDING), "play 9H", "play 10C"),
        (habits.grabs_the_trick, position("russian", ENDING, "play KS"), "play 10S", "play AS"),
        (
            habits.dares_not_raise,
            dealt("russian", f"{WON_AUCTION}, {GIFTS}"),
            "contract 160",
            "contract 100",
        ),
    ],
)
def test_a_habit_makes_its_own_mistake(habit, game, steady, slip):
    assert str(habit(game.view(game.turn), parse_action(steady))) == slip
