"""The code with which other phones follow a score sheet."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("sheets", sa.Column("follow_code", sa.String(64)))
    op.create_index("sheets_by_code", "sheets", ["follow_code"], unique=True)
