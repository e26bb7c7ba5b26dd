"""The screens of shared tables, for the gallery. People's names are in no language."""

from unittest.mock import patch

from tests.support.classes import Workshop, pulse
from tests.support.shared_tables import Friends, play_on, send_away, stored

_QUIET = (
    patch("thousand.ui.table.pace.pause", lambda view, speed: 0),
    patch("thousand.tables.own_copies.grade_in_background", lambda games, saved: None),
)


def among_friends(folder):
    friends = Friends(folder, rules="polish-kurnik", host="001")
    yield "table-lobby", friends.host
    guest = friends.screens[1] = friends.visit("002")
    yield "table-invited", guest
    guest.press("form[data-do=sit]", "002")
    host = friends.start().host
    guest.send({"do": "say", "value": "luck"})
    send_away(friends.table, 1)
    pulse(host)
    yield "table-away", host
    host.press("[data-do=menu]")
    yield "table-menu", host
    yield "table-watching", friends.visit("003")
    yield "tables", friends.visit("001", "page=table")


def in_a_class(folder):
    workshop = Workshop(folder)
    learners = {name: workshop.learner(name) for name in ("001", "002", "003", "004")}
    teacher = workshop.teacher("tables")
    yield "tables-options", teacher
    teacher.press("[data-do=seat_all]")
    pulse(*learners.values())
    yield "tables-wait", learners["001"]
    teacher.press("[data-value=deal]")
    with _QUIET[0], _QUIET[1]:
        for table in (stored(folder, number) for number in (1, 2)):
            play_on(table, {n: learners[each.name] for n, each in table.snapshot.seats.items()})
    pulse(teacher)
    teacher.press("[data-do=project]")
    yield "tables-room", teacher
    yield "tables-projected", workshop.teacher(page="projector")
    teacher.press("[data-do=watch]")
    yield "tables-watched", teacher
