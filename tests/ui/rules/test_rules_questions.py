"""“How does your table play?”"""

from random import Random
from urllib.parse import urlencode

import pytest

from tests.support.editing import address, follow, library_in, own_rules
from tests.support.random_rules import random_rules
from tests.support.screen import visit
from thousand.rules.model import to_template
from thousand.rules.templates import built_ins
from thousand.variants.interview import Interview, answer_fits
from thousand.variants.provenance import mark
from thousand.variants.questions import QUESTIONS
from thousand.variants.rule_set import RuleSet

THEN = "?page=compare&rules=polish-kurnik,KEY_HERE&view=visit"


def answered(folder, ask, then="", **answers):
    screen = visit(folder, urlencode({"page": "rules", "ask": ask, "then": then}))
    while screen.has("[data-question]"):
        [question] = screen.values("[data-question]", "data-question")
        assert screen.text("figcaption")
        follow(screen, f"[data-answer='{answers.get(question, 'not-sure')}']")
    return screen


def onward(screen):
    return screen.values("[data-role=continue]", "href")


@pytest.mark.parametrize("name", built_ins())
def test_true_answers_lead_to_each_built_in(name):
    rules = RuleSet.built_in(name).rules
    given = {q.id: a.id for q in QUESTIONS for a in q.answers if answer_fits(a, rules)}
    assert len(given) == len(QUESTIONS)
    interview = Interview(given)
    assert (interview.source.key, interview.changed()) == (name, [])


@pytest.mark.parametrize("seed", range(30))
def test_any_answers_that_are_offered_hold_in_the_result(seed):
    lot, given = Random(seed), {}
    start = RuleSet.of("~", to_template(random_rules(lot))) if seed % 2 else None
    for question in QUESTIONS:
        interview = Interview(given, start)
        if question in interview.asked and lot.random() < 0.8:
            given[question.id] = lot.choice(interview.offered(question)).id
    interview = Interview(given, start)
    assert {question: answer.id for question, answer in interview.answers.items()} == given
    assert all(answer_fits(answer, interview.rules) for answer in interview.answers.values())


def test_what_was_not_asked_gives_way_and_what_cannot_stand_is_not_offered():
    interview = Interview({"players": "four-dealer-out"}, RuleSet.built_in("russian"))
    assert interview.changed() == ["table.layout", "auction.forced"]
    assert [answer.id for answer in interview.offered(QUESTIONS[1])] == ["forehand", "none"]


RARE_ANSWERS = ("no", "not-sure", "double", "all", "fine-next")


def test_a_question_with_no_point_is_left_out():
    interview = Interview({"players": "two-stock", "finish": "lock-800", "tries": "2"})
    usual = {q.id for q in QUESTIONS if not q.is_rare}
    assert usual ^ {q.id for q in interview.asked} == {"write-off", "tries"}
    assert "tries" not in interview.answers


def test_the_rarer_rules_are_asked_about_on_request(tmp_path):
    screen = answered(tmp_path, "new", **{"write-off": "first-free", "finish": "stop-990"})
    for link in ("[data-role=more]", *(f"[data-answer={a}]" for a in RARE_ANSWERS)):
        screen.send({"do": "go", "value": screen.values(link, "href")[0].removeprefix("?")})
    assert not screen.has("[data-role=more]")
    screen.press("form[data-do=save]", "Ours")
    rules = library_in(tmp_path).own()[0].rules
    assert (rules.talon.write_off, rules.game.defence_stop) == ("first-free", 990)
    assert (rules.tricks.trump, rules.scoring.defenders_round_down) == ("only-to-win", False)
    assert rules.game.golden.double_all and rules.auction.blind.defenders
    assert (rules.offences.misdeal, rules.offences.misdeal_passes) == (120, True)


def test_the_changes_are_told_before_they_are_saved(tmp_path):
    answers = {"step": "10", "beat": "yes", "write-off": "bomba", "finish": "lock-900"}
    screen, library = answered(tmp_path, "new", **answers), library_in(tmp_path)
    assert "“Polish, as played”" in screen.text(".tk-lead")
    assert "on 900 or more" in screen.text("[data-role=changed]") and library.own() == []
    screen.press("form[data-do=save]", "polish")
    assert screen.has("[data-role=error]") and screen.values("input", "value") == ["polish"]
    save = screen.event_for("form[data-do=save]", "U babci")
    screen.send(save)
    screen.send(save)
    [kept] = library.own()
    assert (kept.title, kept.base.name) == ("U babci", "polish-kurnik")
    assert kept.changes() == {"game.lock": 900}
    assert visit(tmp_path, address(screen)).text("h1") == "U babci"


def test_not_sure_keeps_the_starting_rules_and_makes_no_copy(tmp_path):
    own = own_rules(tmp_path, changes={"auction.step": 20})
    for key in ("ukrainian-lviv", own.key, own.shared_key):
        screen = answered(tmp_path, key, THEN)
        assert onward(screen) == [THEN.replace("KEY_HERE", key)] and not screen.has("form")
    assert len(library_in(tmp_path).own()) == 1


def test_a_rule_that_has_been_confirmed_loses_its_star(tmp_path):
    lviv = RuleSet.built_in("ukrainian-lviv")
    assert mark(lviv, "table.layout")
    screen = answered(tmp_path, lviv.key, THEN, players="three")
    screen.press("form[data-do=save]", "Lviv")
    library = library_in(tmp_path)
    for kept in (library.find("my-1"), library.find(library.find("my-1").shared_key)):
        assert kept.changes() == {} and not mark(kept, "table.layout")
        assert mark(kept, "tricks.overtrump") == mark(lviv, "tricks.overtrump")


def test_continue_leads_on_with_the_new_key(tmp_path):
    screen = answered(tmp_path, "ukrainian-lviv", THEN, tries="3")
    assert onward(screen) == []
    screen.press("form[data-do=save]", "Lviv")
    assert onward(screen) == [THEN.replace("KEY_HERE", "my-1")]
    assert library_in(tmp_path).find("my-1").changes() == {"barrel.tries": 3}


def test_an_answer_can_be_taken_back(tmp_path):
    screen = answered(tmp_path, "russian", bolts="no")
    follow(screen, "[data-role=back]")
    assert screen.values("[data-answer][aria-current]", "data-answer") == ["no"]
    follow(screen, "[data-answer=not-sure]")
    assert not screen.has("[data-role=changed]")


def test_then_stays_inside_the_app(tmp_path):
    screen = visit(tmp_path, "page=rules&ask=russian&then=elsewhere.html")
    assert "must be a page of this app" in screen.text("[data-role=error]")
