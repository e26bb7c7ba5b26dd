"""Every fact that a reason states is checked against the hidden hands and the engine."""

import importlib
import pkgutil
from collections import Counter
from functools import cache
from random import Random

import pytest

from tests.policy.hands import holding
from tests.support.random_rules import random_rules, random_totals
from tests.support.reason_facts import FACTS, FORCED_FACTS, Truth
from tests.support.tables import GIFTS, WON_AUCTION, dealt, play, position
from thousand import Game, IllegalAction, Rules
from thousand.coach import reasons
from thousand.coach.reasons import reason_for, reasons_for
from thousand.coach.reasons.forced import why_forced
from thousand.coach.reasons.joining import parts
from thousand.coach.reasons.topics import topic_of
from thousand.engine.actions import parse_action
from thousand.engine.contracts import NAMES
from thousand.policy import suggest
from thousand.rules.templates import built_ins
from thousand.text.phrases import Phrase, Who
from thousand.text.words import say

DEALS_EACH = 4
RANDOM_TABLES = 260
ALWAYS_CHECKED = 150
"""After so many of one kind, only a share of the rest is checked."""
SHARE_CHECKED = 0.1

FOUR_ACES = ("AH AD AC AS KH QH 9C", "10H 10C KC QC JH 9S JD", "9H 10D KD QD 10S KS JC")
MARRIED = ("AH 10H KH QH KS QS AS", "AC 10C KC QC JH 9S JD", "AD 10D KD QD 10S 9H JC")


def rare_games():
    """Positions that a shuffle seldom gives."""
    aces = {"marriages.aces": {"points": 200, "sets_trump": True}, "marriages.needs_trick": False}
    exchanged = f"{WON_AUCTION}, {GIFTS}, contract 100"
    for more in ({}, {"marriages.trump_from": "at-once"}, {"marriages.drowned": True}):
        yield dealt(aces | more, exchanged, hands=FOUR_ACES, talon="9D QS JS")
        shown = aces | more | {"marriages.announce": "from-hand"}
        yield dealt(shown, f"{exchanged}, announce aces", hands=FOUR_ACES, talon="9D QS JS")
    slam = {"auction.slam": 240, "marriages.one_trump": True}
    played = f"bid slam, pass, pass, {GIFTS}, play AH, play JH, play 9H, marry KH"
    yield dealt(slam, played, hands=MARRIED, talon="9C 9D JS")
    yield dealt("russian", WON_AUCTION, totals=(435, 0, 0))
    yield dealt("russian", WON_AUCTION, totals=(880, 0, 0))
    yield holding("AH 10H AD AS JC 9C 9D", {"auction.minimum": 130, "auction.cap": "marriages"})
    flipped = {"table.layout": "two-talons", "talon.flip_after_first_round": True}
    yield play(Game.new(Rules.load().changed(flipped), 1), "bid 100, bid 105, pass")
    for all_pass in ("redeal", "raspasy"):
        yield dealt({"auction.forced": "none", "deal.all_pass": all_pass}, "pass, pass")


@cache
def decisions():
    """Each position of seeded play, some of it sensible and some random, with its reasons."""
    rng = Random(2)
    games = [Game.new(Rules.load(n), seed) for n in built_ins() for seed in range(DEALS_EACH)]
    for seed in range(RANDOM_TABLES):
        rules = random_rules(rng)
        games.append(Game.new(rules, seed, totals=random_totals(rng, rules)))
    found = []
    for game in (*games, *rare_games()):
        slips = rng.choice((0, 0.2, 0.6))
        while game.turn is not None:
            view = game.view(game.turn)
            found.append((game, reasons_for(view)))
            slipped = rng.random() < slips
            game = game.play(rng.choice(view.actions) if slipped else suggest(view))
    return found


def choices():
    return [(game, found) for game, found in decisions() if len(found) > 1]


