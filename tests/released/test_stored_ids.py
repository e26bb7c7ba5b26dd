"""Ids that saved progress, plans, links and teachers' lessons refer to. Add, but never rename."""

import json
from pathlib import Path

from thousand.classroom import item_text, plan, plan_presets
from thousand.glossary import shipped_glossary
from thousand.rules.settings import CATALOGUE
from thousand.rules.templates import built_ins
from thousand.seating import CHARACTERS, LEVELS
from thousand.teaching.course import shipped_course
from thousand.teaching.skills import SKILLS
from thousand.text import words
from thousand.ui.page.user_settings import CHOICES

RELEASED = Path(__file__).with_name("ids.json")


def ids_now():
    course = shipped_course()
    return {
        **{f"lesson {name}": [s.id for s in course.lesson(name).steps] for name in course.openings},
        **{f"preference {name}": values for name, values in CHOICES.items()},
        "own lesson": [plan.OWN_LESSON],
        "skills": SKILLS,
        "ready plans": plan_presets.TITLES,
        "ready items": item_text.OFFLINE,
        "built-ins": built_ins(),
        "settings": CATALOGUE,
        "terms": shipped_glossary().terms,
        "bots": LEVELS,
        "characters": CHARACTERS,
        "languages": words.languages(),
    }


def test_no_released_id_has_gone():
    now = ids_now()
    gone = [
        f"{kind}: {each}"
        for kind, ids in json.loads(RELEASED.read_bytes()).items()
        for each in ids.split()
        if each not in now.get(kind, ())
    ]
    assert gone == []
