"""All of a learner's progress, read from its tables or written to them."""

from __future__ import annotations

from typing import Any

from sqlalchemy import ColumnElement, Connection, Table, delete, insert, select

from thousand.storage.progress_file import ProgressFile
from thousand.storage.schema import checks, places, responses, review


def _own(table: Table, learner: str) -> ColumnElement[bool]:
    """The condition for a learner's rows.

    What a teacher keeps of an earlier take is neither exported nor replaced.
    """
    own = table.c.learner == learner
    return own & ~responses.c.earlier if table is responses else own


def read(connection: Connection, learner: str) -> ProgressFile:
    def rows(table: Table) -> list[dict[str, Any]]:
        columns = [each for each in table.c if each.name not in ("id", "learner", "earlier")]
        query = select(*columns).where(_own(table, learner)).order_by(*table.primary_key)
        return [dict(row) for row in connection.execute(query).mappings()]

    lessons = {row.pop("lesson"): row for row in rows(places)}
    for row in rows(responses):
        steps = lessons[row.pop("lesson")].setdefault("responses", {})
        steps.setdefault(row.pop("step"), []).append(row)
    skills = {row.pop("skill"): row for row in rows(review)}
    return ProgressFile.model_validate(
        {"lessons": lessons, "review": skills, "checks": rows(checks)}
    )


def write(connection: Connection, learner: str, progress: ProgressFile) -> None:
    lessons = progress.lessons.items()
    tables = {
        places: [{"lesson": n, **work.model_dump(exclude={"responses"})} for n, work in lessons],
        responses: [
            {"lesson": name, "step": step, **response.model_dump()}
            for name, work in lessons
            for step, made in work.responses.items()
            for response in made
        ],
        review: [{"skill": skill, **at.model_dump()} for skill, at in progress.review.items()],
        checks: [result.model_dump() for result in progress.checks],
    }
    for table, rows in tables.items():
        connection.execute(delete(table).where(_own(table, learner)))
        if rows:
            connection.execute(insert(table), [{"learner": learner, **row} for row in rows])
