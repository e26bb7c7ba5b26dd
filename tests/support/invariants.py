"""What must hold in every game under any rules, checked while a random one is played."""

from __future__ import annotations

import json
from collections import Counter
from random import Random

from tests.support.random_rules import random_rules, random_totals
from tests.support.secrecy import check_nothing_hidden_shows, check_swap_is_invisible
from thousand import Game, IllegalAction, Rules
from thousand.engine import record
from thousand.engine.actions import Action, parse_action
from thousand.engine.cards import DECK
from thousand.engine.deal import Deal, Ending
from thousand.engine.outcome import hauls
from thousand.text.phrases import Reason
from thousand.text.words import say

LONGEST_DEAL = 600
_NAMES = ("Anna", "Boris", "Clara", "Dmitri")
_NUMBERS = (0, 1, 2, 55, 60, 63, *range(95, 135), 150, 195, 200, 205, 240, 400, 405, 410, 999)
_BARE = "pass write-off redeal keep look concede buyback rebuy contra redouble"

EVERY_ACTION = (
    *(Action(verb) for verb in _BARE.split()),
    *(Action(verb, None, n) for verb in ("bid", "blind", "contract", "take") for n in _NUMBERS),
    *(Action("bid", None, name) for name in ("mizere", "open-hand", "slam")),
    *(Action("announce", None, name) for name in ("H", "D", "C", "S", "aces")),
    *(Action(verb, card) for verb in ("play", "marry", "discard") for card in DECK),
    *(Action("give", card, seat) for card in DECK for seat in range(5)),
)


def check_random_game(seed: int, deals: int, rules: Rules | None = None) -> Counter[str]:
    """Play up to so many deals, under random rules unless some are given. Count what was met."""
    rng = Random(seed)
    rules = rules or random_rules(rng)
    dealer = rng.randrange(rules.layout.seats)
    game = Game(record.set_up(rules, seed, None, dealer, random_totals(rng, rules)))
    met: Counter[str] = Counter()
    while len(game.finished) < deals and not game.winners:
        game = _check_deal(game, rng, met)
    _check_record(game)
    return met


def _check_deal(before: Game, rng: Random, met: Counter[str]) -> Game:
    game = _dealt(before, rng)
    while game.deal and game.turn is not None:
        assert game.legal_actions(), "a seat is to act but has no legal action"
        assert len(game.deal.moves) < LONGEST_DEAL, "the deal does not end"
        _check_cards(game.deal)
        seat = rng.randrange(game.rules.layout.seats)
        if rng.random() < (0.2 if game.deal.trick else 0.5):
            check_nothing_hidden_shows(game, seat)
            met["swaps"] += check_swap_is_invisible(before, game, seat, rng)
        if rng.random() < (0.03 if game.deal.trick else 0.15):
            _check_actions(game, met)
        if rng.random() < 0.005:
            _check_record(game)
        action = _choose(game, rng)
        met[f"action {action.verb}"] += 1
        game = game.play(action)
    assert game.deal is not None and not game.legal_actions()
    _check_cards(game.deal)
    _check_points(game.deal)
    _check_score(before, game, met)
    check_nothing_hidden_shows(game, rng.randrange(game.rules.layout.seats))
    met["deals"] += 1
    return game


def _dealt(before: Game, rng: Random) -> Game:
    """Usually a shuffle. Now and then four of a kind, which a shuffle seldom gives."""
    game = before.next_deal()
    if game.deal is None or rng.random() > 0.15:
        return game
    piles = [list(pile) for pile in (*game.deal.dealt.hands, game.deal.dealt.middle)]
    hand = piles[rng.choice(game.deal.order)]
    for index, card in enumerate(DECK.ranked(rng.choice("AA9J"))):
        swap = {card: hand[index], hand[index]: card}
        for pile in piles:
            pile[:] = [swap.get(held, held) for held in pile]
    return before.next_deal(piles[:-1], piles[-1], bad_cuts=rng.randrange(4))


def _choose(game: Game, rng: Random) -> Action:
    """A verb first, then mostly its lowest number, so that rare verbs and made contracts occur."""
    actions = game.legal_actions()
    verbs = list(dict.fromkeys(action.verb for action in actions))
    weights = [0.15 if verb in ("write-off", "buyback", "redeal") else 1 for verb in verbs]
    verb = rng.choices(verbs, weights)[0]
    alike = [action for action in actions if action.verb == verb]
    return alike[0] if verb in ("bid", "contract") and rng.random() < 0.7 else rng.choice(alike)


def _check_cards(deal: Deal) -> None:
    tricks = [trick.cards for trick in (*deal.tricks, deal.trick) if trick]
    cards = [card for pile in (*deal.hands, deal.aside, deal.stock, *tricks) for card in pile]
    assert sorted(cards) == sorted(DECK), "a card was lost or doubled"


def _check_points(deal: Deal) -> None:
    if deal.ending is not Ending.PLAYED:
        return
    assert not any(deal.hands) and not deal.stock
    rules, taken = deal.rules, hauls(deal)
    unclaimed = deal.aside.without(*deal.discards).points(rules)
    if deal.contract and rules.table.layout not in ("two-fixed", "two-talons"):
        assert not deal.aside
    if deal.contract and rules.table.layout == "two-talons":
        unclaimed = 0
    assert sum(haul.card_points for haul in taken) + unclaimed == DECK.points(rules)
    assert sum(haul.tricks for haul in taken) == len(deal.tricks)
    assert sum(haul.last_trick for haul in taken) == 1


def _check_score(before: Game, game: Game, met: Counter[str]) -> None:
    rules, standing, lines = game.rules, game.standing, game.finished[-1].score.lines
    for side, account in enumerate(standing.accounts):
        change = sum(line.points for line in lines if line.seat == side)
        assert change == account.total - before.totals[side], "the lines do not add up"
        assert game.winners or account.total < standing.target(rules)
        if rules.barrel.at:
            barrel = rules.barrel.at + standing.extended
            assert account.on_barrel == (barrel <= account.total < standing.target(rules))
            assert not account.on_barrel or account.total == barrel
            assert (account.tries_used or 0) < (rules.barrel.tries or LONGEST_DEAL)
    for line in lines:
        assert line.seat in range(rules.sides) and type(line.points) is int
        _check_wording(line.reason)
        met[f"line {line.reason.id}"] += 1
    if game.deal and game.deal.cause:
        _check_wording(game.deal.cause)


def _check_actions(game: Game, met: Counter[str]) -> None:
    listed = game.legal_actions()
    assert len(set(listed)) == len(listed), "an action is listed twice"
    for action in listed:
        assert parse_action(str(action)) == action
        assert game.play(str(action)) != game
    worded = set()
    for action in EVERY_ACTION:
        try:
            game.play(action)
        except IllegalAction as refusal:
            assert action not in listed
            if refusal.rule not in worded:
                worded.add(refusal.rule)
                _check_wording(refusal.reason)
                met[f"refusal {refusal.rule}"] += 1
        else:
            assert action in listed, f"{action} is accepted but not listed"


def _check_wording(reason: Reason) -> None:
    for text in (str(reason), say(reason, _NAMES), say(reason, spoken=True)):
        assert text and not any(junk in text for junk in ("{", "None", "<", "Reason(")), text


def _check_record(game: Game) -> None:
    saved = game.to_record()
    resumed = Game.from_record(json.loads(json.dumps(saved)))
    assert resumed == game and resumed.legal_actions() == game.legal_actions()
    assert resumed.to_record() == saved
