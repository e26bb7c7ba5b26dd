"""Getting ready for another table: the path, the lesson and the drills."""

from types import SimpleNamespace
from urllib.parse import parse_qsl

import pytest

from tests.support.drilling import progress_of, send, solve
from tests.support.screen import visit
from tests.test_visible_strings import pseudo_locale, strays  # noqa: F401 - fixtures
from thousand import Rules
from thousand.ui.compare import measuring_bar
from thousand.variants import measuring
from thousand.variants.differences import differences
from thousand.variants.rule_set import RuleSet
from thousand.variants.wording import stated

KURNIK, LVIV = "polish-kurnik", "ukrainian-lviv"


def opened(folder, view, rules=f"{KURNIK},{LVIV}"):
    screen = visit(folder, f"page=compare&rules={rules}&view={view}")
    if view != "visit":
        screen.settle()
    return screen


def linked(name, base, changes):
    return RuleSet.of("", {"format": 1, "name": name, "base": base, "set": changes}).shared_key


def query_of(screen, role):
    return dict(parse_qsl(screen.values(f"[data-role={role}]", "href")[0][1:]))


def trap_on(screen):
    return screen.session.component.inner().inner().trap


def setting_on(screen):
    return screen.values("[data-role=both]", "data-setting")[0]


def go_on(screen):
    if not screen.has("[data-role=only-read]"):
        solve(screen)
    screen.act("continue")


def test_the_path_keeps_the_pair_and_scores_by_their_rules(tmp_path):
    screen = opened(tmp_path, "visit", f"{KURNIK},{LVIV},russian")
    steps = screen.values("[data-role=path] a", "data-role")
    assert steps == ["table", "lesson", "drill", "agreement", "scorekeeper"]
    assert {query_of(screen, step)["rules"] for step in steps[:-1]} == {f"{KURNIK},{LVIV}"}
    assert query_of(screen, "scorekeeper") == {"page": "scorekeeper", "rules": LVIV}
    assert query_of(screen, "swap")["rules"] == f"{LVIV},{KURNIK}"


def test_each_side_is_corrected_in_its_own_place(tmp_path):
    screen = opened(tmp_path, "visit")
    for place, (key, back) in enumerate(
        [(KURNIK, f"KEY_HERE,{LVIV}"), (LVIV, f"{KURNIK},KEY_HERE")]
    ):
        then = f"?page=compare&rules={back}&view=visit"
        assert query_of(screen, f"correct-{place}") == {"page": "rules", "ask": key, "then": then}


def test_their_rules_are_not_called_ours(tmp_path):
    for place, name in enumerate(("Our rules", "Their rules")):
        screen = opened(tmp_path, "visit")
        for link in (f"role=correct-{place}", "answer=three-short-talon", "role=finish"):
            screen.send({"do": "go", "value": screen.values(f"[data-{link}]", "href")[0]})
        assert screen.values("form input", "value") == [name]


def test_the_agreement_leads_back_to_the_rest_of_the_visit(tmp_path):
    assert query_of(opened(tmp_path, "agreement"), "back")["view"] == "visit"


@pytest.mark.slow
def test_every_view_says_how_far_to_trust_their_rules(tmp_path):
    own = linked("<i>Aunt</i>", LVIV, {"barrel.at": 880})
    for view in ("visit", "lesson", "drill", "agreement"):
        assert "Thin." in opened(tmp_path, view).text("[data-role=trust]")
        screen = opened(tmp_path, view, f"{KURNIK},{own}")
        assert "Thin." in screen.text("[data-role=trust]") and "<i>Aunt</i>" in screen.text()


def test_the_lesson_takes_eight_differences_in_order_and_lists_the_rest(tmp_path):
    both = Rules.load(KURNIK), Rules.load(LVIV)
    expected = [each.setting for each in measuring.ordered(differences(*both), both)]
    screen, taught = opened(tmp_path, "lesson"), []
    while not screen.has("[data-role=lesson-done]"):
        taught.append(setting_on(screen))
        assert trap_on(screen).setting == taught[-1]
        for place, rules in enumerate(both):
            assert stated(taught[-1], rules) in screen.text(f"[data-role=both] .tk-cmp-{place}")
        go_on(screen)
    assert taught == expected[:8]
    assert screen.values("[data-role=rest] [data-setting]", "data-setting") == expected[8:]
    assert opened(tmp_path, "lesson").has("[data-role=lesson-done]")
    screen.press("[data-do=restart]")
    assert setting_on(screen) == expected[0]


