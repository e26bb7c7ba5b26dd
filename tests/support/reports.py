"""Saved games to report on, with grades from the coach or made to order."""

import threading
from contextlib import contextmanager

from tests.support.screen import TOKEN, visit
from thousand import background, policy
from thousand.seating import Computer, Person, Seating
from thousand.storage.database import Database, learner_id
from thousand.storage.games import SavedGames
from thousand.storage.grades import DealGrades, GradedDecision, SavedGrades

SHARED = Seating.of(
    [Computer(bot="easy", character="boris"), Person(name="№ 1"), Person(name="<2>")]
)


def games_in(folder, token=TOKEN):
    return SavedGames(Database(folder), learner_id(token))


def grades_in(games):
    return SavedGrades(games.database, games.learner)


def played(game, deals=1, choose=lambda view: policy.suggest(view)):
    """Until so many deals are finished, or the game is."""
    while len(game.finished) < deals and not game.winners:
        game = game.next_deal() if game.turn is None else game.play(choose(game.view(game.turn)))
    return game


def costing(cost, skill="hand-value", stage="bidding", seat=0):
    label = "mistake" if cost >= 12 else "doubtful" if cost else "best"
    return GradedDecision(seat, 0, "pass", "bid 100", cost, label, skill, stage)


def slip(cost, habit, **more):
    """A fault for `with_grades`, with the habit that it shows."""
    return costing(cost, **more), habit


def deal_grades(*decisions):
    """The grades of a deal whose moves are these, each from `costing` or `slip`."""
    pairs = [(each, None) if isinstance(each, GradedDecision) else each for each in decisions]
    return DealGrades(
        tuple(graded._replace(move=move) for move, (graded, _habit) in enumerate(pairs)),
        {move: habit for move, (_graded, habit) in enumerate(pairs) if habit},
    )


def with_grades(games, game, *deals, seating=None):
    """Save a game with these grades for its first deals, and none to give for the rest."""
    saved, store = games.add(game, seating), grades_in(games)
    for index, done in enumerate(game.finished):
        decisions = deals[index] if index < len(deals) else []
        store.keep(saved.id, index + 1, done.deal, deal_grades(*decisions))
    return saved


def report(folder, saved, more=""):
    screen = visit(folder, f"page=games&game={saved.id}{more}")
    screen.settle()
    return screen


def follow(screen, selector):
    screen.send({"do": "go", "value": screen.values(selector, "href")[0]})
    screen.settle()


def finish_grading():
    background.runner().submit(int, urgent=False).result()


@contextmanager
def grader_held():
    gate = threading.Event()
    background.runner().submit(gate.wait, urgent=False)
    try:
        yield
    finally:
        gate.set()
        finish_grading()
