"""Saving a game, resuming it, and refusing a record that is wrong."""

import json

import pytest

from tests.support.mutations import with_wrong_types
from tests.support.scripted import SCRIPTS
from tests.support.tables import HANDS, TALON, WON_AUCTION, dealt, play
from thousand import Game, Rules
from thousand.rules.settings import CATALOGUE
from thousand.text.phrases import Problem
from thousand.text.words import say

DEAL = {"hands": list(HANDS), "talon": TALON, "actions": ["pass", "pass", "write-off"]}
RECORD = {"format": 1, "rules": "russian", "deals": [DEAL]}


def test_the_optional_parts_have_defaults():
    game = Game.from_record(RECORD)
    assert (game.totals, game.setup.standing.dealer) == ((50, 50, -100), 2)
    assert Game.from_record(RECORD | {"deals": []}).turn is None


def test_the_optional_parts_are_used_and_saved():
    head = {"players": ["Anna", "Boris", "Clara"], "dealer": 0, "totals": [0, 10, 20], "seed": 3}
    game = Game.from_record(RECORD | head)
    assert game.totals == (-100, 60, 70)
    assert game.to_record().items() >= head.items()


def test_rules_can_be_a_template():
    template = {"format": 1, "name": "Ours", "base": "russian", "set": {"talon.write_off": "sixty"}}
    assert Game.from_record(RECORD | {"rules": template}).totals == (60, 60, -100)


@pytest.mark.parametrize("stages", [0, 1, 2, 3])
@pytest.mark.parametrize("name", SCRIPTS)
def test_a_saved_game_resumes_where_it_was_and_carries_every_setting(name, stages):
    game = SCRIPTS[name].game(name, stages)
    saved = json.loads(json.dumps(game.to_record()))
    assert Game.from_record(saved) == game
    assert saved["rules"]["set"] == game.rules.settings()
    assert list(saved["rules"]["set"]) == list(CATALOGUE)
    assert saved["deals"][0]["talon"] == SCRIPTS[name].talon


def test_a_seed_gives_the_same_next_shuffle_after_a_resume():
    game = play(Game.new(Rules.load(), seed=7), f"{WON_AUCTION}, write-off")
    assert Game.from_record(game.to_record()).next_deal() == game.next_deal()


def test_a_view_does_not_depend_on_the_seed():
    game = dealt()
    assert Game.from_record(game.to_record() | {"seed": 5}).view(0) == game.view(0)


def deal(**changes):
    return {"deals": [DEAL, DEAL | changes]}


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"format": 2}, ["“format” is 2", "update"]),
        ({"format": None}, ["“format” must be given"]),
        ({"rules": "rusian"}, ["rules:", "“rusian”", "did you mean “russian”"]),
        ({"rules": "templates/russian.json"}, ["rules:", "no built-in rules"]),
        ({"rules": {"format": 1, "name": "x", "set": {"barrel.at": "x"}}}, ["rules:", "barrel.at"]),
        ({"rules": 5}, ["rules:", "expected a JSON object"]),
        ({"total": [0, 0, 0]}, ["“total”", "did you mean “totals”"]),
        ({"players": ["Anna"]}, ["“players”", "each of the 3 seats"]),
        ({"players": ["Anna", 2, "Clara"]}, ["“players.2”", "text"]),
        ({"dealer": 3}, ["“dealer”", "0 to 2"]),
        ({"dealer": True}, ["“dealer”", "whole number"]),
        ({"totals": [0, 0]}, ["“totals”", "each of the 3 seats"]),
        ({"totals": [0, 1000, 0]}, ["“totals”", "ends the game"]),
        ({"rules": "four-player-a", "totals": [0, 0, 5, 0]}, ["“totals”", "partners"]),
        ({"deals": "none"}, ["“deals”", "list"]),
        ({"deals": [DEAL, {}]}, ["deal 2:", "“hands” is missing"]),
        (deal(hands=list(HANDS[:2])), ["deal 2:", "one hand for each"]),
        (deal(hands=["AH", *HANDS[1:]]), ["deal 2:", "seat 0", "7 cards, not 1"]),
        (deal(talon="AS QS"), ["deal 2:", "3 cards, not 2"]),
        (deal(talon="AS QS 7H"), ["deal 2:", "“7H”"]),
        (deal(talon="AS QS AH"), ["deal 2:", "AH is dealt twice"]),
        (deal(bad_cuts=4), ["deal 2:", "“bad_cuts”"]),
        (deal(action=[]), ["deal 2:", "did you mean “actions”"]),
        (deal(actions=["pass", "bid 95"]), ["deal 2, action 2 (“bid 95”)", "lowest bid is 100"]),
        (deal(actions=["dance"]), ["deal 2, action 1", "not an action"]),
        (deal(actions=[*DEAL["actions"], "pass"]), ["deal 2, action 4", "deal is over"]),
        ({"deals": [DEAL | {"actions": []}, DEAL]}, ["deal 2:", "not finished"]),
    ],
)
def test_a_bad_record_is_refused_with_the_place_and_the_cause(changes, said):
    with pytest.raises(ValueError) as caught:
        Game.from_record(RECORD | changes)
    assert [part for part in said if part not in str(caught.value)] == []


def test_no_deal_follows_a_win():
    saved = SCRIPTS["ukrainian"].game("ukrainian").to_record()
    with pytest.raises(ValueError, match="deal 2: The game is over"):
        Game.from_record(saved | {"deals": saved["deals"] * 2})


def test_two_talons_must_be_the_same_size():
    script = SCRIPTS["polish-kurnik-two"]
    with pytest.raises(ValueError, match="each talon must have 2 cards"):
        dealt("polish-kurnik-two", hands=script.hands, talon="KS / QS QD JC")


def test_a_wrong_type_anywhere_is_refused_in_words():
    template = {"format": 1, "name": "Ours", "base": "russian", "set": {"barrel.at": 900}}
    head = {"rules": template, "players": ["A", "B", "C"], "dealer": 2, "totals": [0, 0, 0]}
    full = RECORD | head | {"seed": 1, "deals": [DEAL | {"bad_cuts": 0}]}
    for place, record, hopeless in with_wrong_types(full):
        try:
            Game.from_record(record)
        except Problem as problem:
            assert say(problem.reason), place
        else:
            assert not hopeless, place
