from collections import Counter

import pytest

from tests.support.tables import GIFTS, WON_AUCTION, dealt, position
from thousand import Game, Rules, coach
from thousand.coach.advice import Advice, Option
from thousand.coach.hints import steps
from thousand.coach.reasons import reasons_for, topics
from thousand.engine.actions import parse_action
from thousand.policy import suggest
from thousand.rules.templates import built_ins
from thousand.text.phrases import Phrase
from thousand.text.words import say

HOW = Phrase("made-up", "Made up.")()
PLAYING = f"{WON_AUCTION}, {GIFTS}, contract 100"


def advice_for(view, best, losses=(), margin=0.0):
    """`losses` are those of the first other options. The rest lose more the further they are."""
    reasons, place = reasons_for(view), view.actions.index
    ranked = sorted(view.actions, key=lambda action: abs(place(action) - place(best)))
    losses = [0, *losses, *range(20, 20 + len(ranked))]
    options = [
        Option(action, -loss, 0, None, 0, loss, margin, reasons[action])
        for action, loss in zip(ranked, losses, strict=False)
    ]
    return Advice(tuple(options), "sampled", HOW)


def hint(game, best, *args):
    view = game.view(game.turn)
    return steps(view, advice_for(view, parse_action(best), *args))


@pytest.mark.parametrize("name", built_ins())
def test_a_hint_climbs_to_any_move_without_naming_it_early(name):
    game = Game.new(Rules.load(name), 4)
    while game.turn is not None:
        view = game.view(game.turn)
        for best in view.actions[:12]:
            advice = advice_for(view, best)
            question, principle, candidates, why = steps(view, advice)
            assert say(question.says).endswith("?") and say(principle.says).endswith(".")
            assert not (question.says.values or principle.says.values)
            assert question.marks == principle.marks == ()
            assert candidates.marks == tuple(a for a in view.actions if a in candidates.marks)
            assert best in candidates.marks
            assert min(2, len(view.actions)) <= len(candidates.marks) <= 3
            assert why == (advice.options[0].reason, (best,))
        game = game.play(suggest(view))


def test_the_place_among_the_candidates_does_not_betray_the_best():
    places = Counter()
    for seed in range(60):
        view = Game.new(Rules.load(), seed).view(0)
        best = parse_action("bid 110")
        places[steps(view, advice_for(view, best))[2].marks.index(best)] += 1
    assert min(places[place] for place in range(3)) >= 10


@pytest.mark.parametrize(
    ("game", "best", "principle"),
    [
        (dealt(), "pass", "mind-promise"),
        (dealt(totals=(880, 0, 0)), "bid 120", "mind-barrel"),
        (dealt("russian", WON_AUCTION), "write-off", "mind-give-up"),
        (dealt("russian", WON_AUCTION), "give 9D 2", "mind-void"),
        (dealt("russian", PLAYING), "play AS", "mind-earn"),
        (
            dealt("polish-kurnik", "pass, pass, " + GIFTS + ", contract 100"),
            "marry QH",
            "mind-announce",
        ),
        (position("russian", ("AS 9C", "KS 9H", "JS JH"), trump="S"), "play AS", "mind-draw"),
        (position("russian", ("AH 9C", "10H 9H", "KH JC"), "play AH"), "play 9H", "mind-cheap"),
    ],
)
def test_the_principle_fits_the_reason(game, best, principle):
    assert hint(game, best)[1].says.id == principle


def test_a_forced_move_leads_to_the_duty():
    game = position("russian", ("KS 9C", "AS 9S", "JS JH"), "play KS", trump="S")
    _, principle, candidates, why = hint(game, "play AS")
    assert (principle.says.id, why.says.id) == ("mind-beat", "beat")
    assert candidates.marks == why.marks == (parse_action("play AS"),)


@pytest.mark.parametrize(
    ("losses", "margin", "ending"),
    [
        ((0,), 0, "1 other move comes out just as well."),
        ((1, 2), 3, "It is a close call: 2 other moves may be just as good."),
        ((0,) * 5, 0, "The choice does not matter here: every move comes out the same."),
    ],
)
def test_equal_moves_are_called_equal(losses, margin, ending):
    assert say(hint(dealt(), "pass", losses, margin)[3].says).endswith(ending)


def test_the_candidates_set_the_best_against_clearly_worse_moves():
    marks = hint(dealt(), "pass", (0, 0))[2].marks
    assert [str(action) for action in marks] == ["pass", "bid 110", "bid 115"]


def test_no_fact_has_two_topics():
    facts = Counter(fact for topic in topics.TOPICS for fact in topic.facts)
    assert max(facts.values()) == 1


def test_the_hint_ends_on_the_coach_s_own_move():
    view = dealt("russian", PLAYING).view(0)
    advice = coach.advise(view)
    why = steps(view, advice)[3]
    assert why.marks == (advice.best,)
    assert say(why.says).startswith(say(advice.options[0].reason))
