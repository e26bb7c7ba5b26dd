"""The database's tables. Every change to them needs a file in `migrations/versions`."""

from __future__ import annotations

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    String,
    Table,
    Text,
    false,
)

REVISION = "0008"

metadata = MetaData()

games = Table(
    "games",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("learner", String(64), nullable=False),
    Column("rules", String(200), nullable=False),
    Column("seed", String(40), nullable=False),
    # A game record with no deals. They have rows of their own, so that saving an action
    # takes no longer in a long game than in a short one.
    Column("head", JSON, nullable=False),
    Column("seating", JSON, nullable=False),
    Column("title", String(200), nullable=False),
    # What the list of games shows, so that it need replay none of them.
    Column("totals", JSON, nullable=False),
    Column("winners", JSON, nullable=False),
    # Won, or with no winners abandoned.
    Column("over", Boolean, nullable=False),
    Column("saves", Integer, nullable=False),
    Column("updated", Double, nullable=False),
    Index("games_of_learner", "learner"),
    sqlite_autoincrement=True,
)

deals = Table(
    "deals",
    metadata,
    Column("game", Integer, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("deal", JSON, nullable=False),
    # The coach's summary of the people's decisions. A change to the deal empties it.
    Column("grades", JSON(none_as_null=True)),
    # If it ended with a claim, how many moves came before that.
    Column("claimed", Integer),
)

switches = Table(
    "switches",
    metadata,
    Column("learner", String(64), primary_key=True),
    Column("name", String(40), primary_key=True),
    Column("value", String(200), nullable=False),
)

places = Table(
    "places",
    metadata,
    Column("learner", String(64), primary_key=True),
    Column("lesson", String(200), primary_key=True),
    Column("step", String(64), nullable=False),
    Column("finished", Boolean, nullable=False),
    Column("updated", Double, nullable=False),
    Column("rules", Text, nullable=False, server_default="russian"),
)

responses = Table(
    "responses",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("learner", String(64), nullable=False),
    Column("lesson", String(200), nullable=False),
    Column("step", String(64), nullable=False),
    Column("kind", String(20), nullable=False),
    Column("value", String(200), nullable=False),
    Column("solves", Boolean, nullable=False),
    Column("made", Double, nullable=False),
    # A member has since taken the lesson again. Only their teacher still sees this response.
    Column("earlier", Boolean, nullable=False, server_default=false()),
    Index("responses_of_learner", "learner", "lesson"),
)

review = Table(
    "review",
    metadata,
    Column("learner", String(64), primary_key=True),
    Column("skill", String(40), primary_key=True),
    # A skill is in the queue while `missed` is the later time. Two devices merge by the maximum.
    Column("missed", Double, nullable=False),
    Column("cleared", Double, nullable=False),
)

rounds = Table(
    "rounds",
    metadata,
    Column("learner", String(64), primary_key=True),
    Column("name", String(255), primary_key=True),
    Column("state", JSON, nullable=False),
)

checks = Table(
    "checks",
    metadata,
    Column("learner", String(64), primary_key=True),
    Column("finished", Double, primary_key=True),
    Column("missed", JSON, nullable=False),
)

templates = Table(
    "templates",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("learner", String(64), nullable=False),
    Column("content", JSON, nullable=False),
    Column("updated", Double, nullable=False),
    Index("templates_of_learner", "learner"),
    # An id is part of an address, so that of a deleted row is never given out again.
    sqlite_autoincrement=True,
)

sheets = Table(
    "sheets",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("learner", String(64), nullable=False),
    Column("content", JSON, nullable=False),
    Column("saves", Integer, nullable=False),
    Column("updated", Double, nullable=False),
    # Whoever has this can read the sheet.
    Column("follow_code", String(64)),
    Index("sheets_of_learner", "learner"),
    Index("sheets_by_code", "follow_code", unique=True),
    sqlite_autoincrement=True,
)

characters, decks = (
    Table(
        name,
        metadata,
        Column("id", Integer, primary_key=True),
        Column("learner", String(64), nullable=False),
        Column("name", String(200), nullable=False),
        Column("content", JSON, nullable=False),
        Index(f"{name}_of_learner", "learner"),
        sqlite_autoincrement=True,
    )
    for name in ("characters", "decks")
)

talk = Table(
    "talk",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("game", Integer, ForeignKey("games.id", ondelete="CASCADE"), nullable=False),
    Column("deal", Integer, nullable=False),
    Column("moves", Integer, nullable=False),
    Column("seat", Integer, nullable=False),
    Column("occasion", String(20), nullable=False),
    Column("text", Text, nullable=False),
    Column("was_asked", Boolean, nullable=False),
    Index("talk_of_game", "game"),
    sqlite_autoincrement=True,
)

chat_days = Table(
    "chat_days",
    metadata,
    Column("day", String(10), primary_key=True),
    Column("calls", Integer, nullable=False),
    Column("error", String(40), nullable=False),
    Column("resting_until", Double, nullable=False),
)

teachers = Table(
    "teachers",
    metadata,
    # The digest of the teacher's key.
    Column("id", String(64), primary_key=True),
)

teacher_devices = Table(
    "teacher_devices",
    metadata,
    Column("device", String(64), primary_key=True),
    Column("teacher", String(64), ForeignKey("teachers.id", ondelete="CASCADE"), nullable=False),
)

exercises = Table(
    "exercises",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("teacher", String(64), ForeignKey("teachers.id"), nullable=False),
    Column("content", JSON, nullable=False),
    Column("updated", Double, nullable=False),
    sqlite_autoincrement=True,
)

classes = Table(
    "classes",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("teacher", String(64), ForeignKey("teachers.id"), nullable=False),
    Column("code", String(16), nullable=False, unique=True),
    Column("admits", Boolean, nullable=False),
    Column("plan", JSON, nullable=False),
    Column("focus", JSON, nullable=False),
    Column("changes", Integer, nullable=False),
    Column("created", Double, nullable=False),
    sqlite_autoincrement=True,
)

members = Table(
    "members",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("class_id", Integer, ForeignKey("classes.id", ondelete="CASCADE"), nullable=False),
    Column("learner", String(64), nullable=False, unique=True),
    Column("device", String(64), unique=True),
    Column("name", String(200), nullable=False),
    Column("folded", String(200), nullable=False),
    Column("number", Integer, nullable=False),
    Column("code", String(16), nullable=False, unique=True),
    Column("seen", Double, nullable=False),
    # The step that their page has open, if it is on a lesson, and when they came to it.
    Column("lesson", String(200), nullable=False, server_default=""),
    Column("step", String(64), nullable=False, server_default=""),
    Column("moved", Double, nullable=False, server_default="0"),
    # The device that their personal code took them away from, until it has been told.
    Column("displaced", String(64)),
    sqlite_autoincrement=True,
)

questions = Table(
    "questions",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("class_id", Integer, ForeignKey("classes.id", ondelete="CASCADE"), nullable=False),
    Column("content", JSON, nullable=False),
    Column("state", String(20), nullable=False),
    Column("asked", Double, nullable=False),
    sqlite_autoincrement=True,
)

votes = Table(
    "votes",
    metadata,
    Column("question", Integer, ForeignKey("questions.id", ondelete="CASCADE"), primary_key=True),
    Column("member", Integer, ForeignKey("members.id", ondelete="CASCADE"), primary_key=True),
    Column("answer", JSON, nullable=False),
    Column("made", Double, nullable=False),
)

guesses = Table(
    "guesses",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("origin", String(64), nullable=False),
    Column("made", Double, nullable=False),
    sqlite_autoincrement=True,
)

shared_tables = Table(
    "shared_tables",
    metadata,
    Column("id", Integer, primary_key=True),
    # The secret in its invitation.
    Column("code", String(64), nullable=False, unique=True),
    Column("class_id", Integer, ForeignKey("classes.id", ondelete="CASCADE")),
    # The tables of a class that were seated together have the same round.
    Column("round", String(32), nullable=False),
    # A game record with no deals and no seed.
    Column("head", JSON, nullable=False),
    Column("state", JSON, nullable=False),
    # How often the game has changed, and how often anything at the table has.
    Column("saves", Integer, nullable=False),
    Column("changes", Integer, nullable=False),
    Column("moved", Double, nullable=False),
    Index("tables_of_class", "class_id"),
    sqlite_autoincrement=True,
)

shared_deals = Table(
    "shared_deals",
    metadata,
    Column(
        "table_id", Integer, ForeignKey("shared_tables.id", ondelete="CASCADE"), primary_key=True
    ),
    Column("number", Integer, primary_key=True),
    Column("deal", JSON, nullable=False),
    Column("claimed", Integer),
    # The seats for which a bot made any move.
    Column("bots", JSON, nullable=False),
)

# A seat with no row is a bot's.
shared_seats = Table(
    "shared_seats",
    metadata,
    Column(
        "table_id", Integer, ForeignKey("shared_tables.id", ondelete="CASCADE"), primary_key=True
    ),
    Column("seat", Integer, primary_key=True),
    Column("learner", String(64), nullable=False),
    Column("name", String(200), nullable=False),
    # The secret that moves the seat to another device.
    Column("key", String(64), nullable=False),
    Column("seen", Double, nullable=False),
    Column("has_stand_in", Boolean, nullable=False),
    # How many deals were finished when they last asked for the next.
    Column("ready", Integer, nullable=False),
    Column("hints", Integer, nullable=False),
    Column("said", String(20), nullable=False),
    Column("said_at", Double, nullable=False),
    # The first deal that they sat in, and their own copy of the game among their saved games.
    Column("first_deal", Integer, nullable=False),
    Column("game", Integer),
    Index("seats_of_learner", "learner"),
)
