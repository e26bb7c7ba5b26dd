"""`simulate`, `plots`, the objects that draw themselves, and `thousand review`."""

import json
import random
from xml.etree import ElementTree

import pytest
from bs4 import BeautifulSoup
from matplotlib.figure import Figure

from tests.support.game_tables import full_of_faults
from tests.support.released import FILES
from thousand import Game, Rules, bots, coach, compare, parse_cards, plots, score_sheet, simulate
from thousand.cli.review import review
from thousand.lesson import Position
from thousand.rules.templates import built_ins
from thousand.text import words


def careless():
    """A bot whose class, like a notebook's, cannot be imported by another process."""

    class Careless:
        def choose(self, view):
            return random.choice(view.actions)

    return Careless()


@pytest.mark.slow
def test_the_same_seed_gives_the_same_rows_on_any_number_of_cores():
    seated, before = [careless(), "easy", "normal"], random.getstate()
    alone = simulate("polish-kurnik", 25, seated, seed=1, workers=1)
    assert random.getstate() == before
    assert simulate("polish-kurnik", 25, seated, seed=1, workers=2) == alone
    assert simulate("polish-kurnik", 12, seated, seed=1) == alone[:12]
    assert simulate("polish-kurnik", 12, seated, seed=2) != alone[:12]


@pytest.mark.parametrize("name", built_ins())
def test_a_row_is_flat_and_is_what_its_position_replays_to(name):
    rows = simulate(name, deals=4, seed=3)
    assert [row["deal"] for row in rows] == [1, 2, 3, 4] and len({*map(tuple, rows)}) == 1
    for row in rows:
        assert {type(value) for value in row.values()} <= {int, bool, str, type(None)}
        game = Position.parse(row["position"]).game
        assert game.totals == tuple(row[f"score_{seat}"] for seat in range(len(game.totals)))


def test_a_changed_setting_keeps_the_cards_and_a_given_hand_stays():
    rules = Rules.load("russian")
    pairs = (simulate(each, 5, seed=1) for each in (rules, rules.changed({"tricks.beat": "no"})))
    assert all(a["hand_1"] == b["hand_1"] for a, b in zip(*pairs, strict=True))
    rows = simulate(rules, 5, seed=1, hand="A♥ K♥ Q♥")
    assert all(row["hand_0"].split()[0] == "AH" and "KH QH" in row["hand_0"] for row in rows)
    assert len({row["talon"] for row in rows}) == 5


@pytest.mark.parametrize(
    ("call", "said"),
    [
        (lambda: simulate("polsih"), "did you mean “polish”"),
        (lambda: simulate(deals=0), "from 1 to"),
        (lambda: simulate(deals=10**9), "from 1 to"),
        (lambda: Rules.load().changed({"trick.beat": "no"}), "did you mean “tricks.beat”"),
        (lambda: Rules.load().tricks.baet, "did you mean “beat”"),
        (lambda: parse_cards("A♥ 1OH"), "did you mean “10H”"),
        (lambda: parse_cards("8♥"), "did you mean “9♥”"),
        (lambda: parse_cards("quen of spades"), "did you mean “queen”"),
    ],
)
def test_a_slip_is_named_with_what_was_meant(call, said):
    with pytest.raises((ValueError, AttributeError), match=said):
        call()


def test_any_object_can_meet_a_bot_in_the_arena():
    assert bots.play_match(careless(), "normal", "russian", deals=10).gain < 0


def test_rules_a_comparison_and_a_score_sheet_draw_themselves():
    def cells(thing):
        assert len(repr(thing)) < 90
        return [cell.text for cell in BeautifulSoup(thing._repr_html_(), "html.parser")("td")]

    kurnik = Rules.load("polish-kurnik")
    changed = kurnik.changed({"game.lock": 900})
    assert repr(changed) == "<Rules 'polish-kurnik', game.lock=900>"
    assert any("900" in text for text in cells(changed))
    assert compare(kurnik, changed).rows == [{"setting": "game.lock", "values": [800, 900]}]
    first, second = cells(compare("polish-kurnik", changed))
    assert "800" in first and "900" in second
    game = Game.from_record(full_of_faults().to_record() | {"players": ["<i>Ola", "Jan", "Ewa"]})
    sheet = score_sheet(game)
    assert [row["total"] for row in sheet.rows[-3:]] == list(game.totals)
    assert "&lt;i&gt;Ola" in sheet._repr_html_() and len(cells(sheet)) == len(sheet.rows)
    assert score_sheet(FILES / "sheet.csv").rows[-1]["total"] == 190


@pytest.mark.slow
def test_advice_draws_itself_and_the_plots_show_the_coachs_figures():
    game = full_of_faults()
    found = coach.review(game)
    advice = found.costliest[0].grade.advice
    assert str(advice.best) in repr(advice) and len(repr(advice)) < 80
    picture = ElementTree.fromstring(advice._repr_svg_())
    assert words.say(advice.why)[:40] in picture.get("aria-label")
    one, two, three = Figure().subplots(3)
    assert plots.options(advice, ax=one) is one
    assert [bar.get_width() for bar in one.patches] == [o.value for o in advice.options[:12]]
    assert plots.review(found, ax=two).lines[0].get_ydata()[-1] == found.result
    with words.using_language("pl"):
        plots.totals(game, ax=three)
    assert tuple(line.get_ydata()[-1] for line in three.lines[:3]) == game.totals
    assert three.get_ylabel() != "Total"


@pytest.mark.slow
def test_the_review_command_prints_the_coachs_review(tmp_path, capsys):
    game, path = full_of_faults(), tmp_path / "game.json"
    path.write_text(json.dumps(game.to_record()))
    found = coach.review(game, seat=0)
    review(path, None, False)
    assert words.say(found.costliest[0].grade.option.reason)[:15] in capsys.readouterr().out
    review(path, 1, True)
    (deal,) = json.loads(capsys.readouterr().out)["deals"]
    grades = [each.grade.label for each in coach.review(game, seat=1).decisions]
    assert [each["grade"] for each in deal["decisions"]] == grades
    with pytest.raises(ValueError, match=r"game\.json: There is no seat 7"):
        review(path, 7, False)
