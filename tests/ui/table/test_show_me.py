"""Show me: two moves played out side by side."""

import pytest
from bs4 import BeautifulSoup

from tests.support.game_tables import at_the_first_lead, open_to_a_blunder, own_turns, seated
from tests.support.screen import Screen
from thousand import Game, Rules, coach, policy
from thousand.background import IdleTimeRunner
from thousand.coach import showing
from thousand.engine.actions import WRITE_OFF
from thousand.positions.setup import game_of_deal
from thousand.practice import SEAT
from thousand.text import words
from thousand.ui.table.choices import changes_in_words, label
from thousand.ui.table.coaching.show_me import ShowMe, button_value, render_side_by_side
from thousand.ui.table.coaching.two_lines import two_lines
from thousand.ui.table.scene import seat_names

DIALOG = "[data-role=show-me]"
NAMES = seat_names(3)


def cards_in(element):
    return [card["data-key"] for card in element.select(".tk-card")]


def best_and_worst(view):
    advice = coach.advise(view)
    return advice.best, advice.options[-1].action


def opened(view, runner=None):
    screen = Screen(ShowMe(view, lambda: NAMES), runner)
    screen.send({"do": "show_me", "value": button_value(*best_and_worst(view))})
    return screen


def heads(screen):
    return [
        " ".join(th.text.replace("\ufe0e", "").split()) for th in screen.page.select("thead th")
    ]


def test_a_hint_shows_the_best_move_against_its_rival_and_stops_where_they_part(tmp_path):
    game = at_the_first_lead()
    practice, screen = seated(tmp_path, game)
    for _step in range(4):
        assert not screen.has("[data-do=show_me]")
        screen.press("[data-do=hint]")
    screen.press("[data-do=show_me]")
    advice = coach.advise(practice.view)
    shown = showing.side_by_side(practice.view, advice.best, advice.rival)
    assert screen.text(f"{DIALOG} [data-role=reason]") == words.say(shown.reason, NAMES)
    assert "not the real deal" in screen.text(DIALOG) and not screen.has("dialog a")
    hands = [set(cards_in(hand)) for hand in screen.page.select("[data-role=layout] dd")]
    assert hands == [set(hand) for hand in shown.better.positions[0].hands]
    assert heads(screen)[:2] == [
        f"Better {label(advice.best, NAMES, game.rules)}",
        f"Worse {label(advice.rival, NAMES, game.rules)}",
    ]
    rows = screen.page.select("[data-role=line-trick]")
    assert sum(not row.find_parent("details") for row in rows) == shown.tricks
    for column, line in enumerate((shown.better, shown.worse)):
        end = line.positions[-1]
        for number, (row, trick) in enumerate(zip(rows, end.tricks, strict=True)):
            cell = row.select("td")[column]
            assert cards_in(cell) == list(trick.cards)
            assert cell.select_one(".tk-winner")["data-key"] == trick.winning_card
            assert cell.p.text.startswith(NAMES[trick.seats[0]])
            assert cell.b.text.startswith(NAMES[trick.winner])
            assert f" {trick.cards.points(end.rules)} point" in cell.b.text
            assert ("Trump" in cell.text) == bool(trick.trump)
            assert ("marriage" in cell.text) == any(m.trick == number for m in end.marriages)
        result = screen.page.select("[data-role=line-results] td")[column].text
        assert changes_in_words(line.changes, NAMES) in result
        assert ("made" in result) == game_of_deal(end).finished[-1].score.made
    screen.press("dialog [data-value=close]")
    assert not screen.has("dialog") and screen.has("[data-role=hint]") and practice.game == game


def test_the_mark_is_on_the_parting_trick_or_else_on_the_results():
    view = at_the_first_lead().view(SEAT)
    shown = showing.side_by_side(view, *best_and_worst(view))

    def drawn(lines, **how):
        return BeautifulSoup(render_side_by_side(lines, SEAT, NAMES, **how), "html.parser")

    for to_the_end, count in ((False, 2), (True, 8)):
        page = drawn(shown._replace(tricks=2), to_the_end=to_the_end)
        rows = page.select("[data-role=line-trick]")
        assert len(rows) == count and page.select(".tk-parting") == [rows[1]]
        assert page.select("[data-role=line-results]") and not page.select("button, a, details")
    alike = drawn(shown._replace(worse=shown.better, tricks=8))
    assert [each["data-role"] for each in alike.select(".tk-parting")] == ["line-results"]


