"""A rule in force at one table and dormant at the other is told under what it depends on."""

from itertools import permutations

import pytest

from tests.support.screen import visit
from thousand import Rules
from thousand.rules.templates import built_ins
from thousand.ui.printing.agreement_text import agreement_text_in
from thousand.variants.dependents import dependents, stated_with_dependents
from thousand.variants.differences import differences
from thousand.variants.dormancy import dormant
from thousand.variants.rule_set import RuleSet


@pytest.mark.parametrize(
    ("pair", "under", "dependent"),
    [
        (("ukrainian", "russian"), "talon.write_off", "penalties.write_offs"),
        (("polish-kurnik", "russian"), "barrel.at", "barrel.third_fall_to_zero"),
        (("polish-kurnik", "russian"), "barrel.at", "talon.write_off_on_barrel"),
        (("russian", "polish"), "auction.forced", "deal.all_pass"),
    ],
)
def test_the_table_and_the_agreement_name_it(tmp_path, pair, under, dependent):
    sets = [RuleSet.built_in(name) for name in pair]
    sentence = stated_with_dependents(under, sets[1].rules, sets[0].rules)[dependent]
    screen = visit(tmp_path, f"page=compare&rules={','.join(pair)}")
    assert screen.has(f"[data-setting='{under}'] [data-dependent='{dependent}']")
    (clause,) = agreement_text_in("en", sets, [under]).clauses
    assert sentence in clause.options[1] and sentence not in clause.options[0]


def test_no_rule_that_only_one_table_has_goes_untold():
    for ours, theirs in permutations(map(Rules.load, built_ins()), 2):
        differing = {each.setting for each in differences(ours, theirs)}
        found = dependents(ours, theirs)
        assert found.keys() <= differing
        told = differing.union(*found.values())
        for name, value in ours.settings().items():
            if name in dormant(theirs) and name not in dormant(ours) and value and value != "off":
                assert name in told, (ours.name, theirs.name)
