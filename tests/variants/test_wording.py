"""Every value of every setting has a sentence of its own, and chosen values are known as such."""

import re

import pytest

from thousand import Rules
from thousand.rules.settings import CATALOGUE
from thousand.rules.templates import built_ins
from thousand.variants import provenance, sentences, wording
from thousand.variants.dormancy import dormant
from thousand.variants.rule_set import RuleSet
from thousand.variants.schema import DOMAINS, value_in

BASE = Rules.load("russian")
AWAKE = {
    "table.partners": {"table.layout": "four-no-talon"},
    "table.layout": {"auction.forced": "none"},
    "deal.weak_hand_below": {"deal.weak_hand": "counted"},
    "deal.all_pass": {"auction.forced": "none"},
    "auction.named_order": {"auction.mizere": 120, "auction.slam": 240},
    "talon.poor_below": {"talon.poor": "any"},
    "marriages.announce": {"marriages.needs_trick": False},
    "tricks.overtrump_declarer": {"tricks.overtrump": "no"},
    "scoring.sitter": {"table.layout": "four-dealer-out", "auction.forced": "none"},
    "offences.misdeal_passes": {"offences.misdeal": 120},
    "penalties.bolts": {"game.golden": {}, "auction.blind": {}},
}
NUMBERS = {
    "auction.minimum": [105, 115],
    "auction.cap": [135, 175],
    "barrel.at": [870, 900],
    "barrel.reverse": [-700, -1],
    "game.target": [1001, 1100],
}
LISTS = {
    "cards.order": [["A", "K", "Q", "J", "10", "9"]],
    "auction.concession": [[0.25, 0.75], [0.75, 0.25]],
    "auction.named_order": [["slam", "open-hand", "mizere"]],
}
IDLE = "This makes no difference under these rules."


def values_of(name):
    domain = DOMAINS[name]
    numbers = NUMBERS.get(name, [1, 37]) if domain.numbers else []
    return [*domain.named, *numbers, *(LISTS[name] if domain.lists else []), *[{}] * domain.parts]


def variations(setting):
    """The setting, awake, with each value of itself and of each of its parts."""
    start = BASE.changed(AWAKE.get(setting, {}))
    yield start, None
    for name in DOMAINS:
        if name == setting or name.startswith(f"{setting}."):
            for value in values_of(name):
                yield start.changed({name: value}), value


@pytest.mark.parametrize("setting", CATALOGUE)
def test_each_value_has_whole_sentences_of_its_own(setting):
    meanings = {}
    for rules, value in variations(setting):
        text = wording.stated(setting, rules)
        assert re.fullmatch(r"[A-Z0-9][^{}]{10,}\.", text), text
        assert not re.search(r"\b(None|True|False|null)\b|^" + IDLE, text), text
        if type(value) is int and (setting, value) != ("scoring.round_to", 1):
            assert str(abs(value)) in re.findall(r"\d+", text), text
        assert meanings.setdefault(text, value_in(rules, setting)) == value_in(rules, setting), text
    assert len(meanings) > 1


def test_each_sentence_belongs_to_a_value_that_exists():
    for name in sentences.WHEN_OFF:
        assert any(value is None or value is False for value in DOMAINS[name].named), name
    for name in sentences.WITH_NUMBER:
        assert DOMAINS[name].numbers or name == "scoring.round_to"
    for name, choices in sentences.FOR_CHOICE.items():
        assert set(choices) <= set(DOMAINS[name].named), name


@pytest.mark.parametrize("name", built_ins())
def test_a_dormant_setting_gives_the_cause_and_not_its_value(name):
    rules = Rules.load(name)
    for setting in CATALOGUE:
        cause = dormant(rules).get(setting)
        text = wording.stated(setting, rules)
        assert text == f"{IDLE} {wording.stated(cause, rules)}" if cause else IDLE not in text


@pytest.mark.parametrize(
    ("name", "setting", "said"),
    [
        ("polish-kurnik", "auction.step", "Bids go up in steps of 10."),
        ("polish-kurnik", "barrel.tries", f"{IDLE} There is no barrel."),
        ("ukrainian", "barrel.tries", "A player has 2 deals to win from the barrel."),
        ("russian", "game.dump_truck", "A total of exactly 555 or −555 becomes 0."),
        ("russian-common", "game.dump_truck", "A total of exactly 555 becomes 0."),
        ("russian", "talon.contract_cap", "as high as 400"),
        ("russian-common", "auction.cap", "up to 120 plus the marriages in your hand"),
        ("russian-common", "penalties.bolts", "Bolts are not counted on the barrel."),
    ],
)
def test_what_is_said(name, setting, said):
    assert said in wording.stated(setting, Rules.load(name))


def test_a_freedom_is_told_with_its_exception():
    free = BASE.changed({"tricks.overtrump": "no"})
    bound = free.changed({"tricks.overtrump_declarer": True})
    assert "declarer" not in wording.stated("tricks.overtrump", free)
    assert "a void defender must beat it" in wording.stated("tricks.overtrump", bound)


def test_only_what_all_agree_on_stays_the_same():
    line = wording.common_rules_sentence([BASE, BASE, BASE.changed({"tricks.trump": "no"})])
    assert "card points" in line and "following suit" in line and "duty to trump" not in line
    line = wording.common_rules_sentence([BASE, Rules.load("two-player-a")])
    assert "following suit" not in line and "players and cards" not in line


def chosen_in(rule_set):
    return {setting for setting in CATALOGUE if provenance.is_chosen(rule_set, setting)}


def test_which_values_were_merely_chosen():
    found = {name: chosen_in(RuleSet.built_in(name)) for name in built_ins()}
    assert found["russian-common"] == {"talon.write_off", "barrel.collision", "game.dump_truck"}
    assert found["ukrainian-lviv"] == CATALOGUE.keys() - {"barrel.at", "barrel.tries"}
    # It has no barrel, so this one that it inherits is never told.
    assert found["polish-kurnik"] == found["polish-kurnik-two"] == {"barrel.collision"}
    assert not any(found[name] for name, t in built_ins().items() if t.family == "rulebook")
    four = RuleSet.built_in("polish-kurnik-four")
    assert {s for s in CATALOGUE if provenance.varies(four, s)} == {"game.lock", "tricks.trump"}


def test_provenance_names_real_settings():
    for template in built_ins().values():
        assert {*template.provenance.chosen, *template.provenance.varies} <= CATALOGUE.keys()


def test_what_a_learner_changed_is_not_marked():
    content = {"format": 1, "name": "Ours", "base": "russian-common"}
    own = RuleSet.of("my-1", content | {"set": {"talon.write_off": "half"}})
    assert chosen_in(own) == {"barrel.collision", "game.dump_truck"}
