"""A class that plays the same deals, with no server."""

from tests.support.classes import Workshop, pulse
from thousand import coach
from thousand.classroom.plan import Plan, PlanItem, SameDeals
from thousand.storage.games import SavedGames

RESULT = "[data-role=deal-result]"


def item_with(**settings):
    return PlanItem(id="d", kind="deals", deals=SameDeals(**{"seed": 1, "count": 1, **settings}))


def started(folder, *names, **settings):
    workshop = Workshop(folder, Plan(items=(item_with(**settings),)))
    teacher, learners = workshop.teacher("deals"), [workshop.learner(name) for name in names]
    teacher.press("[data-do=start]")
    pulse(*learners)
    return workshop, teacher, learners


def on_the_table(workshop, name):
    member = next(each for each in workshop.class_editor.members() if each.name == name)
    games = SavedGames(workshop.database, member.player)
    return games.load(games.latest()).game


def play(workshop, name, screen, choose):
    screen.let_bots_move()
    while not screen.has(RESULT):
        action = choose(on_the_table(workshop, name).view(0))
        screen.send(screen.event_for("[data-action]") | {"value": str(action)})
        screen.settle()
        if screen.has("[data-role=warning]"):
            screen.act("continue")
        screen.let_bots_move()


def by_the_coach(view):
    return coach.advise(view).best


def timidly(view):
    return view.actions[0] if view.phase == "auction" else by_the_coach(view)
