"""Tables and positions for the coach's tests. A position is found by asking the coach."""

from functools import cache

from tests.support.screen import TOKEN, Screen, visit
from thousand import Game, Rules, coach, policy
from thousand.coach.advice import Advice, Option
from thousand.coach.deal_review import RETRIES, review_deal
from thousand.coach.reasons.choices import BETTER, name_of
from thousand.coach.reasons.topics import MIXED
from thousand.practice import SEAT, Practice
from thousand.seating import Person, Seating
from thousand.storage.database import Database, learner_id
from thousand.storage.games import SavedGames
from thousand.storage.preferences import Preferences
from thousand.ui.page.user_settings import UserSettings
from thousand.ui.practice.game_table import GameTable

RUSSIAN = Rules.load("russian")
PEOPLE = ("Ann", "Ben", "Cat", "Dan")
LATE = (700, 720, 690)
"""Totals at which the coach plays for the game alone."""


def seated(folder, game, level="normal", seating=None, **chosen):
    database = Database(folder)
    games = SavedGames(database, "ann")
    settings = UserSettings(Preferences(database, "ann"))
    for name, value in chosen.items():
        settings.choose(name, value)
    seating = seating or Seating.alone(game.rules.layout.seats, level)
    practice = Practice(games, games.add(game, seating))
    return practice, Screen(GameTable(practice, settings))


def with_people(seats, *people):
    """Bots sit in the other seats."""
    bots = Seating.alone(seats, seat=-1).seats
    return Seating.of(Person(name=PEOPLE[n]) if n in people else bots[n] for n in range(seats))


def resumed(folder, game, seating=None):
    """The whole app, opened on a saved game that is in its first deal."""
    games = SavedGames(Database(folder), learner_id(TOKEN))
    games.add(game, seating)
    return games, visit(folder, "page=practice")


def quick_advice(view):
    """Advice in no time: the rule of thumb's move, and then the others."""
    best = policy.suggest(view)
    actions = sorted(view.actions, key=best.__ne__)
    names = {action: name_of(action, view.rules) for action in actions}
    options = [
        Option(
            action=action,
            value=-10.0 * n,
            margin=2,
            chance=0.5,
            own=0,
            loss=10.0 * n,
            loss_margin=1,
            win_chance=0.3,
            reason=BETTER(best=names[best], rival=names[action if n else actions[-1]]),
            flaw=names[action] if n else None,
        )
        for n, action in enumerate(actions)
    ]
    return Advice(tuple(options), "estimated", names[best], MIXED)


def own_turns(seeds=range(40), totals=None):
    """The learner's turns in deals where everyone follows the rules of thumb."""
    for seed in seeds:
        game = Game.new(RUSSIAN, seed=seed, totals=totals)
        while game.turn is not None:
            if game.turn == SEAT:
                yield game
            game = game.play(policy.suggest(game.view(game.turn)))


def worst(view):
    return coach.grade(view, coach.advise(view).options[-1].action)


@cache
def open_to_a_blunder(phase, totals=None):
    for game in own_turns(totals=totals):
        view = game.view(SEAT)
        if view.phase == phase and (grade := worst(view)).label == "blunder":
            return game, grade.option.action
    raise AssertionError(f"no blunder in any {phase}")


@cache
def at_the_first_lead():
    """The learner is the declarer, with a lead that is clearly worse than the best."""
    for game in own_turns():
        view = game.view(SEAT)
        leads = view.phase == "play" and not view.tricks and view.contract.declarer == SEAT
        if leads and coach.advise(view).rival:
            return game
    raise AssertionError("the learner never has a first lead that matters")


def played_badly(game):
    """The deal's end, after the learner has made the worst move that lets it be played."""
    while game.turn is not None:
        view = game.view(game.turn)
        if game.turn == SEAT:
            actions = [option.action for option in coach.advise(view).options]
            game = game.play([a for a in actions if a.verb not in ("write-off", "redeal")][-1])
        else:
            game = game.play(policy.suggest(view))
    return game


@cache
def full_of_faults():
    """A finished deal with more faults than can be retried, some in play, and a blunder."""
    for seed in range(40):
        game = played_badly(Game.new(RUSSIAN, seed=seed))
        decisions = review_deal(game.finished[-1], SEAT).decisions
        own = [move for move in game.deal.moves if move.seat == SEAT]
        blunders = any(d.grade.label == "blunder" for d in decisions)
        blunders = blunders and any(d.is_fault and d.view.phase == "play" for d in decisions)
        if blunders and sum(d.is_fault for d in decisions) > RETRIES and len(own) > len(decisions):
            return game
    raise AssertionError("no deal has enough faults")
