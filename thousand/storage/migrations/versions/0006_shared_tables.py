"""Tables at which people play each other, each on their own device."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def _table_id() -> sa.Column[int]:
    owner = sa.ForeignKey("shared_tables.id", ondelete="CASCADE")
    return sa.Column("table_id", sa.Integer, owner, primary_key=True)


def upgrade() -> None:
    op.create_table(
        "shared_tables",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("code", sa.String(64), nullable=False, unique=True),
        sa.Column("class_id", sa.Integer, sa.ForeignKey("classes.id", ondelete="CASCADE")),
        sa.Column("round", sa.String(32), nullable=False),
        sa.Column("head", sa.JSON, nullable=False),
        sa.Column("state", sa.JSON, nullable=False),
        sa.Column("saves", sa.Integer, nullable=False),
        sa.Column("changes", sa.Integer, nullable=False),
        sa.Column("moved", sa.Double, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_index("tables_of_class", "shared_tables", ["class_id"])
    op.create_table(
        "shared_deals",
        _table_id(),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("deal", sa.JSON, nullable=False),
        sa.Column("claimed", sa.Integer),
        sa.Column("bots", sa.JSON, nullable=False),
    )
    op.create_table(
        "shared_seats",
        _table_id(),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("learner", sa.String(64), nullable=False),
        sa.Column("name", sa.String(200), nullable=False),
        sa.Column("key", sa.String(64), nullable=False),
        sa.Column("seen", sa.Double, nullable=False),
        sa.Column("has_stand_in", sa.Boolean, nullable=False),
        sa.Column("ready", sa.Integer, nullable=False),
        sa.Column("hints", sa.Integer, nullable=False),
        sa.Column("said", sa.String(20), nullable=False),
        sa.Column("said_at", sa.Double, nullable=False),
        sa.Column("first_deal", sa.Integer, nullable=False),
        sa.Column("game", sa.Integer),
    )
    op.create_index("seats_of_learner", "shared_seats", ["learner"])
