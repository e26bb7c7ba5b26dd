"""A claim is checked against every way of playing on, with the hidden cards moved about."""

from random import Random

import pytest

from tests.support.random_rules import random_rules, random_totals
from thousand import Game, IllegalAction, Rules, policy
from thousand.engine.actions import Action
from thousand.engine.cards import DECK
from thousand.practice.claim import play_out_claim, sure_leads
from thousand.rules.templates import built_ins

RUSSIAN = Rules.load("russian")
HOUSE_RULES = {
    "from hand": {"marriages.announce": "from-hand", "tricks.lead_trump_after_marriage": True},
    "before play": {"marriages.announce": "before-play", "marriages.needs_trick": False},
    "bonuses": {"scoring.last_trick": 10, "marriages.capture_bonus": 20, "marriages.drowned": True},
    "no duties": {"tricks.beat": "no", "tricks.trump": "no", "tricks.overtrump": "no"},
}


def positions(rules, seeds):
    """Cards are played at random, and every other game starts near a total that matters."""
    for seed in seeds:
        rng = Random(seed)
        game = Game.new(rules, seed, totals=random_totals(rng, rules) if seed % 2 else None)
        while game.turn is not None:
            if game.deal.trick is None:
                game = game.play(policy.suggest(game.view(game.turn)))
                continue
            if not game.deal.trick.cards:
                yield game, game.view(game.turn)
            game = game.play(rng.choice(game.legal_actions()))


def twins(game, rng, tries=8):
    """The position, and others that its player cannot tell from it."""
    yield game
    deal, seat = game.deal, game.turn
    played = {card for trick in deal.tricks for card in trick.cards}
    loose = [card for card in DECK if card not in played and card not in deal.hands[seat]]
    for _try in range(tries):
        moved = rng.sample(loose, rng.choice((2, min(4, len(loose)), len(loose))))
        swap = dict(zip(moved, moved[1:] + moved[:1], strict=True))
        *hands, middle = (
            [swap.get(c, c) for c in p] for p in (*deal.dealt.hands, deal.dealt.middle)
        )
        twin = Game(game.setup).next_deal(hands, middle, bad_cuts=deal.dealt.bad_cuts)
        try:
            for _seat, action, _witnesses in deal.moves:
                twin = twin.play(action._replace(card=swap.get(action.card, action.card)))
        except IllegalAction:
            continue
        if twin.view(seat) == game.view(seat):
            yield twin


def check_every_defence_loses(game, seat, leads):
    """The others' plays are searched in full. Their order in earlier tricks is forgotten."""
    now = [game]
    for card in leads:
        assert all(each.turn == seat for each in now)
        now = [each.play(Action("play", card)) for each in now]
        for _other in game.deal.order[1:]:
            now = [each.play(action) for each in now for action in each.legal_actions()]
        assert all(each.deal.tricks[-1].winner == seat for each in now)
        now = list({each.deal.hands: each for each in now}.values())
    assert all(each.turn is None for each in now)


def best_total(game, seat):
    """Even if the others help."""
    if game.turn is None:
        return game.totals[seat]
    return max(best_total(game.play(action), seat) for action in game.legal_actions())


def check_claims(rules, seeds):
    rng, claims = Random(0), 0
    for game, view in positions(rules, seeds):
        if leads := sure_leads(view):
            claims += 1
            for twin in twins(game, rng) if len(leads) < 5 else [game]:
                check_every_defence_loses(twin, view.seat, leads)
            if len(leads) * len(view.order) <= 9:
                total = play_out_claim(game, leads).totals[view.seat]
                assert total == best_total(game, view.seat)
    return claims


@pytest.mark.slow
@pytest.mark.parametrize("name", built_ins())
def test_a_claim_wins_every_trick_and_nothing_would_score_more(name):
    assert check_claims(Rules.load(name), range(40))


@pytest.mark.slow
@pytest.mark.parametrize("name", HOUSE_RULES)
def test_a_claim_holds_under_house_rules(name):
    assert check_claims(RUSSIAN.changed(HOUSE_RULES[name]), range(30))


def test_a_claim_holds_under_random_rules():
    assert sum(check_claims(random_rules(Random(seed)), [seed]) for seed in range(40)) > 3


def on_lead(hands, talon, actions, changes=None, totals=None, base=RUSSIAN):
    table = Game(Game.new(base.changed(changes or {}), totals=totals).setup)
    game = table.next_deal(hands, talon)
    for action in actions.split(", "):
        game = game.play(action)
    return game.view(game.turn)


TOPS = ["AH 10H AD 10D AC 10C AS", "KH JH 9H KD JD KC JC", "QH QD 9D QC KS JS 9S"], "10S QS 9C"
BID = "bid 100, pass, pass, give QS 1, give 9C 2, contract 100"
WED = ["AH 10H KH QH AD 10D AC", "JH 9H KD JD KC JC KS", "QD 9D QC 9C AS 10S JS"], "10C QS 9S"
WED_BID = "bid 100, pass, pass, give QS 1, give 9S 2, contract 100, play AC, play JC, play 9C"


def test_top_cards_can_be_claimed_from_the_first_lead():
    assert len(sure_leads(on_lead(*TOPS, BID))) == 8


def test_no_claim_lands_on_the_dump_truck():
    assert not sure_leads(on_lead(*TOPS, BID, totals=[455, 0, 0]))
    assert sure_leads(on_lead(*TOPS, BID, {"game.dump_truck": None}, totals=[455, 0, 0]))


def test_a_marriage_must_be_announced_first():
    from_hand = {"marriages.announce": "from-hand", "marriages.trump_from": "at-once"}
    assert not sure_leads(on_lead(*WED, WED_BID))
    assert not sure_leads(on_lead(*WED, WED_BID, from_hand))
    assert sure_leads(on_lead(*WED, f"{WED_BID}, announce H", from_hand))[0] == "AH"


def test_a_marriage_that_a_partner_may_hold_is_not_given_up():
    hands = ["AH 10H AD 10D AC AS", "KH QH KD QD KC QC", "KS QS JH JD JC JS", "10C 10S 9H 9D 9C 9S"]
    table = (hands, "", "bid 100, pass, pass, pass")
    partners = Rules.load("four-player-a")
    assert not sure_leads(on_lead(*table, base=partners))
    assert sure_leads(on_lead(*table, {"table.partners": False}, base=partners))


def test_unwanted_tricks_are_never_claimed():
    mizere = "bid mizere, pass, pass, give QS 1, give 9C 2"
    assert not sure_leads(on_lead(*TOPS, mizere, {"auction.mizere": 120}))
    assert sure_leads(on_lead(*TOPS, mizere.replace("mizere", "slam"), {"auction.slam": 240}))
    raspasy = {"auction.forced": "none", "deal.all_pass": "raspasy"}
    assert not sure_leads(on_lead(*TOPS, "pass, pass, pass", raspasy))