def test_the_lesson_resumes_with_its_answers_and_can_go_back(tmp_path):
    screen = opened(tmp_path, "lesson")
    first = setting_on(screen)
    send(screen, "act", "continue")
    assert setting_on(screen) == first
    go_on(screen)
    send(screen, "answer", min(trap_on(screen).habit))
    again = opened(tmp_path, "lesson")
    assert again.text() == screen.text() and "Old habit!" in again.text()
    again.press("[data-do=back]")
    assert setting_on(again) == first


def test_a_chosen_value_is_not_taught_as_a_national_trait(tmp_path):
    ours = linked("Ours", LVIV, {"tricks.beat": "yes"})
    screen = opened(tmp_path, "lesson", f"{ours},{LVIV}")
    assert "not a national trait" in screen.text(".tk-cmp-1 [data-role=caveat]")
    assert not screen.has(".tk-cmp-0 [data-role=caveat]")


def test_someone_with_no_barrel_is_told_how_to_leave_it(tmp_path):
    ours = linked("Ours", LVIV, {"barrel.at": None})
    theirs = opened(tmp_path, "lesson", f"{ours},{LVIV}").text("[data-role=both] .tk-cmp-1")
    assert stated("barrel.exit", Rules.load(LVIV)) in theirs and "no difference" not in theirs


def test_a_step_with_no_exercise_is_read_and_shown(tmp_path):
    screen = opened(tmp_path, "lesson", f"{KURNIK},polish-kurnik-two")
    assert setting_on(screen) == "table.layout" and not screen.has("[data-role=exercise]")
    assert "view=show&setting=table.layout" in screen.values("[data-role=only-read] a", "href")[0]
    go_on(screen)
    assert "no other differences" in screen.text("[data-role=lesson-done]")


def test_the_drill_goes_round_the_differences_without_end(tmp_path):
    screen, asked = opened(tmp_path, "drill", f"russian-common,{LVIV}"), []
    for _exercise in range(4):
        found = trap_on(screen)
        asked.append(found.setting)
        assert not screen.has("[data-role=both]")
        send(screen, "answer", "7")
        assert "Not quite." in screen.text() and "Old habit!" not in screen.text()
        send(screen, "answer", min(found.habit))
        assert stated(found.setting, Rules.load(LVIV)) in screen.text("[data-role=message]")
        solve(screen)
        assert setting_on(screen) == found.setting
        screen.act("continue")
    assert set(asked) == {"barrel.at", "barrel.tries", "barrel.collision"} and asked[3] == asked[0]
    assert opened(tmp_path, "drill", f"russian-common,{LVIV}").text() == screen.text()
    assert progress_of(tmp_path).queue.skills() == []


def test_nothing_to_drill_or_to_teach(tmp_path):
    assert "nothing to drill" in opened(tmp_path, "drill", f"{KURNIK},polish-kurnik-two").text()
    for view in ("visit", "lesson", "drill"):
        assert "are played the same way" in opened(tmp_path, view, f"{LVIV},{LVIV}").text()


def tour(folder):
    yield opened(folder, "visit")
    yield opened(folder, "drill", f"{KURNIK},polish-kurnik-two")
    screen = opened(folder, "lesson", "russian-common,polish")
    while not screen.has("[data-role=lesson-done]"):
        yield screen
        go_on(screen)
    yield screen
    screen = opened(folder, "drill", f"russian,{LVIV}")
    for _exercise in range(18):
        send(screen, "answer", min(trap_on(screen).habit))
        yield screen
        solve(screen)
        yield screen
        screen.act("continue")
    yield opened(folder, "agreement")


@pytest.mark.slow
def test_every_word_comes_from_the_catalogue(tmp_path, strays):  # noqa: F811
    assert strays(tour(tmp_path)) == []


def test_the_lesson_waits_for_the_differences_to_be_measured(tmp_path, monkeypatch):
    run = SimpleNamespace(done=False, failed=False, progress=0.5, keep_going=lambda: None)
    monkeypatch.setattr(measuring_bar, "missing_trials", lambda sets: ["a trial"])
    monkeypatch.setattr(measuring_bar, "run_of_trials", lambda trials: run)
    measured = measuring.ordered
    monkeypatch.setattr(
        measuring, "ordered", lambda *given: measured(*given)[:: 1 if run.done else -1]
    )
    screen = visit(tmp_path, f"page=compare&rules={KURNIK},{LVIV}&view=lesson")
    assert screen.has("[data-role=measuring]")
    run.done = True
    screen.settle()
    both = Rules.load(KURNIK), Rules.load(LVIV)
    assert setting_on(screen) == measured(differences(*both), both)[0].setting
