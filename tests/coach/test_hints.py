from collections import Counter

import pytest

from tests.support.tables import dealt
from thousand import Game, Rules, coach
from thousand.coach.advice import Advice, Option
from thousand.coach.hints import steps
from thousand.coach.reasons import topics
from thousand.engine.actions import parse_action
from thousand.policy import suggest
from thousand.positions import Position
from thousand.rules.templates import built_ins
from thousand.text.phrases import Phrase
from thousand.text.words import say

MADE_UP = Phrase("made-up", "Made up.")()
ONE_ENTRY = "bid 110, pass, pass, give 9D 1, give JD 2, contract 110"
POOR = ("9H JH 9D JD 9C JC 9S", "AH 10H KH QH AC 10C AS", "AD 10D KD QD KC QC KS")


def advice_for(view, best, losses=()):
    """`losses` are those of the first other options. The rest lose more the further they are."""
    place = view.actions.index
    ranked = sorted(view.actions, key=lambda action: abs(place(action) - place(best)))
    losses = [0, *losses, *range(20, 20 + len(ranked))]
    options = [
        Option(action, -loss, 0, None, 0, loss, 0, 0.3, MADE_UP)
        for action, loss in zip(ranked, losses, strict=False)
    ]
    return Advice(tuple(options), "sampled", MADE_UP, topics.COUNT)


def hint(game):
    view = game.view(game.turn)
    return steps(view, coach.advise(view))


@pytest.mark.parametrize("name", built_ins())
def test_a_hint_climbs_to_any_move_without_naming_it_early(name):
    game = Game.new(Rules.load(name), 4)
    while game.turn is not None:
        view = game.view(game.turn)
        for best in view.actions[:12]:
            advice = advice_for(view, best)
            question, principle, candidates, why = steps(view, advice)
            assert question.marks == principle.marks == ()
            assert candidates.marks == tuple(a for a in view.actions if a in candidates.marks)
            assert {best, advice.rival or best} <= set(candidates.marks)
            assert min(2, len(view.actions)) <= len(candidates.marks) <= 3
            assert why == (advice.why, (best,))
        game = game.play(suggest(view))


def test_every_topic_is_a_question_and_a_principle_that_name_no_move():
    found = [each for each in vars(topics).values() if isinstance(each, topics.HintTopic)]
    assert len(found) > 20
    for question, principle in found:
        assert say(question()).endswith("?") and say(principle()).endswith(".")


def test_the_place_among_the_candidates_does_not_betray_the_best():
    places = Counter()
    for seed in range(60):
        view = Game.new(Rules.load(), seed).view(0)
        best = parse_action("bid 110")
        advice = advice_for(view, best, (5, 6) if seed % 2 else (6, 5))
        advice = advice._replace(options=tuple(sorted(advice.options, key=lambda o: o.loss)))
        places[steps(view, advice)[2].marks.index(best)] += 1
    assert min(places[place] for place in range(3)) >= 8


@pytest.mark.parametrize(
    ("game", "topic"),
    [
        (dealt(), topics.COUNT),
        (dealt(totals=(880, 0, 0)), topics.TOTALS),
        (Position("KH QH AC 9S JS 9C JD", talon="9D JC QS", moves=ONE_ENTRY).game, topics.ENTRY),
        (dealt("russian", "bid 120, pass, pass", hands=POOR, talon="QS JS 10S"), topics.GIVING_UP),
    ],
)
def test_the_question_and_the_principle_lead_to_the_reason(game, topic):
    question, principle, _, why = hint(game)
    advice = coach.advise(game.view(game.turn))
    assert (question.says, principle.says) == (advice.topic.question(), advice.topic.principle())
    assert advice.topic == topic
    assert why == (advice.why, (advice.best,))


def test_a_forced_move_leads_to_the_duty():
    game = dealt("russian", "bid 100, pass, pass, give 9C 2, give 9D 1, contract 100, play 9H")
    _, principle, candidates, why = hint(game)
    assert (principle.says.id, why.says.id) == ("mind-follow", "follow-suit")
    assert candidates.marks == why.marks == (parse_action("play JH"),)


def test_the_candidates_set_the_best_against_clearly_worse_moves():
    view = dealt().view(0)
    marks = steps(view, advice_for(view, parse_action("pass"), (0, 0)))[2].marks
    assert [str(action) for action in marks] == ["pass", "bid 110", "bid 115"]
