"""Games with their deals, lessons with their responses, drills, and each learner's switches."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "games",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("learner", sa.String(64), nullable=False),
        sa.Column("rules", sa.String(200), nullable=False),
        sa.Column("seed", sa.String(40), nullable=False),
        sa.Column("head", sa.JSON, nullable=False),
        sa.Column("seating", sa.JSON, nullable=False),
        sa.Column("title", sa.String(200), nullable=False),
        sa.Column("totals", sa.JSON, nullable=False),
        sa.Column("winners", sa.JSON, nullable=False),
        sa.Column("over", sa.Boolean, nullable=False),
        sa.Column("saves", sa.Integer, nullable=False),
        sa.Column("updated", sa.Double, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_index("games_of_learner", "games", ["learner"])
    op.create_table(
        "deals",
        sa.Column(
            "game", sa.Integer, sa.ForeignKey("games.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("deal", sa.JSON, nullable=False),
        sa.Column("grades", sa.JSON),
    )
    op.create_table(
        "switches",
        sa.Column("learner", sa.String(64), primary_key=True),
        sa.Column("name", sa.String(40), primary_key=True),
        sa.Column("value", sa.String(200), nullable=False),
    )
    op.create_table(
        "places",
        sa.Column("learner", sa.String(64), primary_key=True),
        sa.Column("lesson", sa.String(200), primary_key=True),
        sa.Column("step", sa.String(64), nullable=False),
        sa.Column("finished", sa.Boolean, nullable=False),
        sa.Column("updated", sa.Double, nullable=False),
    )
    op.create_table(
        "responses",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("learner", sa.String(64), nullable=False),
        sa.Column("lesson", sa.String(200), nullable=False),
        sa.Column("step", sa.String(64), nullable=False),
        sa.Column("kind", sa.String(20), nullable=False),
        sa.Column("value", sa.String(200), nullable=False),
        sa.Column("solves", sa.Boolean, nullable=False),
        sa.Column("made", sa.Double, nullable=False),
    )
    op.create_index("responses_of_learner", "responses", ["learner", "lesson"])
    op.create_table(
        "review",
        sa.Column("learner", sa.String(64), primary_key=True),
        sa.Column("skill", sa.String(40), primary_key=True),
        sa.Column("missed", sa.Double, nullable=False),
        sa.Column("cleared", sa.Double, nullable=False),
    )
    op.create_table(
        "rounds",
        sa.Column("learner", sa.String(64), primary_key=True),
        sa.Column("name", sa.String(255), primary_key=True),
        sa.Column("state", sa.JSON, nullable=False),
    )
    op.create_table(
        "checks",
        sa.Column("learner", sa.String(64), primary_key=True),
        sa.Column("finished", sa.Double, primary_key=True),
        sa.Column("missed", sa.JSON, nullable=False),
    )
    op.create_table(
        "templates",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("learner", sa.String(64), nullable=False),
        sa.Column("content", sa.JSON, nullable=False),
        sa.Column("updated", sa.Double, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_index("templates_of_learner", "templates", ["learner"])
    op.create_table(
        "sheets",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("learner", sa.String(64), nullable=False),
        sa.Column("content", sa.JSON, nullable=False),
        sa.Column("saves", sa.Integer, nullable=False),
        sa.Column("updated", sa.Double, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_index("sheets_of_learner", "sheets", ["learner"])
