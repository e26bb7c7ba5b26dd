"""Each example shows what the rules say, and is a real game that can be played on."""

from random import Random

import pytest

from tests.variants.expected import EXPECTED
from thousand import Game
from thousand.variants.dormancy import dormant
from thousand.variants.examples import EXAMPLES, examples_of

every_example = pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example.setting)

UNORDERED = ("actions", "hand", "talon", "gifts")


def in_short(shown):
    facts = tuple(set(fact) if aspect in UNORDERED else fact for aspect, fact in shown.items())
    return facts if len(facts) > 1 else facts[0]


@pytest.mark.parametrize("setting", dict.fromkeys([*EXPECTED, *(e.setting for e in EXAMPLES)]))
def test_examples_show_what_the_rules_say(setting):
    examples = [example for example in EXAMPLES if example.setting == setting]
    for example, expected in zip(examples, EXPECTED[setting], strict=True):
        if expected is not None:
            assert [in_short(example.shown(value)) for value in example.values] == expected


def test_the_shuffled_nine_stays_at_the_bottom_only_where_any_card_may():
    example = examples_of("deal.bottom_card")[0]
    dealt = {value: "9S" in example.shown(value)["hand"] for value in example.values}
    assert dealt == {"guarded": False, "any": True, "cut": False}


@every_example
def test_everything_that_an_example_is_about_differs(example):
    shown = [example.shown(value) for value in example.values]
    for aspect in example.about:
        assert len({each[aspect] for each in shown}) > 1


@every_example
def test_no_example_is_of_a_dormant_setting(example):
    for value in example.values:
        assert example.setting not in dormant(example.rules(value))


@every_example
def test_an_example_can_be_saved_and_played_on(example):
    rng = Random(0)
    for value in example.values:
        game = example.game(value)
        assert Game.from_record(game.to_record()) == game
        if game.turn is None and not game.winners:
            game = game.next_deal()
        while game.turn is not None:
            game = game.play(rng.choice(game.legal_actions()))


def test_a_setting_has_the_examples_of_its_parts_but_not_of_a_longer_name():
    settings = [example.setting for example in examples_of("auction.blind")]
    assert settings == [f"auction.blind{part}" for part in ("", ".win", ".loss", ".defenders")]
    assert {example.setting for example in examples_of("talon.poor")} == {"talon.poor"}
