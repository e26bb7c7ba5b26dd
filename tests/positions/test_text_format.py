from random import Random

import pytest

from tests.positions.sampling import somewhere
from tests.support.random_rules import random_rules
from thousand import Rules
from thousand.engine.standing import Account, Standing
from thousand.positions import Position
from thousand.rules.layouts import LAYOUTS
from thousand.rules.model import from_template
from thousand.rules.templates import built_ins
from thousand.text.phrases import Problem

LINE = (
    "hands: AH 10H KH QH 9H 9C 9D / AC 10C KC QC JH 9S JD / AD 10D KD QD 10S KS JC"
    " | talon: AS QS JS"
    " | moves: bid 100, pass, pass, give JS 1, give 9D 2, contract 120, AH JH 9D / KH! JD"
    " | rules: russian | totals: 880 0 5 | tries_used: 1 - - | bolts: 0 2 0"
)


def check_round_trip(position):
    text = str(position)
    again = Position.parse(text)
    assert (again, hash(again), str(again)) == (position, hash(position), text)
    assert (again.deal, again.game.standing) == (position.deal, position.game.standing)
    assert text.splitlines() == [text]


def test_a_line_reads_like_the_arguments():
    position = Position(
        "AH 10H KH QH 9H 9C 9D",
        "AC 10C KC QC JH 9S JD",
        "AD 10D KD QD 10S KS JC",
        talon="AS QS JS",
        moves="bid 100, pass, pass, give JS 1, give 9D 2, contract 120, AH JH 9D, marry KH, JD",
        totals=(880, 0, 5),
        tries_used=1,
        bolts=(0, 2, 0),
    )
    assert (str(position), Position.parse(LINE)) == (LINE, position)
    assert eval(repr(position)) == position


@pytest.mark.parametrize(
    ("text", "position"),
    [
        ("", Position()),
        ("hands: - / K♥ Q♥", Position("", "KH QH")),
        (" dealer:0|rules : Polish| ", Position(rules="polish", dealer=0)),
        ("totals: 900, 0, 0", Position(totals=(880, 0, 0))),
        ("totals: 880 0 0 | tries_used: 2", Position(totals=(880, 0, 0), tries_used=2)),
        ('rules: {"barrel.at": 900}', Position(rules=Rules.load().changed({"barrel.at": 900}))),
    ],
)
def test_what_is_left_out_is_as_in_the_constructor(text, position):
    assert Position.parse(text) == position


@pytest.mark.parametrize("name", built_ins())
def test_any_position_under_a_built_in_comes_back(name):
    rng, rules = Random(name), Rules.load(name)
    for _position in range(6):
        position = Position.of(somewhere(rules, rng))
        check_round_trip(position)
        assert f"| rules: {name} |" in f"{position} |"


def test_any_position_under_random_rules_comes_back():
    rng, layouts, fields = Random(1), set(), set()
    for _position in range(150):
        position = Position.of(somewhere(random_rules(rng), rng))
        check_round_trip(position)
        layouts.add(position.rules.table.layout)
        fields |= {field.partition(":")[0] for field in str(position).split(" | ")}
    assert layouts == set(LAYOUTS)
    assert fields >= {"tries_used", "bolts", "no_wins", "golden_left", "bad_cuts"}


def test_changed_rules_show_only_their_changes():
    rules = Rules.load("polish").changed({"auction.minimum": 60})
    assert str(Position(rules=rules)).endswith('| rules: polish {"auction.minimum": 60}')


@pytest.mark.parametrize("name", ["Клуб", "Polish", ' a | b: {"c"} \\', "two\nlines\u2028\x85"])
def test_rules_keep_any_name(name):
    rules = from_template({"format": 1, "name": name, "base": "polish"})
    check_round_trip(Position(rules=rules))


@pytest.mark.parametrize("barrel", [880, None])
def test_a_standing_that_the_constructor_cannot_give_comes_back(barrel):
    start = Position(rules=Rules.load().changed({"barrel.at": barrel}))
    accounts = (Account(1010, None, 1, 2, 3, 4, 5), Account(900), Account(-950))
    standing = Standing(accounts, 1, golden_made=True, extended=100)
    check_round_trip(Position.dealt(start.rules, standing, start.hands, start.talon, 2))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("AH KH", "“AH KH” must be a name, a colon and a value"),
        ("hand: AH", "did you mean “hands”"),
        ("dealer: 0 | dealer: 1", "“dealer” is given twice"),
        ("dealer: x", "it must be a whole number"),
        ("dealer: 3", "a seat from 0 to 2"),
        ("hands: 7H", "“7H” is not a card"),
        ("hands: AH | talon: AH", "AH is dealt twice"),
        ("hands: - / - / - / -", "one hand for each of the 3 seats"),
        ("talon: AH KH QH JH", "the talon must list 3 cards"),
        ("moves: bid 95", "move “bid 95”: The lowest bid is 100"),
        ("moves: dance", "“dance” is not an action"),
        ("rules: polsh", "did you mean “polish”"),
        ("rules: templates/polish.json", "no built-in rules called"),
        ('rules: polish {"barrel.at": ', "rules: .* not valid JSON"),
        ('rules: polish {"barel.at": 900}', "there is no setting “barel.at”"),
        ("totals: 0 0", "each of the 3 seats"),
        ("totals: 0 0 | tries_used: - - -", "“totals” must have one number for each"),
        ("totals: 1000 0 0", "ends the game"),
        ("totals: 1000 0 0 | tries_used: - - -", "ends the game"),
        ("totals: 880 0 0 | tries_used: 1 0 0", "“-” for 0, which is not on the barrel"),
        ("tries_used: - -", "“tries_used” must have one number for each"),
        ("bolts: 1", "“bolts” must have one number for each"),
        ("bolts: -1 0 0", "at least 0"),
        ("golden_left: 1", "“golden_left” cannot be 1: it must be at most 0"),
        ("bad_cuts: 9", "from 0 to 3"),
        ("hands: " + "AH " * 9000, "too long"),
    ],
    ids=lambda value: value[:30],
)
def test_bad_text_is_refused_with_the_cause(text, message):
    with pytest.raises(Problem, match=message):
        Position.parse(text)


def test_a_mistyped_line_is_read_or_refused():
    rng, line = Random(2), LINE.replace("russian", 'russian {"name": "Club", "barrel.tries": 2}')
    for _try in range(400):
        at, typed = rng.randrange(len(line)), rng.choice(["", *'|:/-,!{}"9x \0\ud800'])
        try:
            position = Position.parse(line[:at] + typed + line[at + 1 :])
        except Problem:
            continue
        assert Position.parse(str(position)) == position
