import re
from random import Random

from thousand import Game, Rules
from thousand.parsing.files import PACKAGE
from thousand.ui.table.sounds import sound_for


def test_each_event_has_its_cue_which_every_seat_hears_and_the_page_can_play():
    heard = set()
    for seed in range(12):
        lot, game = Random(seed), Game.new(Rules.load("russian"), seed=seed)
        assert sound_for(game.view(0)) == "deal"
        while game.turn is not None:
            actions, tricks = game.legal_actions(), len(game.view(0).tricks)
            wanted = [each for each in actions if each.verb in ("marry", "pass")]
            action = lot.choice(wanted or actions)
            game = game.play(action)
            expected = {"play": "card", "give": "card", "marry": "marriage"}.get(action.verb, "bid")
            if game.turn is None:
                expected = "end"
            elif len(game.view(0).tricks) > tricks:
                expected = "trick"
            assert {sound_for(game.view(seat)) for seat in range(3)} == {expected}
            heard.add(expected)
    script = (PACKAGE / "ui" / "table" / "static" / "sounds.js").read_text(encoding="utf-8")
    assert {"deal", *heard} == set(re.findall(r"^  (\w+): \[", script, re.MULTILINE))