def facts_in(reason):
    labels = NAMES.values()
    return [part for part in parts(reason) if part.phrase not in labels]


def phrases():
    names = {m.name for m in pkgutil.iter_modules(reasons.__path__)} - {"by_phase", "topics"}
    modules = [importlib.import_module(f"{reasons.__name__}.{name}") for name in names]
    return {value for m in modules for value in vars(m).values() if isinstance(value, Phrase)}


def test_every_kind_of_fact_has_a_check_and_an_id_of_its_own():
    assert sorted(phrase.id for phrase in phrases()) == sorted([*FACTS, *FORCED_FACTS])


@pytest.mark.slow
def test_every_fact_is_true_and_every_kind_is_reached():
    rng, checked = Random(3), Counter()
    for game, found in choices():
        for action, reason in found.items():
            facts = facts_in(reason)
            if min(checked[f.id] for f in facts) > ALWAYS_CHECKED and rng.random() > SHARE_CHECKED:
                continue
            truth = Truth(game, action)
            for fact in facts:
                holds = FACTS[fact.id](truth, **fact.values)
                assert holds, f"{action}: {fact}\n{game.to_record()}"
                checked[fact.id] += 1
    assert set(FACTS) - set(checked) == set()


def test_every_legal_action_gets_plain_sentences_about_itself():
    for game, found in decisions()[::3]:
        assert tuple(found) == game.legal_actions()
        for action, reason in found.items():
            text = say(reason)
            assert text.endswith(".") and "{" not in text and not text[0].islower(), text
            assert not any(word in text for word in ("should", "best", "probably", "likely")), text
            for part in parts(reason):
                assert part.values.get("card", action.card) == action.card
                assert game.turn not in [v for v in part.values.values() if isinstance(v, Who)]


def test_every_reason_has_a_topic_for_the_hint():
    for _, found in decisions()[::2]:
        assert all(map(topic_of, found.values()))


def test_different_options_get_different_reasons():
    for _, found in choices()[::3]:
        said = [str(reason) for reason in found.values() if reason.id != "talon-face-down"]
        assert len(set(said)) == len(said), said


def test_an_only_action_says_truly_why_it_is_forced():
    checked = set()
    for game, found in decisions():
        if len(found) == 1:
            [(action, reason)] = found.items()
            assert reason == why_forced(game.view(game.turn))
            if fact := FORCED_FACTS.get(reason.id):
                assert fact(Truth(game, action), **reason.values), game.to_record()
                checked.add(reason.id)
    assert checked == set(FORCED_FACTS)


@pytest.mark.parametrize(
    ("hands", "actions", "action", "text"),
    [
        (
            ("AH 9C", "10H 9H", "KH JC"), "play AH", "play 10H",
            "Anna (the declarer) takes this trick, and 10♥ adds 10 points to it.",
        ),
        (
            ("AC KH QH", "9C JH 9H", "JC 9S JS"), "", "play AC",
            "That is the trick you need before you can announce K♥ and Q♥.",
        ),
        (
            ("10C 9C 9S", "AC JH 9H", "JC KS JS"), "", "play 9C",
            "It leaves 10♣ as your only card in clubs, to be lost if A♣ is led.",
        ),
    ],
)  # fmt: skip
def test_the_weightiest_fact_is_the_one_told(hands, actions, action, text):
    game = position("russian", hands, actions)
    assert text in say(reason_for(game.view(game.turn), parse_action(action)), ["Anna"])


def test_a_write_off_is_priced():
    reason = reason_for(dealt("russian", "bid 105, pass, pass").view(0), parse_action("write-off"))
    assert say(reason) == "Giving up takes your total from 0 to −105; each defender gains 55."


def test_only_a_legal_action_has_a_reason():
    game = dealt()
    assert reasons_for(game.view(1)) == {}
    with pytest.raises(IllegalAction, match="play AH"):
        reason_for(game.view(0), parse_action("play AH"))
