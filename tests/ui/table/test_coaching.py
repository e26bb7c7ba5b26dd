"""The coach during a deal: hints, options, warnings and what can be known."""

import pytest

from tests.support.game_tables import (
    LATE,
    RUSSIAN,
    open_to_a_blunder,
    own_turns,
    quick_advice,
    resumed,
    seated,
)
from tests.support.screen import visit
from thousand import Game, Rules, coach
from thousand.coach import hints
from thousand.coach.advice import Grade
from thousand.coach.reasons.joining import both
from thousand.engine.cards import Suit
from thousand.policy.knowledge import Knowledge
from thousand.practice import SEAT
from thousand.text import words
from thousand.text.phrases import Phrase
from thousand.ui.table.coaching import knowledge, options, warning
from thousand.ui.table.scene import seat_names

MESSAGE = "[data-role=message]"
WARNING = "[data-role=warning]"
NAMES = seat_names(3)


def open_tab(screen, tab):
    screen.press(".tk-tools [data-do=coach]")
    screen.press(f"dialog [data-value={tab}]")


def test_a_hint_climbs_and_names_the_move_only_at_the_top(tmp_path):
    practice, screen = seated(tmp_path, Game.new(RUSSIAN, seed=11))
    advice = coach.advise(practice.view)
    for number, step in enumerate(hints.steps(practice.view, advice), 1):
        screen.press("[data-do=hint]")
        assert words.say(step.says, NAMES) in screen.text(MESSAGE)
        assert set(screen.values("button.tk-hint", "data-action")) == set(map(str, step.marks))
        assert screen.text(MESSAGE).startswith("Hint:") == (number == 4)
    assert screen.text("[data-role=hint] p") == f"Hint: {words.say(advice.why, NAMES)}"
    screen.press("[data-do=hint]")
    assert screen.values("button.tk-hint", "data-action") == [str(advice.best)]
    screen.press("button.tk-hint")
    assert practice.game.deal.moves[-1].action == advice.best
    assert screen.text(MESSAGE) == ""


def test_every_option_is_shown_with_its_figures_and_the_method(tmp_path):
    game = next(g for g in own_turns() if len(g.legal_actions()) >= 20)
    _practice, screen = seated(tmp_path, game)
    advice = coach.advise(game.view(SEAT))
    screen.whole_hint()
    screen.press("[data-role=hint] [data-value=options]")
    rows = screen.page.select("[data-role=option]")
    for row, option in zip(rows, advice.options, strict=True):
        text = " ".join(row.get_text().replace("\ufe0e", "").split())
        assert words.signed(round(option.value)) in text
        assert f"Chance to win the game: {options.percent(option.win_chance)}" in text
        assert (words.say(advice.why, NAMES) in text) == (option.action == advice.best)
        assert bool(row.select("[data-do=show_me]")) == option.is_worse
        explained = option.is_worse or option.action == advice.best
        assert bool(row.select("[data-role=reason]")) == explained
        assert bool(row.select(".tk-whisker")) == bool(round(option.margin))
    assert len(screen.page.select("details [data-role=option]")) == len(rows) - 6
    assert screen.text("[data-role=how]") == words.say(advice.how)


def test_the_options_say_each_sentence_once():
    view = Game.new(RUSSIAN, seed=11).view(SEAT)
    count, low, high = (Phrase("test", text)() for text in ("Count.", "Too low.", "Too high."))
    advice = quick_advice(view)
    best, tie, *worse = advice.options[:5]
    flaws = (both(count, low), both(count, high), both(count, low))
    listed = (
        best._replace(reason=count),
        tie._replace(loss=0, loss_margin=0, flaw=None),
        *(option._replace(flaw=flaw) for option, flaw in zip(worse, flaws, strict=True)),
    )
    rows = options.brief_chart(view, advice._replace(options=listed), NAMES).rows
    again = f"See “{rows[2].move}” above."
    assert [row.reason for row in rows] == ["Count.", "", "Too low.", "Too high.", again]


@pytest.mark.parametrize(
    ("totals", "says"),
    [(None, "Bars show the points"), ((450, 400, 0), "Bars weigh both"), (LATE, "This late")],
)
def test_the_options_say_what_the_bars_measure(tmp_path, totals, says):
    _practice, screen = seated(tmp_path, next(own_turns(totals=totals)))
    open_tab(screen, "options")
    assert screen.text("[data-role=scale]").startswith(says)


@pytest.mark.parametrize("totals", [None, LATE])
def test_a_warning_gives_the_flaw_and_the_cost_in_what_is_at_stake(tmp_path, totals):
    game, blunder = open_to_a_blunder("play", totals)
    _practice, screen = seated(tmp_path, game)
    screen.act(blunder)
    option, said = coach.advise(game.view(SEAT)).option(blunder), screen.text(MESSAGE)
    assert words.say(option.flaw, NAMES) in said and words.say(option.reason, NAMES) not in said
    assert (warning.cost_in_words(option.loss) in said) == (totals is None)
    assert ("chance to win the game" in said) == (totals is not None)


@pytest.mark.parametrize(
    ("chance", "says"), [(0.2, "from about 30% to 20%."), (0.299, "it costs about 10 points.")]
)
def test_a_late_cost_is_a_fall_in_the_chance_if_that_shows(chance, says):
    view = next(own_turns(totals=LATE)).view(SEAT)
    advice = quick_advice(view)
    grade = Grade("mistake", advice.options[1]._replace(win_chance=chance), advice)
    assert warning.cost_of(view, grade).endswith(says)


