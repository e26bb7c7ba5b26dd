"""Where a deal was claimed, and the device that a member has moved from."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("deals", sa.Column("claimed", sa.Integer))
    op.add_column("members", sa.Column("displaced", sa.String(64)))
