"""Playing the coached games, with the engine alone or on a `Screen`."""

from thousand.practice.game import SEAT, choose_bot_move
from thousand.seating import DEFAULT_LEVEL

RESULT = "[data-role=deal-result]"


def played_out(game, choose):
    """The finished deal, with `choose` making the learner's decisions against the real bots."""
    while game.turn is not None:
        view = game.view(game.turn)
        is_own = game.turn == SEAT and len(view.actions) > 1
        game = game.play(choose(view) if is_own else choose_bot_move(DEFAULT_LEVEL, view))
    return game.finished[0]


def by_rule_of_thumb(view):
    return choose_bot_move(DEFAULT_LEVEL, view)


def passing(view, otherwise=by_rule_of_thumb):
    return next((a for a in view.actions if a.verb == "pass"), None) or otherwise(view)


def table_on(screen):
    return screen.session.component.inner().inner()


def start(screen):
    screen.press("[data-do=start]")
    screen.let_bots_move()


def move(screen, choose=by_rule_of_thumb):
    action = choose(table_on(screen).turn.view)
    moment = table_on(screen).practice.moment
    screen.send({"do": "act", "value": str(action), "moment": moment})
    screen.settle()
    if screen.has("[data-role=warning]"):
        screen.act("continue")
    screen.let_bots_move()


def finish(screen, choose=by_rule_of_thumb):
    """Play to the end of the deal, and go on to the closing."""
    while not screen.has(RESULT):
        move(screen, choose)
    screen.act("continue")
