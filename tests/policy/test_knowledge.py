import pytest

from tests.policy.self_play import decisions
from tests.support.tables import GIFTS, WON_AUCTION, dealt, play
from thousand import Game, Rules
from thousand.engine.cards import DECK, Card, Suit
from thousand.policy.knowledge import ASIDE, Knowledge

IN_PLAY = f"{WON_AUCTION}, {GIFTS}, contract 100"


def holders(game, seat, card):
    return set(Knowledge(game.view(seat)).holders(Card(card)))


def assert_sound(game, seat):
    known, deal = Knowledge(game.view(seat)), game.deal
    real = {place: set(deal.hands[place]) for place in deal.order}
    real[ASIDE] = {*deal.aside, *deal.stock}
    for place, cards in real.items():
        assert known.certain[place] <= cards <= known.possible[place], game.to_record()
        assert known.sizes[place] == len(cards)


@pytest.mark.slow
def test_the_real_holder_of_a_card_is_never_ruled_out():
    for number, (game, suggestion) in enumerate(decisions()):
        after = game.play(suggestion)
        assert_sound(after, number % game.rules.layout.seats)


def test_the_chances_of_a_card_add_up_and_are_extreme_only_when_certain():
    for game, _ in decisions()[::40]:
        known = Knowledge(game.view(game.turn))
        for card in DECK.without(*known.played):
            chances = [known.chance(place, card) for place in known.holders(card)]
            assert sum(chances) == pytest.approx(1)
            assert len(chances) == 1 or all(0 < chance < 1 for chance in chances)


def test_a_talon_card_is_with_the_declarer_or_was_the_gift_not_seen():
    game = dealt("russian", IN_PLAY)
    assert holders(game, 2, "AS") == {0, 1}
    assert Knowledge(game.view(2)).chance(0, Card("AS")) > 0.8


def test_once_the_unseen_gift_shows_the_rest_of_the_talon_is_placed():
    game = dealt("russian", f"{IN_PLAY}, play AS, play JS, play KS")
    assert holders(game, 2, "QS") == {0}


def test_the_declarer_remembers_the_gifts():
    game = dealt("russian", IN_PLAY)
    assert (holders(game, 0, "JS"), holders(game, 0, "9D")) == ({1}, {2})


def test_not_following_shows_a_void():
    known = Knowledge(dealt("russian", f"{IN_PLAY}, play AH, play JH, play 9D").view(1))
    assert known.is_void(2, Suit.HEARTS)
    assert known.holders(Card("10H")) == (0,)


@pytest.mark.parametrize(("beat", "places"), [("yes", {1}), ("no", {1, 2})])
def test_not_beating_denies_higher_cards_only_where_it_is_a_duty(beat, places):
    hands = ("AH 10H KH QH 9H QC 9D", "AC 10C KC 9C JH 9S JD", "AD 10D KD QD 10S KS JC")
    game = dealt({"tricks.beat": beat}, f"{IN_PLAY}, play QC, play KC, play JC", hands=hands)
    assert holders(game, 0, "AC") == places


def test_an_announced_marriage_places_its_other_card():
    game = dealt({"marriages.needs_trick": False}, f"{IN_PLAY}, marry QH")
    assert holders(game, 1, "KH") == {0}


def test_an_open_hand_places_every_card():
    game = dealt({"auction.open_hand": 200}, f"bid open-hand, pass, pass, {GIFTS}")
    assert Knowledge(game.view(1)).certain[2] == set(game.deal.hands[2])


def test_nothing_is_read_into_a_card_played_while_the_stock_lasts():
    game = play(Game.new(Rules.load("two-player-a"), 3), "bid 100, pass")
    game = game.play(game.legal_actions()[0])
    led = game.deal.trick.led
    game = game.play(next(a for a in game.legal_actions() if a.card.suit is not led))
    known = Knowledge(game.view(0))
    assert known.possible[1] == known.possible[ASIDE] - {game.view(0).stock_card}
