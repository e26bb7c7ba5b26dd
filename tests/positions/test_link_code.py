import base64
import json
import re
import zlib
from random import Random

import pytest

from tests.positions.sampling import somewhere
from tests.support.random_rules import random_rules
from thousand import Game, Rules
from thousand.positions import Position
from thousand.positions.link_code import decode, encode
from thousand.rules.model import from_template
from thousand.rules.templates import built_ins
from thousand.text.phrases import Problem
from thousand.ui.table.sandbox_links import address

RELEASED = "1eNqViksOgyAUAK_y8tYvBnoDdyY9gnGBiIgfQB6gx29jT9BMMpnF9JgKs1MeqX-R-I-BcJyWlOsNs3VH4Au0WXd_Foibwu-CUTHTI-uqgbYD8at3B5J08DkpnUEKQY1RepzXyW6L29PhQ8xc6nXeSHL4AO7sMeM"  # noqa: E501


def check_round_trip(game, seat):
    position, found_seat = decode(encode(Position.of(game), seat))
    again = position.game
    assert position == Position.of(game)
    assert (again.deal, found_seat) == (game.deal, seat)
    assert (again.standing, again.legal_actions()) == (game.standing, game.legal_actions())


def packed(fields, version="1"):
    data = fields if isinstance(fields, bytes) else json.dumps(fields).encode()
    return version + base64.urlsafe_b64encode(zlib.compress(data)).decode().rstrip("=")


def fields_of(code):
    return json.loads(zlib.decompress(base64.urlsafe_b64decode(code[1:] + "==")))


@pytest.mark.parametrize("name", built_ins())
def test_any_position_under_a_built_in_comes_back_from_a_short_link(name):
    rng, rules = Random(name), Rules.load(name)
    for _position in range(12):
        game, seat = somewhere(rules, rng), rng.randrange(rules.layout.seats)
        check_round_trip(game, seat)
        assert re.fullmatch(r"\?page=sandbox&at=1[\w-]{60,300}", address(game, seat))


def test_own_rules_and_counters_come_back_within_the_limit_of_an_address():
    rng, counted = Random(1), set()
    for _position in range(60):
        name = "".join(chr(rng.randrange(0x1F300, 0x1F5FF)) for _letter in range(200))
        rules = from_template({"format": 1, "name": name, "set": random_rules(rng).settings()})
        game = somewhere(rules, rng)
        check_round_trip(game, 1)
        assert len(address(game, 1)) < 3000
        for account in game.deal.standing.accounts:
            counted |= {field for field, value in account._asdict().items() if value}
    assert counted >= {"total", "tries_used", "bolts", "no_wins"}


def test_a_link_of_the_first_version_keeps_its_meaning():
    position, seat = decode(RELEASED)
    expected = Game.new(Rules.load("russian"), 1)
    while expected.turn is not None:
        expected = expected.play(expected.legal_actions()[0])
    assert (position.deal, seat) == (expected.deal, 1)
    assert encode(position, seat) == RELEASED


def test_a_link_that_is_cut_short_or_mistyped_is_refused_or_means_the_same():
    mistyped = [RELEASED[:n] + "x" + RELEASED[n + 1 :] for n in range(len(RELEASED))]
    for code in [*(RELEASED[:n] for n in range(len(RELEASED))), *mistyped, "1é", "1 <b>"]:
        try:
            found = decode(code)
        except Problem as problem:
            found = problem.reason.id
        assert found in ("damaged-position", decode(RELEASED))


@pytest.mark.parametrize(
    ("field", "value"),
    [
        (0, 7),
        (1, []),
        (1, [3, 0, 0, 0, *[0] * 21]),
        (1, [0, 1, 0, 0, *[0] * 21]),
        (1, [2, 0, 0, 0, 1000, *[0] * 20]),
        (1, [2, 0, 0, 0, 880, 4, *[0] * 19]),
        (1, [2, 0, 0, 0, 0, 0, -1, *[0] * 18]),
        (2, "abc"),
        (2, "z"),
        (3, 9),
        (4, "bid 7"),
        (4, ".a"),
        (5, 3),
        (5, "0"),
    ],
)
def test_what_no_game_could_reach_is_refused(field, value):
    fields = fields_of(RELEASED)
    assert decode(packed(fields))
    fields[field] = value
    with pytest.raises(Problem, match="damaged"):
        decode(packed(fields))


@pytest.mark.parametrize("content", [b"7", b"{}", b"[" * 15_000, b"\xff"])
def test_other_content_is_refused(content):
    with pytest.raises(Problem, match="damaged"):
        decode(packed(content))


def test_unpacking_is_bounded():
    with pytest.raises(Problem, match="damaged"):
        decode(packed(json.dumps(fields_of(RELEASED)).encode() + b" " * 1_000_000))


def test_a_later_version_asks_for_an_update():
    with pytest.raises(Problem, match="newer version"):
        decode("2" + RELEASED[1:])
