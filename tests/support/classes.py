"""A teacher, a class and its learners, with no server."""

import hashlib
from functools import cached_property

from tests.support.screen import visit
from thousand.classroom.class_editor import ClassEditor
from thousand.classroom.plan import Plan, PlanItem
from thousand.storage.classes import Classes
from thousand.storage.database import Database, learner_id
from thousand.storage.teachers import add_teacher

KEY = "7e" * 16
LESSON = "01-the-cards"


def token_of(device):
    return hashlib.sha256(device.encode()).hexdigest()[:32]


def pulse(*screens):
    """What a page does by itself every second or two."""
    for screen in screens:
        screen.send({"do": "ping"})


class Workshop:
    def __init__(self, folder, plan=None, key=KEY):
        self.folder, self.key, self.database = folder, key, Database(folder)
        add_teacher(self.database, learner_id(key))
        self.classes = Classes(self.database, learner_id(key))
        plan = plan or Plan(items=(PlanItem(kind="lesson", lesson=LESSON),))
        self.row = self.classes.add(plan.model_dump(mode="json"))

    @cached_property
    def class_editor(self):
        return ClassEditor(self.classes, self.row.id)

    def teacher(self, tab="", page="teach", more=""):
        query = f"page={page}&key={self.key}&class={self.row.id}" + (tab and f"&tab={tab}") + more
        return self.stranger(query, f"teacher {self.key}")

    def stranger(self, query, device="stranger"):
        return visit(self.folder, query, token=token_of(device))

    def learner(self, name, device=None):
        screen = self.stranger(f"page=class&code={self.row.code}", device or name)
        screen.press("form[data-do=name]", name)
        if screen.has("[data-role=namesake]"):
            screen.press("[data-do=namesake]")
        return screen
