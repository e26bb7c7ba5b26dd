"""The questions that one class has been asked, and its members' answers."""

from __future__ import annotations

import time
from typing import Literal, NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, insert, select, update

from thousand.storage.classes import Content
from thousand.storage.database import Database
from thousand.storage.schema import classes, members, questions, votes
from thousand.text.phrases import Phrase, Problem

TOO_LATE = Phrase("question-locked", "The answers are locked, so that tap was not counted.")

State = Literal["open", "locked", "revealed", "played-out"]


class QuestionRow(NamedTuple):
    """A question as it is stored, with its content as JSON."""

    id: int
    content: Content
    state: State


class Questions:
    """One class's stored questions. Nothing here reaches a question of another class."""

    def __init__(self, database: Database, class_id: int) -> None:
        self._database, self._class_id = database, class_id
        self._rows = select(questions.c.id, questions.c.content, questions.c.state).filter_by(
            class_id=class_id
        )

    def add(self, content: Content) -> int:
        row = {"class_id": self._class_id, "content": content, "state": "open"}
        added = insert(questions).values(asked=time.time(), **row).returning(questions.c.id)
        with self._database.transaction() as connection:
            number: int = connection.execute(added).scalar_one()
        return number

    def all(self) -> list[QuestionRow]:
        """The questions, in the order that they were asked."""
        with self._database.reading() as connection:
            rows = connection.execute(self._rows.order_by(questions.c.id))
            return [QuestionRow(*row) for row in rows]

    def load(self, number: int) -> QuestionRow | None:
        with self._database.reading() as connection:
            row = connection.execute(self._rows.filter_by(id=number)).first()
        return QuestionRow(*row) if row else None

    def move(self, number: int, before: State, after: State) -> None:
        """Change a question's state to `after`.

        It changes only from `before`, so that a double tap or a second window changes nothing more.
        """
        self._change(self._own(number) & (questions.c.state == before), state=after)

    def rewrite(self, number: int, content: Content) -> None:
        self._change(self._own(number), content=content)

    def vote(self, number: int, member: int, answer: str) -> None:
        """Store a member's answer in place of any earlier one, if the question is open and showing.

        Transactions run one at a time, so no answer can slip in behind the lock.
        """
        with self._database.transaction() as connection:
            if not self._takes_answers(connection, number, member):
                raise Problem(TOO_LATE())
            whose = {"question": number, "member": member}
            connection.execute(delete(votes).filter_by(**whose))
            connection.execute(insert(votes).values(answer=answer, made=time.time(), **whose))

    def votes(self, number: int) -> dict[str, str]:
        """Each answer under its learner's id."""
        query = select(members.c.learner, votes.c.answer).join_from(votes, members)
        query = query.where(votes.c.question == number, members.c.class_id == self._class_id)
        with self._database.reading() as connection:
            answers = {row.learner: row.answer for row in connection.execute(query)}
        return self._database.decoded(dict[str, str], answers)

    def _own(self, number: int) -> ColumnElement[bool]:
        return (questions.c.id == number) & (questions.c.class_id == self._class_id)

    def _takes_answers(self, connection: Connection, number: int, member: int) -> bool:
        query = select(classes.c.focus).select_from(classes.join(questions).join(members))
        focus = connection.scalar(
            query.where(self._own(number), questions.c.state == "open", members.c.id == member)
        )
        return focus is not None and focus.get("question") == number

    def _change(self, which: ColumnElement[bool], **values: object) -> None:
        """Update a question and count a change of its class, so that every page refreshes."""
        count_change = (
            update(classes).filter_by(id=self._class_id).values(changes=classes.c.changes + 1)
        )
        with self._database.transaction() as connection:
            if connection.execute(update(questions).where(which).values(values)).rowcount:
                connection.execute(count_change)
