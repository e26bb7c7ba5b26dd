import copy
import pickle
from random import Random

import pytest

from tests.positions.sampling import somewhere
from thousand import Game, Rules, lesson
from thousand.engine.actions import Action, parse_action
from thousand.engine.cards import DECK
from thousand.positions import Position
from thousand.positions.setup import game_of_deal, standing_of, undealt_game
from thousand.positions.shorthand import format_moves, parse_moves
from thousand.rules.templates import built_ins
from thousand.text.phrases import Problem

HAND = "KH QH AS 10S 9C JD 9D"
TAKEN = Position(HAND, talon="AH JH QC", moves="bid 100, pass, pass")


def test_lessons_get_the_one_class():
    assert lesson.Position is Position


def test_unnamed_cards_are_always_the_same():
    assert [str(hand) for hand in TAKEN.hands] == [
        HAND,
        "10D JS 10C QD AD KC QS",
        "KD JC 9S 9H AC 10H KS",
    ]


def test_a_position_has_its_parts():
    assert (TAKEN.rules, str(TAKEN.talon)) == (Rules.load(), "AH JH QC")
    assert TAKEN.standing == standing_of(TAKEN.rules)
    assert [str(move) for move in TAKEN.moves] == ["bid 100", "pass", "pass"]


def test_a_position_never_changes_and_can_be_copied():
    later = TAKEN.then("give 9C 1")
    assert (len(TAKEN.moves), len(later.moves)) == (3, 4)
    with pytest.raises(AttributeError):
        TAKEN.game = later.game
    assert copy.deepcopy(later) == pickle.loads(pickle.dumps(later)) == later


def test_the_way_to_a_position_does_not_affect_equality():
    reordered = Position("9♦ J♦ 9♣ 10♠ A♠ Q♥ K♥", talon="AH JH QC")
    same = [TAKEN, reordered.then("bid 100").then("pass; pass"), reordered.then(TAKEN.moves)]
    assert len({*same, Position.of(TAKEN.game)}) == 1


def test_each_part_affects_equality():
    start = Position(HAND)
    others = [
        Position("AH"),
        Position(*map(str, start.hands), talon=" ".join(reversed(start.talon))),
        Position(HAND, moves="pass"),
        Position(HAND, rules="polish"),
        Position(HAND, dealer=0),
        Position(HAND, bolts=(1, 0, 0)),
        Position.dealt(start.rules, start.standing, start.hands, start.talon, bad_cuts=1),
    ]
    assert start not in [*others, str(start)]


def test_a_game_keeps_its_seed_but_needs_a_deal():
    game = Game.new(Rules.load(), seed=7)
    assert Position.of(game).game is game
    with pytest.raises(Problem, match="No cards have been dealt"):
        Position.of(undealt_game(game.rules, game.standing))


@pytest.mark.parametrize("name", built_ins())
def test_a_turned_table_shows_the_same_cards_and_turns_back(name):
    rng, rules = Random(name), Rules.load(name)
    for seat in range(seats := rules.layout.seats):
        position = Position.of(somewhere(rules, rng))
        turned = position.seen_from(seat)
        assert turned.game.view(0).hand == position.game.view(seat).hand
        assert turned.game.totals[0] == position.game.totals[seat]
        assert turned.seen_from(-seat % seats) == position


def test_a_deal_without_its_game_is_played_on_and_scored():
    game = TAKEN.game
    while game.turn is not None:
        assert game_of_deal(game.deal).legal_actions() == game.legal_actions()
        game = game.play(game.legal_actions()[0])
    assert game_of_deal(game.deal) == game


def test_the_shorthand_can_marry_with_any_card_since_aces_may():
    actions = tuple(Action("marry", card) for card in DECK)
    assert parse_moves(format_moves(actions, 3)) == actions


def test_the_move_shorthand():
    spelt_out = "pass, contract 100, play AS, play 9S, play JS, marry KH, play 9H"
    actions = tuple(map(parse_action, spelt_out.split(", ")))
    assert format_moves(actions, 3) == "pass, contract 100, AS 9S JS / KH! 9H"
    assert parse_moves("pass, contract 100, AS 9S JS / KH! 9H") == actions
    assert parse_moves("pass; contract 100 / A♠ 9♠ J♠ / marry K♥, 9♥") == actions
    assert parse_moves("K♥!") == actions[-2:-1] and parse_moves("") == ()
