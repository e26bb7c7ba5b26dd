"""The glossary's entries are true under the built-in rules and under random ones."""

import re
from random import Random

import pytest

from tests.support.random_rules import random_rules
from thousand import Rules
from thousand.engine.cards import DECK
from thousand.engine.duties import Turn, duty_against
from thousand.engine.phases.bids import highest_within
from thousand.engine.tricks import Trick
from thousand.glossary import shipped_glossary
from thousand.rules.templates import built_ins
from thousand.teaching.course import shipped_course
from thousand.teaching.course_rules import COURSES
from thousand.ui.help.entries import entry_for

GLOSSARY = shipped_glossary()
FIXED_FIGURES = {
    "deck": {24},
    "golden-deal": {120},
    "write-off": {60},
    "bomba": {60, 40},
    "sitting-out": {50},
}
"""The figures that no setting holds, since they are the same wherever they apply."""
NOT_ABOUT_YOURS = re.compile(r"For example, [^.]*|usually for \d+|such as \d+")


def entry(name, rules):
    rules = Rules.load(rules) if isinstance(rules, str) else rules
    return entry_for(GLOSSARY.term(name), GLOSSARY, rules)


def numbers_in(text):
    return {int(number) for number in re.findall(r"\d+", text)}


def check_example(example, rules):
    def strength(card):
        return -rules.cards.order.index(card.rank)

    shown = [*example.cards, *example.played, *example.trick, *example.hand]
    assert len(shown) == len(set(shown))
    trick = Trick(tuple(range(rules.layout.players)), example.trump, rules.cards.strength)
    for card in example.trick:
        trick = trick.with_card(card)
    if example.winner:
        assert trick.complete and example.winner == (trick.winning_card,)
    if example.legal:
        assert not trick.complete
        for declarer in (None, 0):
            turn = Turn(rules, trick, declarer, stock_lasts=bool(rules.layout.stock))
            allowed = {card for card in example.hand if not duty_against(card, example.hand, turn)}
            assert allowed == set(example.legal)
    for card in example.master:
        assert card == max(DECK.of(card.suit).without(*example.played), key=strength)
    if example.ordered:
        assert list(example.cards) == sorted(example.cards, key=strength, reverse=True)
    points = sum(rules.cards.points.of[card.rank] for card in example.cards or example.trick)
    unit = rules.scoring.round_to
    assert example.points in (None, points)
    carried = 0 if rules.scoring.defenders_round_down else unit // 2
    assert example.rounded in (None, (points + carried) // unit * unit)
    assert example.marriage in (None, 0, rules.marriages.values.of["H"])


def figures_for(term, rules):
    """The figures that an entry may state: those of its own settings, and a few that follow."""
    named = [line.setting for line in term.table if line.setting] + list(term.house_rules)
    settings, cards = rules.settings(), rules.cards
    found = {0} | FIXED_FIGURES.get(term.id, set())
    found |= numbers_in(str([settings[name] for name in named]))
    worth = {*cards.points.of.values(), cards.total}
    marriages = set(rules.marriages.values.of.values())
    shares = settings["auction.concession"]
    following = {
        "points": worth,
        "marriage": marriages,
        **{
            suit: {rules.marriages.values.of[suit[0].upper()]}
            for suit in ("hearts", "diamonds", "clubs", "spades")
        },
        **{name: {cards.points.of[name[0].upper()]} for name in ("ace", "king", "queen", "jack")},
        "ten": {cards.points.of["10"]},
        "hand": {rules.layout.hand},
        "bid": {cards.total},
        "forced-bid": {rules.auction.minimum},
        "raise": {cards.total, highest_within(rules.most_points, rules)},
        "game": {rules.game.target},
        "total": {rules.game.target},
        "barrel": {rules.game.target - (rules.barrel.at or 0)},
    }
    if "auction.concession" in named and isinstance(shares, list):
        found |= {round(share * 100) for share in shares}
    return found | following.get(term.id, set())


def check_entries(rules):
    """Check every entry, and return how many examples are shown."""
    examples = 0
    for term in GLOSSARY.terms.values():
        shown = entry_for(term, GLOSSARY, rules)
        said = NOT_ABOUT_YOURS.sub("", " ".join([shown.meaning, *shown.at_table]))
        assert shown.meaning and "{" not in said
        allowed = figures_for(term, rules) if shown.is_played else FIXED_FIGURES.get(term.id, set())
        assert numbers_in(said) <= allowed | {0}, (term.id, said)
        assert all(other.is_played(rules) for other in shown.related)
        if not shown.is_played:
            assert not (shown.at_table or shown.example or shown.lesson_title)
        if shown.example:
            examples += 1
            check_example(shown.example, rules)
    return examples


@pytest.mark.parametrize("name", built_ins())
def test_every_entry_holds_under_the_built_in_rules(name):
    assert check_entries(Rules.load(name)) >= 15


@pytest.mark.slow
def test_every_entry_holds_under_random_rules():
    assert min(check_entries(random_rules(Random(seed))) for seed in range(200)) >= 5


@pytest.mark.parametrize("name", COURSES)
def test_a_course_has_an_example_and_a_lesson_for_each_of_its_terms(name):
    rules = Rules.load(name)
    for term in GLOSSARY.terms.values():
        shown = entry(term.id, rules)
        if shown.is_played and term.lesson:
            assert shown.lesson_title == shipped_course(rules).title(term.lesson) != ""
            assert bool(shown.example) == bool(term.examples), term.id


def test_an_entry_says_what_holds_at_the_table():
    assert "Bids go up in steps of 10." in entry("bid", "polish-kurnik").at_table
    assert "must play A♥" in entry("beat", "russian").example.caption
    assert "9♥ is allowed" in entry("beat", "russian-common").example.caption
    assert entry("rounding", "polish-kurnik").example.rounded == 20
    assert "contract of 100 or more" in " ".join(entry("barrel", "ukrainian-lviv").at_table)


@pytest.mark.parametrize(
    ("name", "played"),
    [
        ("russian", "write-off bolt no-win barrel try"),
        ("russian-common", "write-off bolt barrel try duck"),
        ("ukrainian-lviv", "write-off bolt barrel duck"),
        ("polish-kurnik", "bomba lock"),
        ("four-player-a", "barrel try"),
    ],
)
def test_a_term_is_played_only_where_the_rules_have_it(name, played):
    terms = ("write-off", "bomba", "bolt", "no-win", "barrel", "try", "lock", "duck")
    assert {term for term in terms if entry(term, name).is_played} == set(played.split())
