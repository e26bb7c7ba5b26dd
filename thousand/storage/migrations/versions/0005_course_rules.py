"""The rules under which a lesson was taken. Until now every lesson taught `russian`."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("places", sa.Column("rules", sa.Text, nullable=False, server_default="russian"))
    # One choice now stands for both lessons and drills. Whoever has begun the lessons keeps them.
    op.execute(
        "UPDATE switches SET name = 'course-rules' "
        "WHERE name = 'drill-rules' AND learner NOT IN (SELECT learner FROM places)"
    )
