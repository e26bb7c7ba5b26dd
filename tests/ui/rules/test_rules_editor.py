"""Changing settings through the page."""

import json

import pytest

from tests.support.editing import address, editing, follow, library_in, own_rules
from tests.support.screen import visit
from thousand.rules.model import built_in
from thousand.rules.settings import CATALOGUE, GROUP_TITLES
from thousand.variants import provenance
from thousand.variants.alternatives import pair_to_show
from thousand.variants.controls import CONTROLS
from thousand.variants.rule_set import RuleSet
from thousand.variants.schema import DOMAINS, setting_of, value_in

ROOM = {
    "table.layout": {"auction.forced": "none"},
    "table.partners": {"table.layout": "four-no-talon"},
    "marriages.announce": {"marriages.needs_trick": False},
}
"""What the base game must give up before a setting can take all its values."""


def own(name, control):
    """A control of a setting or a part, and not of one of its parts."""
    part = f"[data-moment='{name}']"
    inside = ("", "header ", "form ", "ol ", ".tk-ed-options ")
    return ", ".join(f"{part} > {each}{control}" for each in inside)


def pick(screen, name, value):
    """Press what the page offers for a value, unless the switch already stands there."""
    selector = own(name, f"[data-do=pick][data-value='{json.dumps(value)}']")
    if screen.has(selector):
        screen.press(selector)


def turn_on(screen, name):
    if screen.has(own(name, "[data-do=turn_on]")):
        screen.press(own(name, "[data-do=turn_on]"))


def type_in(screen, name, text):
    screen.press(own(name, "form"), text)


def set_each_value(screen, name, saved):
    domain = DOMAINS[name]
    for value in (*domain.named, *reversed(domain.named)):
        pick(screen, name, value)
        assert (saved(name), type(saved(name))) == (value, type(value))
    turn_on(screen, name)
    if domain.numbers:
        number = saved(name) + 1
        type_in(screen, name, f" {number} ")
        assert saved(name) == number
        screen.press(own(name, "[data-value=up]"))
        higher = saved(name)
        screen.press(own(name, "[data-value=down]"))
        assert number < higher > saved(name)
    elif CONTROLS[name].is_order:
        for member in (order := saved(name))[1:]:
            while screen.has(mover := own(name, f"[data-do=move][data-value='{member}']")):
                screen.press(mover)
        assert saved(name) == order[::-1]
    elif domain.lists:
        assert saved(name) == [0.5, 0.5]
        type_in(screen, name, "70%, 30%")
        assert saved(name) == [0.7, 0.3]


@pytest.mark.slow
@pytest.mark.parametrize("group", GROUP_TITLES)
def test_every_value_of_every_setting_can_be_set_and_put_back(tmp_path, group):
    library = library_in(tmp_path)
    screen = visit(tmp_path, f"page=rules&rules=russian&group={group}")
    settings = screen.values("[data-setting]", "data-setting")
    assert settings == [name for name in CATALOGUE if name.startswith(f"{group}.")]
    for setting in settings:
        key = own_rules(tmp_path, setting, changes=ROOM.get(setting)).key
        screen.send({"do": "go", "value": f"page=rules&rules={key}&setting={setting}"})
        for name in (name for name in DOMAINS if setting_of(name) == setting):
            set_each_value(screen, name, lambda n, key=key: value_in(library.find(key).rules, n))
            assert not screen.has(".tk-banner-on, [data-role=unsaved]"), name
        assert screen.has("[data-role=changed]") == (setting in library.find(key).changes())
        if screen.has("[data-do=put_back]"):
            screen.press("[data-do=put_back]")
        assert library.find(key).changes() == ROOM.get(setting, {})
        library.delete(key)


def test_a_clash_is_told_in_titles_and_waits_for_its_cure(tmp_path):
    screen, library = editing(tmp_path, "group=table"), library_in(tmp_path)
    pick(screen, "table.partners", True)
    told = "“Partners” clashes with “Players and cards”: partners need four players"
    assert told in screen.text("[data-role=objection]")
    pick(screen, "table.layout", "four-dealer-out")
    follow(screen, "[data-group=tricks]")
    pick(screen, "tricks.beat", "no")
    assert library.find("my-1").changes() == {"tricks.beat": "no"}
    screen = visit(tmp_path, address(screen))
    follow(screen, "[data-role=unsaved] a")
    pick(screen, "auction.forced", "none")
    assert not screen.has("[data-role=unsaved]") and "unsaved" not in address(screen)
    assert library.find("my-1").changes() == {
        "table.layout": "four-dealer-out",
        "table.partners": True,
        "auction.forced": "none",
        "tricks.beat": "no",
    }


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("barrel.at", "88o", "from 1 to 10000"),
        ("barrel.at", "1200", "“Barrel” clashes with “Target”"),
        ("penalties.bolts.every", "0", "from 1 to 100"),
        ("auction.concession", "60 60", "The sum must be 100"),
        ("auction.concession", "100", "one share for each opponent"),
    ],
)
def test_what_is_typed_stays_until_it_is_discarded(tmp_path, name, text, cause):
    screen = editing(tmp_path, f"setting={setting_of(name)}")
    turn_on(screen, name)
    before = library_in(tmp_path).own()
    type_in(screen, name, text)
    screen = visit(tmp_path, address(screen))
    assert cause in screen.text("[data-role=objection]")
    assert screen.values(own(name, "input"), "value") == [text]
    screen.press("[data-do=discard]")
    assert not screen.has("[data-role=objection]") and library_in(tmp_path).own() == before


