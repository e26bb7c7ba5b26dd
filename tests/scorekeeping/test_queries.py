"""What could not have happened is queried with its cause, and what could is not."""

import pytest

from tests.support.sheets import typed
from thousand.scorekeeping.editing import replace_rows
from thousand.text.phrases import Problem

FOUR = "polish-kurnik-four"


@pytest.mark.parametrize(
    ("table", "row", "cause"),
    [
        ({}, "Anna,100,60,30,20", "add up to 110, but must add up to 120"),
        ({}, "Anna,100,97,33,", "add up to 130"),
        ({}, "Anna,100,60,,", "points for Boris are missing"),
        ({}, "Anna,100,125,−5,0", "below zero"),
        ("two-player-b", "Anna,100,60,", "points for Boris are missing"),
        ("two-player-b", "Anna,100,20,10", "from 46 to 114"),
        ({}, "Anna,100,60 H,30 H,30", "KH QH is claimed twice"),
        ({}, "Anna,100,60,60,0 S", "Clara cannot have that marriage without a trick"),
        ("polish-kurnik", "Anna,100,60,60,0 S", "Clara cannot have that marriage"),
        ("polish-kurnik", "Anna,100,0 H S,60,60", "Anna cannot have that marriage"),
        ({}, "Anna,100,60,30 no trick,30", "Boris cannot have card points without a trick"),
        ({}, "Anna,112,60,30,30", "112 is not a multiple of 5"),
        ({}, "Anna,205,60,30,30", "205 is not a multiple of 10"),
        ({}, "Anna,95,60,30,30", "lowest bid is 100"),
        ({}, "Anna,410,60,30,30", "the most here is 400"),
        ({}, "Anna,130 write-off", "the most here is 120"),
        ("polish", "Anna,130,60,30,30", "the most here is 120"),
        ({}, "Anna,,60,30,30", "contract is missing"),
        ({}, ",100,60,30,30", "who the declarer is"),
        (FOUR, "Daria,100,60,30,30", "Daria deals this time, and sits out"),
        (FOUR, "Anna,100,60,30,20,10", "Daria deals this time, and sits out"),
        ({}, "Anna,100 write-off,60,30,30", "not played out"),
        ("ukrainian", "Anna,100 write-off", "do not allow it here. See “Write-off”"),
        ({}, ",all pass", "do not allow it"),
        ({}, "Anna,100 blind,60,30,30", "do not allow it"),
        ({}, "Anna,100 contra,60,30,30", "do not allow it"),
        ({}, "Anna,100,60 aces,30,30", "do not allow it"),
        ({}, "Anna,100,60 drowned H,30,30", "do not allow it"),
        ({}, "Anna,slam,120,0,0", "no slam bid"),
        ({"auction.mizere": 120}, "Anna,mizere", "who took a trick"),
        ({"auction.mizere": 120}, "Anna,mizere,0,60 H,60", "without marriages"),
        ({"auction.concession": "equal"}, "Anna,concession", "Only Clara can give up"),
        ({"game.golden": {}}, "Boris,120,60,30,30", "the declarer is Anna"),
        ({"scoring.last_trick": 10}, "Anna,100,60,30,30", "wins the last trick"),
        ({"scoring.last_trick": 10}, "Anna,100,60,60,0 last", "Clara cannot win the last"),
        ({}, ",misdeal,looked", "Two of these offences"),
        ({}, "Anna,100 write-off,,revoke", "only in a deal that is played"),
    ],
)
def test_an_impossible_deal(table, row, cause):
    with pytest.raises(Problem, match=f"row 3: .*{cause}"):
        typed(row, table=table)


def test_no_write_off_on_the_barrel_where_the_rules_forbid_it():
    with pytest.raises(Problem, match="Anna is on the barrel"):
        typed("Anna,100 write-off", table="russian-common", head="Starting totals,880,0,0")


@pytest.mark.parametrize(
    ("table", "row", "totals"),
    [
        ({}, "Anna,120,,2,no trick", (120, 0, 0)),
        ({}, "Anna,120,120", (120, 0, 0)),
        ("polish-kurnik", "Anna,100,0 H,60,60", (100, 60, 60)),
        ("two-player-b", "Anna,100,10 no trick,70", (-100, 70)),
        ("four-player-a", "Anna,120,58,2,60,0", (120, 0, 120, 0)),
        (FOUR, "Anna,100,100,10,10,,A♠ K♦ Q♦", (100, 10, 10, 130)),
        (FOUR, "Anna,100,100,10,10,,", (100, 10, 10, 0)),
        ({"auction.slam": 240}, "Anna,slam,trick,no trick,no trick", (240, 0, 0)),
    ],
)
def test_an_unusual_deal(table, row, totals):
    assert typed(row, table=table, columns="Talon").totals == totals


def test_a_trick_of_nines_is_no_bolt():
    accounts = typed("Anna,100,120,0 trick,0").standing.accounts
    assert [account.bolts for account in accounts] == [0, 0, 1]


def test_deleting_a_deal_says_who_deals_now_and_keeps_a_row_that_no_longer_fits():
    old = typed("Anna,100,100,10,10", "Daria,100,,10,10,100", table=FOUR)
    new, remarks = replace_rows(old, 0, 1)
    assert [str(remark) for remark in remarks] == [
        "That changes who deals: deal 1 now falls to seat 3."
    ]
    assert (new.query.id, new.unscored) == ("entry-sits-out", old.sheet.rows[1:])


def test_a_correction_that_ends_the_game_earlier_loses_no_row():
    old = typed("Anna,120,60,30,30", "Boris,100,10,100,10", head="Starting totals,880,0,0")
    winning = typed("Anna,120,60 H,30,30").sheet.rows[0]
    new, _remarks = replace_rows(old, 0, 1, winning)
    assert (new.winners, new.unscored) == ((0,), old.sheet.rows[1:])
    back, remarks = replace_rows(new, 0, 1, old.sheet.rows[0])
    assert back == old
    assert [remark.id for remark in remarks] == ["sheet-scored-again", "sheet-goes-on"]
