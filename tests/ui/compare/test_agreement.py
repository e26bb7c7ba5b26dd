"""The agreement is one legible page, whose text can be read back."""

import base64
from itertools import combinations
from random import Random

import pytest

from tests.support.random_rules import random_rules
from tests.support.screen import visit
from tests.ui.printing.pdf_text import checked_pages
from thousand.rules.model import to_template
from thousand.rules.settings import CATALOGUE
from thousand.rules.templates import built_ins
from thousand.text import words
from thousand.ui.printing.agreement import agreement_pdf
from thousand.ui.printing.agreement_text import agreement_text_in
from thousand.variants.differences import differences
from thousand.variants.rule_set import RuleSet, default_names
from thousand.variants.wording import stated

KURNIK, LVIV = RuleSet.built_in("polish-kurnik"), RuleSet.built_in("ukrainian-lviv")
ADDRESS = "page=compare&view=agreement&rules="


def squeezed(text):
    return "".join(text.split())


def saved(screen):
    screen.press("[data-do=print]")
    kind, _comma, data = screen.values("[data-download]", "href")[0].partition(",")
    assert kind == "data:application/pdf;base64"
    (page,) = checked_pages(base64.b64decode(data), smallest=7)
    return squeezed(page.text)


def settings_of(*sets):
    return [each.setting for each in differences(*(one.rules for one in sets))]


def test_polish_and_ukrainian_side_by_side(tmp_path):
    screen = visit(tmp_path, f"{ADDRESS}{KURNIK.key},{LVIV.key}&lang=pl")
    screen.press("[data-value='second uk']")
    text = saved(screen)
    assert screen.session.context.run(words.language) == "pl" and not screen.has(
        "[data-role=left-out]"
    )
    assert "second=uk" in screen.values("[data-address]", "data-address")[0]
    for code in ("pl", "uk"):
        with words.using_language(code):
            for setting in settings_of(KURNIK, LVIV):
                assert squeezed(words.translate(CATALOGUE[setting].title)) in text
                assert all(squeezed(stated(setting, one.rules)) in text for one in (KURNIK, LVIV))
    assert set("ąłżїі") <= set(text)


def test_one_chosen_set_with_a_name_that_is_only_text(tmp_path):
    name = r"$\frac{a}$ & <b>Ґа\nłą</b> <img src=x> 漢😀"
    content = {"format": 1, "name": name, "base": KURNIK.key, "set": {"marriages.values.S": 50}}
    key = RuleSet.of("", content).shared_key
    text = saved(visit(tmp_path, f"{ADDRESS}{KURNIK.key},{key}&plays=theirs"))
    assert squeezed(name).replace("漢😀", "??") in text
    assert "♥100,♦80,♣60,♠50" in text and "♠40" not in text and "Whatstaysthesame" in text


def test_what_does_not_fit_is_counted(tmp_path):
    sets = RuleSet.built_in("russian"), RuleSet.built_in("polish-kurnik-four")
    screen = visit(tmp_path, f"{ADDRESS}{sets[0].key},{sets[1].key}&second=ru")
    text = saved(screen)
    left_out = len(settings_of(*sets)) - (text.count("①") // 2 - 1)
    assert left_out > 1 and f"{left_out}minordifferences" in text
    assert f"{left_out} minor differences" in screen.text("[data-role=left-out]")


def house_rules(seed):
    return RuleSet.of("", {**to_template(random_rules(Random(seed))), "name": "Ш" * 200})


@pytest.mark.slow
def test_any_pair_stays_on_the_page_and_legible():
    pairs = [*combinations(map(RuleSet.built_in, built_ins()), 2)][::4]
    for sets in [*pairs, (house_rules(1), house_rules(2)), (LVIV, LVIV)]:
        settings = settings_of(*sets)
        for codes in (["pl"], ["ru", "uk"]):
            pdf, left_out = agreement_pdf(
                [agreement_text_in(code, sets, settings) for code in codes], 4
            )
            assert len(settings) - left_out >= min(len(settings), 8)
            assert len(checked_pages(pdf, smallest=7)) == 1


@pytest.mark.parametrize("bad", ["first=de", "second=xx", "plays=both"])
def test_a_bad_address_names_the_choices(tmp_path, bad):
    text = visit(tmp_path, f"{ADDRESS}russian,polish&{bad}").text()
    assert f"“{bad.split('=')[0]}” must be one of" in text


def test_each_dependent_rule_starts_a_line():
    text = agreement_text_in("en", (KURNIK, LVIV), ["barrel.at"])
    _rule, *dependents = text.clauses[0].options[1].split("\n")
    (page,) = checked_pages(agreement_pdf([text], 3).data, smallest=10)
    starts = [line.lstrip("• ").partition(":")[0] for line in page.text.splitlines()]
    assert dependents and all(each.partition(":")[0] in starts for each in dependents)


def test_no_rule_is_both_changed_and_the_same():
    for sets in combinations(map(RuleSet.built_in, built_ins()), 2):
        said = agreement_text_in("en", sets, settings_of(*sets))
        same = said.same.lower()
        assert not [clause.title for clause in said.clauses if clause.title.lower() in same]
        if "scoring.round_declarer" in settings_of(*sets):
            assert "rounding" not in same


def test_a_name_that_the_app_offered_is_translated_and_a_typed_one_is_not():
    with words.using_language("pl"):
        offered = default_names()[0]
    sets = [RuleSet.of("", {"format": 1, "name": name}) for name in (offered, "U babci")]
    with words.using_language("uk"):
        translated = default_names()[0]
    said = repr(agreement_text_in("uk", sets, []))
    assert translated in said and "U babci" in said and offered not in said
