import pytest

from tests.policy.hands import holding
from tests.support.tables import position
from thousand.coach.reasons.forced import why_forced
from thousand.engine.actions import PASS


@pytest.mark.parametrize(
    ("table", "actions", "totals", "reason"),
    [
        ("russian", "bid 120", None, "no-higher-bid"),
        ({"auction.marriage_needed_from": 120}, "bid 115", None, "marriage-needed"),
        ({"auction.negative_barred": True}, "pass", (0, -50, 0), "below-zero"),
    ],
)
def test_says_why_it_can_only_pass(table, actions, totals, reason):
    game = holding("AH 10H AD AS JC 9C 9D", table, actions, seat=1, totals=totals)
    assert game.legal_actions() == (PASS,)
    assert why_forced(game.view(1)).id == reason


@pytest.mark.parametrize(
    ("hand", "reason"),
    [("AS 9S", "beat"), ("9S AH", "follow-suit"), ("9H AD", "trump")],
)
def test_a_forced_card_is_explained_by_its_duty(hand, reason):
    game = position("russian", ("KS 9C", hand, "JC QC"), "play KS", trump="H")
    assert why_forced(game.view(1)).id == reason
