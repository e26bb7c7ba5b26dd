"""Each round of same deals keeps the cards of the deals that have saved games.

Up to revision 0003 a bot chose among a seed's shuffles, so the seed alone cannot give them again.
A saved game holds its cards, and is filed under a digest that tells which round it belongs to.
"""

import hashlib
import json
from collections.abc import Iterator
from contextlib import suppress
from itertools import product
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

# A round's settings may have been changed since a deal was played, and may be changed back.
SETTINGS = list(product(range(6), ("easy", "normal", "hard"), (True, False)))
# A damaged row is left as it is, and reported by whatever reads it.
DAMAGE = (ValueError, TypeError, KeyError, AttributeError)

PLAYED = sa.text("""
    SELECT games.rules, CAST(games.head AS TEXT), CAST(deals.deal AS TEXT)
    FROM members
    JOIN games ON games.learner = members.learner || '-deals'
    JOIN deals ON deals.game = games.id AND deals.number = 1
    WHERE members.class_id = :class_id
    ORDER BY games.id
""")
classes = sa.table("classes", sa.column("id", sa.Integer), sa.column("plan", sa.JSON))


def upgrade() -> None:
    connection = op.get_bind()
    plans = sa.select(classes.c.id, sa.cast(classes.c.plan, sa.Text))
    for class_id, stored in connection.execute(plans).all():
        records = {}
        for filed_as, head, deal in connection.execute(PLAYED, {"class_id": class_id}).all():
            with suppress(*DAMAGE):
                unplayed = json.loads(deal) | {"actions": []}
                record = json.loads(head) | {"deals": [unplayed]}
                records[filed_as, json.dumps(record, sort_keys=True)] = record
        with suppress(*DAMAGE):
            plan = json.loads(stored)
            for item in (*plan.get("items", ()), *plan.get("dropped_deals", ())):
                if item.get("deals") and (kept := list(_deals_of(item["id"], records))):
                    item["deals"]["kept"] = kept
            if plan != json.loads(stored):
                connection.execute(classes.update().filter_by(id=class_id).values(plan=plan))


def _deals_of(item_id: str, records: dict[tuple[str, str], Any]) -> Iterator[dict[str, Any]]:
    """The cards of those games that were played in this round."""
    for (filed_as, _), record in records.items():
        contents = (json.dumps([item_id, *each, record], sort_keys=True) for each in SETTINGS)
        digests = (hashlib.sha256(content.encode()).hexdigest()[:32] for content in contents)
        if filed_as.removeprefix("class ") in digests:
            (deal,) = record["deals"]
            cards = {"hands": deal["hands"], "talon": deal["talon"]}
            yield {"filed_as": filed_as, "dealer": record["dealer"], **cards}
