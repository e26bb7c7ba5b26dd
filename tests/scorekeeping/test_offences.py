import pytest

from tests.support.sheets import typed
from thousand import Rules
from thousand.rules.settings import CATALOGUE
from thousand.rules.templates import built_ins
from thousand.scorekeeping import offence_example
from thousand.text import words

ON_BARREL = "Starting totals,880,0,0"
RASPASY = {"auction.forced": "none", "deal.all_pass": "raspasy"}


@pytest.mark.parametrize(
    ("table", "row", "totals", "dealer"),
    [
        ({}, ",misdeal", (0, 0, 0), 0),
        ({"offences.misdeal": "same-dealer"}, ",misdeal", (0, 0, 0), 2),
        ({"offences.misdeal": 20}, ",misdeal", (0, 0, -20), 2),
        ({}, "Anna,140,,revoke", (140, 0, 0), 0),
        ({}, "Anna,140,revoke", (-140, 70, 70), 0),
        ({"auction.contra": {}}, "Anna,140 contra,revoke", (-280, 70, 70), 0),
        ({"offences.revoke": 120}, "Anna,100,100,10 revoke,10", (100, -110, 10), 0),
        (RASPASY, ",pass,50,30 revoke,30", (-50, -130, -30), 0),
        ({}, "Anna,140,,late revoke", (140, 0, 0), 0),
        ({"offences.lazy_revoke": True}, "Anna,140,,revoke", (140, 0, 0), 0),
        ({"offences.lazy_revoke": True}, "Anna,140,100,10 late revoke,10", (-140, 10, 10), 0),
        ({}, ",,,looked", (0, -120, 0), 2),
        ({"offences.talon_look": "forfeit"}, ",110,,looked", (55, -110, 55), 0),
        ({"offences.talon_look": "forfeit"}, ",,,looked", (50, -100, 50), 0),
        ({}, "Anna,100,100,10 showed,10 showed", (100, -10, -10), 0),
        ({}, ",redeal,showed", (-20, 0, 0), 2),
        ({"offences.showing_hand": "bid"}, "Anna,110,110,5 showed,5", (110, -105, 5), 0),
        ("four-player-a", "Anna,110,,,revoke", (-110, 110, -110, 110), 0),
    ],
)
def test_what_an_offence_costs(table, row, totals, dealer):
    tally = typed(row, table=table)
    assert (tally.totals, tally.standing.dealer) == (totals, dealer)


def test_a_fine_with_a_redeal_leaves_the_barrel_as_it_is():
    assert typed(",,looked", head=ON_BARREL).standing.of(0)[:2] == (880, 0)


def test_a_fine_counts_against_getting_off_the_barrel():
    assert typed("Anna,120,60 H,30,30", head=ON_BARREL).winners == (0,)
    assert typed("Anna,120,60 H showed,30,30", head=ON_BARREL).standing.of(0)[:2] == (880, 1)


def test_a_revoke_can_win_the_game_and_counts_no_bolt():
    tally = typed("Anna,120,,revoke", head=ON_BARREL)
    assert tally.winners == (0,)
    assert tally.standing.of(1).bolts == tally.standing.of(1).no_wins == 0


def test_a_fine_can_reach_the_dump_truck():
    assert typed(",,looked", head="Starting totals,675,0,0").totals == (0, 0, 0)


@pytest.mark.parametrize("name", built_ins())
def test_each_example_works_at_every_table(name):
    for setting in (setting for setting in CATALOGUE if setting.startswith("offences.")):
        example = offence_example(setting, Rules.load(name))
        assert "Boris" in words.say(example.entry, ["Anna", "Boris"])
        assert example.lines
