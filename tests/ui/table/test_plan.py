"""The declarer's plan at the table."""

from tests.support.game_tables import at_the_first_lead, own_turns, quick_advice, seated
from thousand import coach, policy
from thousand.practice import SEAT
from thousand.text import words
from thousand.text.phrases import Phrase
from thousand.ui.table.scene import seat_names

OFFER, PLAN = "[data-role=plan-offer]", "[data-role=plan]"
NAMES = seat_names(3)


def first_plan():
    return words.say(coach.advise(at_the_first_lead().view(SEAT)).plan, NAMES)


def next_turn(game):
    while True:
        game = game.play(policy.suggest(game.view(game.turn)))
        if game.turn == SEAT:
            return game


def test_it_is_offered_at_the_first_lead_and_gives_nothing_away_until_asked_for(tmp_path):
    _practice, screen = seated(tmp_path, at_the_first_lead())
    screen.settle()
    assert screen.has(OFFER) and first_plan() not in screen.text()
    screen.press(f"{OFFER} button")
    assert screen.text(PLAN) == f"Plan: {first_plan()}" and not screen.has(OFFER)


def test_only_the_last_step_of_a_hint_has_it(tmp_path):
    _practice, screen = seated(tmp_path, at_the_first_lead())
    for step in range(1, 5):
        screen.press("[data-do=hint]")
        assert (first_plan() in screen.text()) == (step == 4)


def test_it_can_be_read_again_later_with_what_has_changed(tmp_path, monkeypatch):
    game, plan, advise = next_turn(at_the_first_lead()), first_plan(), coach.advise
    change = Phrase("test", "All is new.")()
    monkeypatch.setattr(
        coach, "advise", lambda v: quick_advice(v)._replace(plan=change) if v.tricks else advise(v)
    )
    _practice, screen = seated(tmp_path, game)
    assert not screen.has(OFFER)
    screen.whole_hint()
    assert screen.text("[data-role=hint] p").endswith("All is new.") and plan not in screen.text()
    screen.press("[data-do=coach]")
    screen.press("dialog [data-do=show_plan]")
    assert screen.text(PLAN) == f"The plan at the first lead: {plan} All is new."


def test_a_defender_has_none(tmp_path):
    views = ((game, game.view(SEAT)) for game in own_turns())
    game = next(g for g, view in views if view.phase == "play" and view.contract.declarer != SEAT)
    _practice, screen = seated(tmp_path, game)
    screen.press("[data-do=coach]")
    before = screen.html
    screen.send({"do": "show_plan"})
    assert screen.html == before and not screen.has("[data-do=show_plan]")


def test_after_a_failure_it_is_offered_again(tmp_path, monkeypatch):
    game = at_the_first_lead()
    with monkeypatch.context() as broken:
        broken.setattr(coach, "advise", lambda _view: 1 / 0)
        _practice, screen = seated(tmp_path, game)
        screen.press("[data-do=show_plan]")
        assert screen.has("[data-role=error]") and not screen.has("[data-poll]")
    screen.press("[data-do=show_plan]")
    assert first_plan() in screen.text(PLAN)
