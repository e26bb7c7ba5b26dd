"""Every difference has a small position in which the two values really give different games."""

from functools import cache
from itertools import combinations

import pytest

from thousand.engine.actions import parse_action
from thousand.rules.model import built_in
from thousand.rules.settings import CATALOGUE
from thousand.rules.templates import built_ins
from thousand.scorekeeping import offence_example
from thousand.variants.demonstrations import demonstration, offence_rules
from thousand.variants.demonstrations.cases import case_of
from thousand.variants.differences import differences
from thousand.variants.examples import EXAMPLES, examples_of
from thousand.variants.observation import observe
from thousand.variants.schema import value_in

AS_PLAYED = ("russian-common", "polish-kurnik", "ukrainian-lviv")
COMMON, KURNIK, LVIV = map(built_in, AS_PLAYED)
RUSSIAN = built_in("russian")


def outcomes(found, move=None):
    steps = found.tried(parse_action(move) if move else found.key)
    return ["refused" if step.refusal else observe(step.after) for step in steps]


def rules_of(found):
    return [table.start.rules for table in found.tables]


def check(setting, *pair):
    if setting.startswith("offences."):
        kind, played = offence_rules(setting, *pair)
        one, two = (offence_example(setting, rules).effect for rules in played)
    else:
        found = demonstration(setting, *pair)
        kind, played, (one, two) = found.kind, rules_of(found), outcomes(found)
        assert found.key in found.moves
    assert one != two, setting
    assert [value_in(r, setting) for r in played] == [value_in(r, setting) for r in pair], setting
    if kind == "real":
        assert list(played) == list(pair)
    else:
        first, second = (rules.settings() for rules in played)
        assert (kind, [name for name in first if first[name] != second[name]]) == (
            "matched",
            [setting],
        )
    return kind


@cache
def kinds(first, second):
    pair = built_in(first), built_in(second)
    return {each.setting: check(each.setting, *pair) for each in differences(*pair)}


@pytest.mark.slow
@pytest.mark.parametrize("first", built_ins())
def test_each_difference_of_any_two_built_ins_has_an_example_whose_outcomes_differ(first):
    for second in built_ins():
        assert bool(kinds(first, second)) == (first != second)


@pytest.mark.parametrize("pair", list(combinations(AS_PLAYED, 2)), ids="/".join)
def test_the_rules_as_played_are_shown_under_the_real_rules(pair):
    assert set(kinds(*pair).values()) == {"real"}


@pytest.mark.slow
def test_every_two_values_that_an_example_tells_apart_can_be_played():
    for example in EXAMPLES:
        setting = ".".join(example.setting.split(".")[:2])
        for values in combinations(example.values, 2):
            if example.shown(values[0]) != example.shown(values[1]):
                check(setting, *map(example.rules, values))


@pytest.mark.parametrize(
    ("base", "change", "totals"),
    [
        (COMMON, {"barrel.at": 850}, [880, 850]),
        (LVIV, {"barrel.at": 905}, [900, 905]),
        (KURNIK, {"game.lock": 900}, [800, 820]),
        (COMMON, {"barrel.tries": 7}, [760, 880]),
        (COMMON, {"barrel.fall": 100}, [760, 780]),
        (COMMON, {"barrel.pit": 500}, [520, 500]),
        (COMMON, {"game.dump_truck.at": 333}, [333, 0]),
        (COMMON, {"penalties.bolts.every": 5}, [-120, 0]),
    ],
    ids=lambda value: str(value) if isinstance(value, dict) else "",
)
def test_a_figure_of_ones_own_gets_a_position_cut_to_it(base, change, totals):
    setting = ".".join(next(iter(change)).split(".")[:2])
    found = demonstration(setting, base, base.changed(change))
    assert found.kind == "real"
    assert [seen.totals[0] for seen in outcomes(found)] == totals


def test_a_scoring_example_stops_before_the_last_card():
    found = demonstration("scoring.round_declarer", RUSSIAN, COMMON)
    assert [table.start.legal_actions() for table in found.tables] == [(found.key,)] * 2
    assert [seen.totals[0] for seen in outcomes(found)] == [140, -140]


def test_a_move_on_which_another_setting_differs_is_not_offered():
    """130 is within the Polish cap and past the rulebook's, which has nothing to do with steps."""
    found = demonstration("auction.step", RUSSIAN, KURNIK)
    assert found.kind == "real"
    assert [move.value for move in found.moves] == [105, 110, 115, 120]
    found = demonstration("auction.cap", RUSSIAN, KURNIK)
    assert found.key.value == 130 and not {105, 115} & {move.value for move in found.moves}


def test_the_real_rules_are_given_up_where_two_settings_would_act_together():
    """A third deal with no trick is a third no-win too."""
    found = demonstration("penalties.no_wins", RUSSIAN, KURNIK)
    assert found.kind == "matched"


def test_a_position_is_refused_where_its_caption_would_be_untrue():
    on_the_barrel = case_of(examples_of("talon.write_off_on_barrel")[0])
    assert on_the_barrel.course(COMMON) and not on_the_barrel.course(LVIV)
    first_to_speak = case_of(examples_of("auction.minimum")[0])
    assert first_to_speak.course(RUSSIAN) and not first_to_speak.course(COMMON)


def test_values_that_no_position_fits_fall_back_on_the_nearest_and_say_so():
    first, second = (RUSSIAN.changed({"penalties.no_wins.every": every}) for every in (8, 9))
    found = demonstration("penalties.no_wins", first, second)
    assert found.kind == "nearest"
    assert sorted(rules.penalties.no_wins.every for rules in rules_of(found)) == [2, 3]


def test_every_setting_has_something_to_show_even_between_equal_rules():
    for setting in CATALOGUE:
        if setting.startswith("offences."):
            assert offence_rules(setting, RUSSIAN, RUSSIAN)[0] == "nearest"
        else:
            found = demonstration(setting, RUSSIAN, RUSSIAN)
            one, two = outcomes(found)
            assert found.kind == "nearest" and one != two