def test_a_defender_is_told_their_own_points_and_the_chance_to_defeat_the_contract(tmp_path):
    views = ((game, game.view(SEAT)) for game in own_turns())
    game, view = next(p for p in views if p[1].phase == "play" and p[1].contract.declarer != SEAT)
    _practice, screen = seated(tmp_path, game)
    open_tab(screen, "options")
    best = coach.advise(view).options[0]
    assert screen.text(".tk-chances") == (
        f"Your own points: {words.signed(round(best.own))} "
        f"Chance to defeat the contract: {options.percent(1 - best.chance)} "
        f"Chance to win the game: {options.percent(best.win_chance)}"
    )


@pytest.mark.parametrize(
    ("loss", "margin", "verdict", "summary"),
    [
        (0, 0, "Just as good", "It does not matter"),
        (3, 5, "Close call", "It is a close call"),
        (9, 5, "", ""),
    ],
)
def test_ties_and_close_calls_are_called_so(loss, margin, verdict, summary):
    view = Game.new(RUSSIAN, seed=11).view(SEAT)
    advice = quick_advice(view)
    rest = [option._replace(loss=loss, loss_margin=margin) for option in advice.options[1:]]
    shown = options.options_chart(view, advice._replace(options=(advice.options[0], *rest)), NAMES)
    assert [row.verdict for row in shown.rows[:2]] == ["Best", verdict]
    assert shown.summary.startswith(summary) and bool(shown.summary) == bool(summary)
    assert all(0 <= row.whisker.left <= sum(row.whisker) <= 100.1 for row in shown.rows)


@pytest.mark.parametrize("phase", ["auction", "play"])
def test_a_blunder_does_not_count_until_the_learner_insists(tmp_path, phase):
    game, blunder = open_to_a_blunder(phase)
    practice, screen = seated(tmp_path, game)
    for way_out in ("think_again", "undo", "hint"):
        screen.act(blunder)
        assert screen.has(WARNING) and "Are you sure?" in screen.text(MESSAGE)
        screen.press(f"[data-do={way_out}]")
        assert not screen.has(WARNING) and practice.game == game
    assert screen.text(MESSAGE).startswith("Hint 1 of 4.")
    tap = screen.event_for(f"[data-action='{blunder}']")
    for _double_tap in range(2):
        screen.send(tap)
        screen.settle()
    assert practice.game == game
    screen.act("continue")
    assert practice.game == game.play(blunder)


@pytest.mark.parametrize("switch", ["warn-in-bidding", "warn-in-play"])
@pytest.mark.parametrize(("phase", "own"), [("auction", "bidding"), ("play", "play")])
def test_each_switch_is_remembered_and_silences_only_its_own_part(tmp_path, switch, phase, own):
    game, blunder = open_to_a_blunder(phase)
    _games, screen = resumed(tmp_path, game)
    open_tab(screen, "warnings")
    assert screen.values("[role=switch]", "aria-checked") == ["true", "true"]
    screen.press(f"[data-value='{switch} off']")
    screen = visit(tmp_path, "page=practice")
    screen.act(blunder)
    assert screen.has(WARNING) == (not switch.endswith(own))


def test_what_is_called_certain_is_true_and_the_rest_is_a_guess(tmp_path):
    def has_a_void(game):
        return any(Knowledge(game.view(SEAT)).is_void(1, suit) for suit in Suit)

    game = next(g for g in own_turns() if len(g.deal.tricks) == 3 and has_a_void(g))
    _practice, screen = seated(tmp_path, game)
    open_tab(screen, "know")
    played = Knowledge(game.view(SEAT)).played
    assert len(screen.page.select("li.tk-gone")) == len(played)
    assert len(screen.page.select("li.tk-yours")) == len(game.deal.hands[SEAT])
    assert "Boris has no" in screen.text("[data-role=voids]")
    assert all("a guess:" in cell.get_text() for cell in screen.page.select("li.tk-guess"))
    for turn in own_turns(range(6)):
        hands, known = turn.deal.hands, knowledge.known_facts(turn.view(SEAT), {}, NAMES)
        for cell in (cell for suit in known.suits for cell in suit if cell.kind == "sure"):
            holder = [name for name, hand in zip(NAMES, hands, strict=True) if cell.card in hand]
            assert [cell.place] == (holder or ["Table"])
        announced = {marriage.name for marriage in turn.deal.marriages}
        for suit, (_sign, is_open, _why) in zip(Suit, known.marriages, strict=True):
            held = any(hand.holds(["K" + suit, "Q" + suit]) for hand in hands)
            assert is_open or not held or suit in announced


@pytest.mark.slow
@pytest.mark.parametrize("rules", ["two-player-a", "polish-kurnik-two", "four-player-a"])
def test_the_sheet_opens_at_any_moment_and_holds_the_bots(tmp_path, monkeypatch, rules):
    monkeypatch.setattr(coach, "advise", quick_advice)
    practice, screen = seated(tmp_path, Game.new(Rules.load(rules), seed=3))
    while True:
        for tab in ("know", "options"):
            open_tab(screen, tab)
            assert screen.has("dialog") and not screen.has("[data-role=error], [data-advance]")
        screen.press("dialog [data-value=close]")
        if practice.game.turn is None:
            break
        practice._save_game(
            practice.game.play(quick_advice(practice.game.view(practice.game.turn)).best)
        )
