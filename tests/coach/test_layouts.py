from itertools import combinations

import numpy as np
import pytest

from tests.coach.positions import TABLES, games_at
from tests.support.tables import dealt, play
from thousand import Game, Rules, parse_cards
from thousand.coach.bits import holds, mask_of
from thousand.coach.layouts import Layouts, location_chances
from thousand.coach.layouts.numbering import LayoutNumbering
from thousand.engine import flow
from thousand.engine.cards import DECK
from thousand.engine.dealing import check_distinct
from thousand.engine.view import view_of
from thousand.policy.knowledge import Knowledge


def replayed(deal):
    again = flow.begin(deal.rules, deal.standing, deal.dealt)
    for move in deal.moves:
        assert move.action in flow.legal_actions(again)
        again = flow.act(again, move.action)
    return again


@pytest.mark.slow
@pytest.mark.parametrize("table", TABLES)
def test_every_sampled_layout_replays_to_the_same_view(table):
    for game in games_at(table, deals=2):
        view = game.view(game.turn)
        for deal in Layouts(view, candidates=128).playable(3)[1]:
            check_distinct(*deal.dealt.hands, deal.dealt.middle)
            assert replayed(deal) == deal
            assert view_of(deal, view.seat, flow.legal_actions(deal)) == view


@pytest.mark.parametrize("table", TABLES)
def test_late_in_a_deal_the_real_layout_is_among_those_listed(table):
    for game in games_at(table):
        view = game.view(game.turn)
        if view.phase == "play" and len(view.hand) <= 3:
            sample, deals = Layouts(view).playable(2000)
            assert sample.weights.sum() == pytest.approx(1)
            if not sample.draws:
                assert game.deal.hands in [deal.hands for deal in deals]
            assert sample.draws == 0 or LayoutNumbering(Knowledge(view)).count > 1024


def test_the_numbering_gives_each_placing_once():
    game = next(game for game in games_at("russian") if len(game.deal.tricks) == 4)
    known = Knowledge(game.view(game.turn))
    one, other = (seat for seat in range(3) if seat != game.turn)
    unseen = known.possible[one] | known.possible[other]
    by_hand = [
        mask_of(hand)
        for hand in combinations(known.possible[one], known.sizes[one])
        if unseen - set(hand) <= known.possible[other]
    ]
    placings = LayoutNumbering(known)
    assert sorted(placings.numbered(np.arange(placings.count))[one]) == sorted(by_hand)


def after(rules, actions):
    hands = ["AH 10H KH QH AD 10D AC", "9H JH 9D JD 9C JC 9S", "KD QD KC QC JS KS QS"]
    record = {"format": 1, "rules": "russian", "deals": []}
    game = Game(Game.from_record(record).setup._replace(rules=rules))
    return play(game.next_deal(hands, "10C AS 10S"), actions)


def test_a_high_bid_makes_a_marriage_likelier_and_a_pass_less_so():
    def chance_of_hearts(call):
        layouts = Layouts(dealt("russian", call).view(1))
        return layouts.weights @ holds(layouts.histories.now[0], parse_cards("KH QH"))

    at_random = 7 * 6 / (17 * 16)
    assert (
        chance_of_hearts("pass") < at_random / 2 and chance_of_hearts("bid 120") > at_random + 0.05
    )


def test_a_bid_above_the_cap_proves_the_marriage():
    view = after(Rules.load("russian").changed({"auction.cap": "marriages"}), "bid 220").view(2)
    assert location_chances(view)[parse_cards("KH")[0]][0] == pytest.approx(1)


@pytest.mark.parametrize("table", ["russian", "polish", "two-player-a", "polish-kurnik-two"])
def test_whereabouts_account_for_every_unseen_card_from_any_seat(table):
    for game in games_at(table):
        view = game.view(0)
        places = location_chances(view)
        assert set(places) == set(DECK) - set(view.hand) - set(Knowledge(view).played)
        assert all(sum(each.values()) == pytest.approx(1) for each in places.values())


def test_a_declarer_who_raises_high_is_taken_to_hold_the_marriage_for_it():
    king, calls = parse_cards("KH")[0], "bid 100, pass, pass, give 10D 1, give 10C 2"
    low, high = (
        location_chances(after(Rules.load(), f"{calls}, contract {number}").view(1))[king][0]
        for number in (100, 220)
    )
    assert high > 0.7 and high > low + 0.15


def test_a_card_that_was_played_tells_of_those_that_were_not():
    """Whoever drops a ten under the ace is less likely than the other to hold the queen."""
    hands = ["AS KH QH AD 10D AC 10C", "10S JH 9D JD 9C JC 9H", "KD QD KC QC 9S KS QS"]
    game = dealt("russian", "bid 100, pass, pass", hands=hands, talon="AH 10H JS")
    game = play(game, "give 10D 1, give 10C 2, contract 100, play AS, play 10S, play 9S")
    assert location_chances(game.view(0))[parse_cards("QS")[0]][1] < 0.4