@pytest.mark.parametrize(
    "unsaved",
    [
        "{",
        '{"set":1}',
        '{"set":{"tricks.beat":"no"},"typed":{}}',
        '{"set":{"barrel.at":[]}}',
        '{"set":{},"typed":{"barrel.at":[1]}}',
        '{"set":{},"typed":{"table.layout":"x"}}',
    ],
)
def test_an_address_never_changes_the_rules(tmp_path, unsaved):
    screen = editing(tmp_path, f"group=tricks&unsaved={unsaved}")
    pick(screen, "tricks.trump", "no")
    assert library_in(tmp_path).find("my-1").changes() == {"tricks.trump": "no"}
    assert not screen.has(".tk-banner-on, [data-role=unsaved]")


def test_two_tabs_keep_each_others_changes(tmp_path):
    one, two = (editing(tmp_path, "group=tricks") for _tab in range(2))
    pick(one, "tricks.beat", "no")
    pick(two, "tricks.trump", "no")
    follow(two, "[data-role=back]")
    listed = two.values("[data-role=differences] [data-setting]", "data-setting")
    assert listed == ["tricks.beat", "tricks.trump"]


def test_a_built_in_is_read_only_and_marks_what_was_chosen(tmp_path):
    screen = visit(tmp_path, "page=rules&rules=ukrainian-lviv&group=barrel")
    assert not screen.has("[data-setting] :is(input, [data-do=pick], [data-do=turn_on])")
    assert screen.text("[data-setting='barrel.at'] .tk-ed-figure") == "900"
    assert screen.text("[data-setting='barrel.collision'] [data-role=value]") == "They all stay."
    for name, chosen in (("barrel.at", False), ("barrel.collision", True)):
        assert provenance.is_chosen(RuleSet.built_in("ukrainian-lviv"), name) == chosen
        assert ("Chosen for this app" in screen.text(f"[data-setting='{name}']")) == chosen
    screen.send({"do": "type", "moment": "barrel.at", "value": "880"})
    assert "cannot be changed" in screen.text(".tk-banner-on")


def test_a_dormant_setting_names_its_cause(tmp_path):
    screen = editing(tmp_path, "group=barrel")
    reason = "[data-setting='barrel.tries'] [data-role=dormant]"
    assert not screen.has(reason)
    pick(screen, "barrel.at", None)
    assert screen.text(reason) == "No effect now, because of “Barrel”."


@pytest.mark.parametrize(
    ("language", "typed", "first"),
    [
        ("en", "DUMP", "game.dump_truck"),
        ("ru", "бочку", "barrel.at"),
        ("pl", "beczka", "barrel.at"),
        ("uk", "tricks.beat", "tricks.beat"),
    ],
)
def test_search(tmp_path, language, typed, first):
    screen = visit(tmp_path, f"page=rules&rules=russian&lang={language}")
    screen.press("form[role=search]", typed)
    found = visit(tmp_path, address(screen)).values("[data-setting]", "data-setting")
    assert first in found[:2] and len(found) < 20


def test_each_setting_has_another_value_to_show():
    rule_set = RuleSet.built_in("russian-common")
    for name in CATALOGUE:
        ours, other = (rules.settings() for rules in pair_to_show(name, rule_set))
        assert ours == built_in("russian-common").settings()
        differing = [each for each in ours if ours[each] != other[each]]
        assert differing == ([] if name == "table.partners" else [name])


@pytest.mark.parametrize("name", ["tricks.beat", "table.partners", "offences.revoke"])
def test_an_example_opens_and_closes(tmp_path, name):
    screen = editing(tmp_path, f"setting={name}")
    screen.press("[data-setting] [data-do=example]")
    before = screen.text("dialog")
    screen.press("dialog [data-action]")
    assert screen.text("dialog") != before and not screen.has(".tk-banner-on")
    screen.press("dialog [data-value=close]")
    assert not screen.has("dialog")
