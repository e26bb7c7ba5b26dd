"""People's own characters and decks, what was said at a table, and the count of chat calls."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    for name in ("characters", "decks"):
        op.create_table(
            name,
            sa.Column("id", sa.Integer, primary_key=True),
            sa.Column("learner", sa.String(64), nullable=False),
            sa.Column("name", sa.String(200), nullable=False),
            sa.Column("content", sa.JSON, nullable=False),
            sqlite_autoincrement=True,
        )
        op.create_index(f"{name}_of_learner", name, ["learner"])
    op.create_table(
        "talk",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column(
            "game", sa.Integer, sa.ForeignKey("games.id", ondelete="CASCADE"), nullable=False
        ),
        sa.Column("deal", sa.Integer, nullable=False),
        sa.Column("moves", sa.Integer, nullable=False),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("occasion", sa.String(20), nullable=False),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("was_asked", sa.Boolean, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_index("talk_of_game", "talk", ["game"])
    op.create_table(
        "chat_days",
        sa.Column("day", sa.String(10), primary_key=True),
        sa.Column("calls", sa.Integer, nullable=False),
        sa.Column("error", sa.String(40), nullable=False),
        sa.Column("resting_until", sa.Double, nullable=False),
    )
