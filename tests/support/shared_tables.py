"""People at a shared table, and what their pages may know."""

import re

from sqlalchemy import update

from tests.support.classes import pulse, token_of
from tests.support.screen import visit
from thousand import Rules, policy
from thousand.engine.cards import DECK
from thousand.rules.model import to_template
from thousand.storage.database import Database
from thousand.storage.schema import shared_seats
from thousand.storage.shared_tables import SharedTables
from thousand.tables.table import SharedTable
from thousand.text import words
from thousand.variants.rule_set import RuleSet

HAND, RESULT = "[data-role=hand] [data-card]", "[data-role=deal-result]"
ONWARD = "[data-action=continue]"
SHORT = Rules.load("polish-kurnik").changed({"game.lock": None, "game.target": 150})
"""Rules under which a game takes a deal or two."""

_CARD = re.compile(r"(?<![\w-])(?:10|[9JQKA])[HDCS](?![\w-])")


def key_of(rules):
    return RuleSet.of("own", to_template(rules) | {"name": "Ours"}).shared_key


def cards_in(html):
    named = {card for card in DECK if words.card_name(card) in html}
    return named.union(_CARD.findall(html))


def stored(folder, table_id=1):
    return SharedTable(SharedTables(Database(folder)), table_id)


def send_away(table, *seats):
    """As if their phones had been asleep for a week."""
    theirs = shared_seats.c.seat.in_(seats) & (shared_seats.c.table_id == table.id)
    with table.store.database.transaction() as connection:
        connection.execute(update(shared_seats).where(theirs).values(seen=1))


def sound_presses(game):
    """The controls to press for the move of the rules of thumb. Some may not be there."""
    action = policy.suggest(game.view(game.turn))
    aim = [f"[data-do=aim][data-value='give {action.value}']"] if action.verb == "give" else []
    confirm = ["[data-role=warning] " + ONWARD]
    return [*aim, f"[data-action='{action}']", *confirm]


def play_on(table, screens, until=lambda game: game.turn is None, look=lambda: None):
    """`screens` has the page of each seat that has a person. `look` is called after each move."""
    for _move in range(200):
        pulse(*screens.values())
        table.refresh()
        look()
        game = table.snapshot.game
        if until(game):
            pulse(*screens.values())
            return game
        if screen := screens.get(game.turn):
            pulse(screen)
            for control in sound_presses(game):
                if screen.has(control):
                    screen.press(control)
    raise AssertionError("the table is stuck")


class Friends:
    """A host and some guests in a lobby."""

    def __init__(self, folder, *guests, rules="russian", host="Ola"):
        self.folder = folder
        self.host = self.visit(host, f"page=table&rules={rules}")
        self.host.press("[data-role=host]")
        self.host.press("form[data-do=sit]", host)
        self.invitation = self.host.values("[data-role=invite]", "href")[0].partition("?")[2]
        self.screens = {0: self.host}
        for seat, name in enumerate(guests, 1):
            self.screens[seat] = self.visit(name)
            self.screens[seat].press("form[data-do=sit]", name)
        self.table = stored(folder)

    def visit(self, device, query=None, **options):
        return visit(self.folder, query or self.invitation, token=token_of(device), **options)

    def start(self):
        self.host.press("[data-role=start]")
        pulse(*self.screens.values())
        self.table.refresh()
        return self

    @property
    def game(self):
        self.table.refresh()
        return self.table.snapshot.game

    def play_on(self, **options):
        return play_on(self.table, self.screens, **options)