def test_the_real_hidden_cards_change_nothing(tmp_path):
    game = at_the_first_lead()
    own, left, right = game.deal.hands
    swapped = game_of_deal(game.deal._replace(hands=(own, right, left)))
    _practice, table = seated(tmp_path, game)
    table.send({"do": "show_me", "value": button_value(*best_and_worst(game.view(SEAT)))})
    table.settle()
    other = opened(swapped.view(SEAT))
    other.settle()
    assert table.has("[data-role=layout]")
    assert table.page.select_one(DIALOG) == other.page.select_one(DIALOG)


@pytest.mark.parametrize("phase", ["auction", "play"])
def test_a_warning_and_a_row_of_the_options_show_that_move_against_the_best(tmp_path, phase):
    game, blunder = open_to_a_blunder(phase)
    practice, screen = seated(tmp_path, game)
    screen.act(blunder)
    screen.press("[data-do=show_me]")
    assert heads(screen)[1] == f"Worse {label(blunder, NAMES, game.rules)}"
    assert screen.has("[data-role=before-play]") == (phase == "auction")
    captions = [dt.text for dt in screen.page.select("[data-role=layout] dt")]
    assert captions == NAMES + ["Talon"] * (phase == "auction")
    from_the_warning = screen.text(DIALOG)
    screen.press(f"{DIALOG} [data-value=close]")
    assert screen.has("[data-role=warning]") and practice.game == game
    screen.send({"do": "coach", "value": "options"})
    screen.settle()
    screen.press(f"[data-role=option] [data-value$='/{blunder}']")
    assert screen.text(DIALOG) == from_the_warning
    screen.press(f"{DIALOG} [data-value=close]")
    assert screen.has("[data-role=options]") and not screen.has(DIALOG)


def test_a_line_with_no_play_says_so():
    views = (game.view(SEAT) for game in own_turns())
    view = next(v for v in views if WRITE_OFF in v.actions and best_and_worst(v)[1] == WRITE_OFF)
    lines = two_lines(showing.side_by_side(view, *best_and_worst(view)), SEAT, NAMES)
    assert lines.before_play[1] == ["You write the deal off."]
    assert lines.before_play[0][0].startswith("You give")
    assert [row.cells[1] for row in lines.tricks] == [None] * 8 and lines.parts_at is None
    assert lines.results[1].headline == "You wrote the deal off"


def test_it_waits_fails_is_tried_again_and_may_find_no_layout(monkeypatch):
    monkeypatch.setattr(showing, "side_by_side", lambda *_: 1 / 0)
    screen = opened(at_the_first_lead().view(SEAT), IdleTimeRunner())
    assert "looking for a layout" in screen.text("[role=status] [data-poll]")
    screen.settle()
    assert "could not" in screen.text("[role=status]")
    monkeypatch.setattr(showing, "side_by_side", lambda *_: None)
    screen.press("[data-value=again]")
    assert "no single layout" in screen.text("[role=status]") and not screen.has("table")


@pytest.mark.parametrize("value", ["", "again", "pass/pass", "pass/bid 9999", "x/y/z"])
def test_only_two_legal_moves_open_it(tmp_path, value):
    _practice, screen = seated(tmp_path, open_to_a_blunder("auction")[0])
    screen.send({"do": "show_me", "value": value})
    assert not screen.has("dialog, [data-role=error]")


@pytest.mark.slow
@pytest.mark.parametrize("rules", ["two-player-a", "polish-kurnik-two", "four-player-a"])
def test_it_can_be_drawn_at_any_decision_under_other_layouts(rules):
    game, drawn = Game.new(Rules.load(rules), seed=3), 0
    while game.turn is not None:
        view = game.view(game.turn)
        advice, names = coach.advise(view), seat_names(view.rules.layout.seats)
        if advice.rival and (shown := showing.side_by_side(view, advice.best, advice.rival)):
            lines, drawn = two_lines(shown, view.seat, names), drawn + 1
            assert lines.moves == [
                label(advice.best, names, game.rules),
                label(advice.rival, names, game.rules),
            ]
            assert render_side_by_side(shown, view.seat, names).count("tk-parting") == 1
        game = game.play(policy.suggest(view))
    assert drawn
