"""Teachers, classes and their members."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column(
        "responses", sa.Column("earlier", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.create_table(
        "teachers",
        sa.Column("id", sa.String(64), primary_key=True),
    )
    op.create_table(
        "teacher_devices",
        sa.Column("device", sa.String(64), primary_key=True),
        sa.Column(
            "teacher",
            sa.String(64),
            sa.ForeignKey("teachers.id", ondelete="CASCADE"),
            nullable=False,
        ),
    )
    op.create_table(
        "exercises",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("teacher", sa.String(64), sa.ForeignKey("teachers.id"), nullable=False),
        sa.Column("content", sa.JSON, nullable=False),
        sa.Column("updated", sa.Double, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "classes",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("teacher", sa.String(64), sa.ForeignKey("teachers.id"), nullable=False),
        sa.Column("code", sa.String(16), nullable=False, unique=True),
        sa.Column("admits", sa.Boolean, nullable=False),
        sa.Column("plan", sa.JSON, nullable=False),
        sa.Column("focus", sa.JSON, nullable=False),
        sa.Column("changes", sa.Integer, nullable=False),
        sa.Column("created", sa.Double, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "members",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column(
            "class_id", sa.Integer, sa.ForeignKey("classes.id", ondelete="CASCADE"), nullable=False
        ),
        sa.Column("learner", sa.String(64), nullable=False, unique=True),
        sa.Column("device", sa.String(64), unique=True),
        sa.Column("name", sa.String(200), nullable=False),
        sa.Column("folded", sa.String(200), nullable=False),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("code", sa.String(16), nullable=False, unique=True),
        sa.Column("seen", sa.Double, nullable=False),
        sa.Column("lesson", sa.String(200), nullable=False, server_default=""),
        sa.Column("step", sa.String(64), nullable=False, server_default=""),
        sa.Column("moved", sa.Double, nullable=False, server_default="0"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "questions",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column(
            "class_id", sa.Integer, sa.ForeignKey("classes.id", ondelete="CASCADE"), nullable=False
        ),
        sa.Column("content", sa.JSON, nullable=False),
        sa.Column("state", sa.String(20), nullable=False),
        sa.Column("asked", sa.Double, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "votes",
        sa.Column(
            "question",
            sa.Integer,
            sa.ForeignKey("questions.id", ondelete="CASCADE"),
            primary_key=True,
        ),
        sa.Column(
            "member", sa.Integer, sa.ForeignKey("members.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("answer", sa.JSON, nullable=False),
        sa.Column("made", sa.Double, nullable=False),
    )
    op.create_table(
        "guesses",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("origin", sa.String(64), nullable=False),
        sa.Column("made", sa.Double, nullable=False),
        sqlite_autoincrement=True,
    )
