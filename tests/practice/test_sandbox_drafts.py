from random import Random

import pytest

from thousand import Game, Rules, parse_cards
from thousand.engine.cards import Suit
from thousand.engine.marriages import pairs_in
from thousand.positions import Position
from thousand.positions.link_code import decode, encode
from thousand.practice.sandbox import totals
from thousand.practice.sandbox.draft import DealDraft
from thousand.practice.sandbox.hand_requests import HAND_REQUESTS, fill_hand, why_not
from thousand.rules.templates import built_ins

TRUE_OF = {
    "one-marriage": lambda hand: len(pairs_in(hand)) == 1,
    "two-marriages": lambda hand: len(pairs_in(hand)) == 2,
    "three-marriages": lambda hand: len(pairs_in(hand)) == 3,
    "four-marriages": lambda hand: len(pairs_in(hand)) == 4,
    "no-marriage": lambda hand: not pairs_in(hand),
    "four-aces": lambda hand: len(hand.ranked("A")) == 4,
    "no-ace": lambda hand: not hand.ranked("A"),
    "long-suit": lambda hand: any(len(hand.of(suit)) >= 5 for suit in Suit),
    "void": lambda hand: any(not hand.of(suit) for suit in Suit),
    "four-nines": lambda hand: len(hand.ranked("9")) == 4,
}


def blank(name="russian"):
    return DealDraft.blank(Rules.load(name))


@pytest.mark.parametrize("name", built_ins())
def test_every_wish_comes_true_around_the_chosen_cards(name):
    rng, draft = Random(name), blank(name).with_cards("hand0", parse_cards("10H"))
    draft = draft.with_cards("hand1", parse_cards("JC 10S"))
    for key, hand_request in HAND_REQUESTS.items():
        needed = {"four-marriages": 9, "three-marriages": 7}.get(key, 0)
        assert bool(why_not(hand_request, draft)) == (draft.places["hand0"] < needed)
        for _deal in range(0 if why_not(hand_request, draft) else 8):
            hands = fill_hand(hand_request, draft, rng).dealt_at_random(rng).deal.dealt.hands
            assert TRUE_OF[key](hands[0])
            assert "10H" in hands[0] and hands[1].holds(["JC", "10S"])


def test_an_impossible_wish_names_its_cause():
    assert why_not(HAND_REQUESTS["four-marriages"], blank()).id == "wish-too-small"
    assert (
        why_not(HAND_REQUESTS["no-ace"], blank("four-player-b").with_dealer(0)).id == "wish-no-hand"
    )
    for place, hand_request in (("talon0", "four-aces"), ("hand0", "no-ace")):
        draft = blank().with_cards(place, parse_cards("AS"))
        assert why_not(HAND_REQUESTS[hand_request], draft).id == "wish-in-the-way"


@pytest.mark.parametrize("name", built_ins())
def test_a_seed_deals_as_in_a_game_and_a_deal_can_be_set_up_again(name):
    deal = Game.new(Rules.load(name), 7).deal
    assert blank(name).dealt(7).deal == deal
    assert DealDraft.of(deal, 1).dealt(99).deal == deal


def test_a_dealer_who_sits_out_hands_the_chosen_cards_on():
    draft = blank("four-player-b").with_cards("hand1", parse_cards("AH")).with_dealer(1)
    assert "AH" in draft.dealt(1).deal.hands[3]


@pytest.mark.parametrize("name", built_ins())
def test_every_preset_can_be_dealt_and_linked(name):
    draft = blank(name)
    for preset in totals.presets(draft.rules).values():
        standing = totals.with_preset(draft.rules, draft.standing, 0, preset)
        game = decode(encode(Position.of(DealDraft(draft.rules, standing).dealt(3)), 0))[0].game
        assert (game.deal.standing.of(0), game.deal.standing.of(1)) == preset[1:]


def test_golden_deals_are_over_once_there_are_totals():
    draft = DealDraft.blank(Rules.load().changed({"game.golden": {"deals": 3}}))
    later = totals.with_total(draft.rules, draft.standing, 0, 500)
    assert (draft.standing.golden_left, later.golden_left) == (3, 0)
    assert totals.with_total(draft.rules, later, 0, 0) == draft.standing
