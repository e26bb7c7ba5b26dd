"""Spoiled input for each parser.

It must be refused with a `Problem` that can be said in every language, or else give something that
is the same after it is written out and read again.
"""

import json
from collections.abc import Callable
from functools import cache
from random import Random
from typing import NamedTuple

from tests.support import spoiling
from tests.support.random_rules import random_rules
from tests.support.sheets import sheet_of
from thousand import Game, Rules, parse_cards
from thousand.engine.actions import parse_action
from thousand.parsing.files import parse_json
from thousand.positions import Position, link_code
from thousand.practice import game_file
from thousand.practice.sandbox import completion, sketch
from thousand.rules.model import from_template, to_template
from thousand.rules.templates import built_ins
from thousand.scorekeeping.csv_file import read_sheet, write_sheet
from thousand.scorekeeping.tally import tally
from thousand.storage.games import SavedGame
from thousand.storage.progress_file import ProgressFile
from thousand.teaching.course import shipped_course
from thousand.text import scores, words
from thousand.text.phrases import Problem
from thousand.ui.table.exercise_links import sketch_of
from thousand.variants.rule_set import RuleSet

LONGEST_MESSAGE = 2000
"""In bytes."""
CARDS = [
    "AH 10S 9c",
    "♥ A 10 K ♠ 9; ♦JQ",
    "Тч Кп, Д♦ В♣",
    "as kier, dama pik, walet trefl",
    "queen of hearts and туз бубен",
]
TYPED_SHEET = """Niedziela
Rules;russian
First dealer;Clara

Declarer;Contract;Anna;Boris;Clara;Notes
Anna;120;67 H;33;20
Boris;100 write-off
;redeal
Clara;140;0;45+40;75 ♦;close
Anna;110;;revoke;
"""
PROGRESS = {
    "format": 1,
    "lessons": {
        "01-the-cards": {
            "step": "suits",
            "finished": False,
            "updated": 9,
            "responses": {"ten": [{"kind": "answer", "value": "10H", "solves": True, "made": 5}]},
        }
    },
    "review": {"duties": {"missed": 7, "cleared": 8}},
    "checks": [{"finished": 6, "missed": ["duties"]}],
}


@cache
def _game(seed):
    rng, names = Random(seed), list(built_ins())
    rules = Rules.load(names[seed]) if seed < len(names) else random_rules(rng)
    game = Game.new(rules, seed)
    for _move in range(rng.randint(5, 70)):
        if not game.winners:
            acting = game.turn is not None
            game = game.play(rng.choice(game.legal_actions())) if acting else game.next_deal()
    return game


def a_game(rng):
    return _game(rng.randrange(24))


@cache
def _sketches():
    steps = shipped_course().lesson("05-tricks").steps
    return [sketch.encode(each) for step in steps if (each := sketch_of(step.task))]


def a_sheet(rng):
    return TYPED_SHEET if rng.random() < 0.4 else write_sheet(tally(sheet_of(a_game(rng))))


def a_rules_link(rng):
    return RuleSet.of("", to_template(a_game(rng).rules)).shared_key


def an_action(rng):
    return str(rng.choice([move.action for move in a_game(rng).deal.moves] or ["pass"]))


def template_file(rules):
    return json.dumps(to_template(rules), ensure_ascii=False).encode()


def record_file(imported):
    for index in range(len(imported.game.finished)):
        scores.result(imported.game, index, imported.seating.names())
    written = game_file.to_json(SavedGame(0, 0, *imported)).encode()
    return json.dumps(json.loads(written), sort_keys=True).encode()


def completed_sketch(code):
    completion.with_the_hand(part := sketch.decode(code))
    return part


def from_json(read):
    return lambda data: read(parse_json(data))


class Parser(NamedTuple):
    sample: Callable
    spoil: Callable
    read: Callable
    write: Callable


PARSERS = {
    "cards": Parser(lambda rng: rng.choice(CARDS), spoiling.text, parse_cards, str),
    "actions": Parser(an_action, spoiling.text, parse_action, str),
    "templates": Parser(
        lambda rng: to_template(a_game(rng).rules),
        spoiling.json_file,
        from_json(from_template),
        template_file,
    ),
    "records": Parser(
        lambda rng: a_game(rng).to_record(),
        spoiling.json_file,
        from_json(game_file.read),
        record_file,
    ),
    "progress": Parser(
        lambda rng: PROGRESS,
        spoiling.json_file,
        from_json(ProgressFile.parse),
        lambda progress: progress.text().encode(),
    ),
    "sheets": Parser(a_sheet, spoiling.data, read_sheet, lambda read: write_sheet(read).encode()),
    "position-links": Parser(
        lambda rng: link_code.encode(Position.of(a_game(rng)), 0),
        spoiling.link,
        link_code.decode,
        lambda read: link_code.encode(*read),
    ),
    "sketch-links": Parser(
        lambda rng: rng.choice(_sketches()), spoiling.link, completed_sketch, sketch.encode
    ),
    "rules-links": Parser(
        a_rules_link, spoiling.link, RuleSet.shared, lambda rule_set: rule_set.shared_key
    ),
}


def spoiled(name, seed):
    parser, rng = PARSERS[name], Random(seed)
    return parser.spoil(rng, parser.sample(rng))


def is_accepted(name, given):
    """Any error that this raises is a finding."""
    parser = PARSERS[name]
    try:
        read = parser.read(given)
    except Problem as problem:
        for language in words.languages():
            with words.using_language(language):
                assert 0 < len(words.say(problem.reason).encode()) < LONGEST_MESSAGE
        return False
    written = parser.write(read)
    assert parser.write(parser.read(written)) == written
    return True
