import subprocess
import sys

import pytest

from tests.support.tables import GIFTS, WON_AUCTION, dealt
from thousand import Game, Rules, bots, coach
from thousand.bots.arena import play_deal
from thousand.bots.players import NAMES
from thousand.policy import suggest
from thousand.rules.templates import built_ins
from thousand.text.phrases import Problem

MOST_DEALS = 150
"""Far more than a usual game, redeals included."""

TEMPTING_TO_STALL = [
    {"auction.forced": "none", "auction.minimum": 150, "auction.cap": None, "game.target": 400,
     "barrel.at": None},
    {"deal.weak_hand": "counted", "deal.weak_hand_below": 100, "talon.poor": "any",
     "talon.poor_below": 40, "game.target": 400, "barrel.at": None},
    {"talon.buyback": 5, "talon.write_off": "bomba", "game.lock": 100, "game.target": 400,
     "barrel.at": None},
]  # fmt: skip


def finished(bot, rules, seed):
    game, table = Game.new(rules, seed), [bots.create(bot, seed)] * rules.layout.seats
    for _ in range(MOST_DEALS):
        game = play_deal(game, table)
        if game.winners:
            return True
        game = game.next_deal()
    return False


@pytest.mark.slow
@pytest.mark.parametrize("bot", ["easy", "normal"])
@pytest.mark.parametrize("name", built_ins())
def test_bots_finish_a_game(bot, name):
    assert finished(bot, Rules.load(name), seed=1)


@pytest.mark.parametrize("bot", ["easy", "normal"])
@pytest.mark.parametrize("changes", TEMPTING_TO_STALL)
def test_bots_do_not_stall_where_the_rules_would_let_them(bot, changes):
    assert finished(bot, Rules.load().changed(changes), seed=1)


def test_the_normal_bot_follows_the_rules_of_thumb():
    game, bot = Game.new(Rules.load(), 2), bots.create("normal")
    while game.turn is not None:
        view = game.view(game.turn)
        assert bot.choose(view) == suggest(view)
        game = game.play(bot.choose(view))


def test_the_hard_bot_plays_the_advice_whatever_its_seed():
    game = dealt("russian", f"{WON_AUCTION}, {GIFTS}, contract 100")
    for _ in range(4):
        view = game.view(game.turn)
        chosen = {bots.create("hard", seed).choose(view) for seed in (1, 2)}
        assert chosen == {coach.advise(view).best}
        game = game.play(chosen.pop())


def test_the_coach_is_loaded_only_for_a_real_choice():
    script = """
import sys
from dataclasses import replace
from thousand import Game, Rules, bots
view = Game.new(Rules.load(), 1).view(0)
assert bots.create("hard").choose(replace(view, actions=view.actions[:1])) == view.actions[0]
assert not {"numpy", "numba", "thousand.coach"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.parametrize("name", ["random", "easy"])
def test_a_bot_follows_its_seed(name):
    def moves(seed):
        table = [bots.create(name, seed)] * 3
        return [play_deal(Game.new(Rules.load(), deal), table).deal.moves for deal in range(3)]

    assert moves(1) == moves(1) != moves(2)


def test_an_unknown_name_is_refused_with_the_choices():
    with pytest.raises(Problem, match=r"“clever”.*random, easy, normal, hard"):
        bots.create("clever")


@pytest.mark.parametrize("name", NAMES)
def test_a_bot_cannot_choose_out_of_turn(name):
    with pytest.raises(Problem, match="not your turn"):
        bots.create(name).choose(Game.new(Rules.load(), 2).view(1))
