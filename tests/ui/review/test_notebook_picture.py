"""A review as a notebook shows it."""

from xml.etree import ElementTree

from IPython.core.formatters import DisplayFormatter

from tests.support.game_tables import full_of_faults
from thousand import coach
from thousand.coach.deal_review import Review
from thousand.coach.reasons.choices import name_of
from thousand.text import words
from thousand.ui.review.grades import badge


def drawn(review):
    data, _metadata = DisplayFormatter().format(review)
    texts = ElementTree.fromstring(data["image/svg+xml"]).findall("{*}text")
    return " ".join(text.text for text in texts), data["text/plain"]


def test_it_draws_each_grade_and_the_reason_for_each_fault():
    review = coach.review(full_of_faults(), seat=0)
    said, plain = drawn(review)
    assert f"Result {words.signed(round(review.result))}" in said
    for number, decision in enumerate(review.decisions, 1):
        grade, move = (
            badge(decision.grade.label),
            words.say(name_of(decision.action, decision.view.rules)),
        )
        assert f"{number}. {move} · {grade.symbol} {grade.word}" in said
        assert (words.say(decision.grade.option.reason) in said) == decision.is_fault
    assert plain.startswith(f"<Review decisions={len(review.decisions)} ") and len(plain) < 100


def test_a_deal_with_no_decision_is_drawn_too():
    assert drawn(Review((), 20))[0] == "At first +20 · Choices 0 · Luck 0 · Result +20"
