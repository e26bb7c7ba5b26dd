"""A game that is written down, exported and read back scores as the engine scored it."""

import re
from pathlib import Path
from random import Random

import pytest

from tests.support import conformance
from tests.support.random_rules import random_rules, random_totals
from tests.support.sheets import sheet_of, through_csv
from thousand import Game, Rules, bots
from thousand.engine import scoring
from thousand.rules.settings import CATALOGUE
from thousand.rules.templates import built_ins
from thousand.scorekeeping.line_settings import SETTINGS, settings_behind
from thousand.scorekeeping.tally import score_row
from thousand.ui.scorekeeper.draft import EntryDraft


def check_same(game):
    read = through_csv(sheet_of(game))
    assert (read.totals, read.winners) == (game.totals, game.winners)
    assert read.sheet.rules == game.rules
    for kept, (deal, score) in zip(read.deals, game.finished, strict=True):
        assert kept.score.standing == score.standing
        for line in kept.score.lines:
            behind = settings_behind(line.reason, kept.outcome.contract, golden=deal.golden)
            assert set(behind) <= set(CATALOGUE)
    return read


@pytest.mark.conformance
def test_the_conformance_games():
    games = conformance.games()
    assert games
    for entry in games:
        read = check_same(Game.from_record(entry["record"]))
        totals = [list(deal.score.standing.totals(read.sheet.rules)) for deal in read.deals]
        assert totals == [expect["totals"] for expect in entry["expect"]]
        assert list(read.winners) == entry["expect"][-1]["winners"]


def bot_game(rules, seed, deals=8):
    """One move in five is the random bot's, since the others never make the rarer ones."""
    rng = Random(seed)
    game = Game.new(rules, seed, totals=random_totals(rng, rules), dealer=seed % rules.layout.seats)
    players = [bots.create("random", seed=seed), *[bots.create("easy", seed=seed)] * 4]
    while not game.winners and len(game.finished) < deals:
        if game.turn is None:
            game = game.next_deal()
        else:
            game = game.play(rng.choice(players).choose(game.view(game.turn)))
    return game


@pytest.mark.parametrize("name", built_ins())
def test_bot_games_under_the_built_ins(name):
    check_same(bot_game(Rules.load(name), 1))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(60))
def test_bot_games_under_random_house_rules(seed):
    game = bot_game(random_rules(Random(seed)), seed)
    read = check_same(game)
    # The form drops whatever it does not ask for, and must still come to the same score.
    for index, deal in enumerate(read.deals):
        asked = EntryDraft.correcting(index, deal.row).required(game.rules, deal.before).row
        assert score_row(game.rules, deal.before, asked).score.standing == deal.score.standing


def test_every_kind_of_line_has_a_rule_behind_it():
    source = "".join(p.read_text("utf-8") for p in Path(scoring.__file__).parent.glob("*.py"))
    ids = set(re.findall(r'Phrase\(\s*"([\w-]+)"', source))
    by_the_contract = {"named-made", "named-failed", "named-defence"}
    assert ids - by_the_contract - {"taken-rounded"} == set(SETTINGS)
    assert {name for names in SETTINGS.values() for name in names} <= set(CATALOGUE)
