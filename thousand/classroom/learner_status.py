"""Each learner's status by the clock: who is offline, and who needs help now."""

from __future__ import annotations

from typing import Literal, NamedTuple

from thousand.classroom.progress_grid import STUCK_WRONG, GridCell, ProgressGrid, State
from thousand.storage.classwork import Presence

OFFLINE_SECONDS = 8
"""The silence after which a member is offline.

With the teacher's own pulse, a dead phone shows within ten seconds.
"""
STUCK_SECONDS = 90
LEFT_SECONDS = 300
"""The silence after which a member has left, and so is not stuck.

A phone that is put down soon locks itself, so being offline is not yet having left.
"""


class StuckStep(NamedTuple):
    """The step that a member is stuck on, and what shows it."""

    lesson: str
    at: int
    """The index of the step."""
    why: Literal["wrong", "hints", "time"]


class LearnerStatus(NamedTuple):
    """One member at one moment. It changes only when the teacher's screen should."""

    member: int
    offline: bool
    lesson: str
    step: str
    stuck: StuckStep | None

    def state_of(self, cell: GridCell, lesson: str, step: str) -> State | Literal["offline"]:
        """The state to show in a cell, allowing for idleness and being offline on the open step."""
        if (lesson, step) != (self.lesson, self.step) or cell.state in ("done", "stuck"):
            return cell.state
        if self.stuck and self.stuck.why == "time":
            return "stuck"
        return "offline" if self.offline else "working"


def statuses(grid: ProgressGrid, now: float) -> list[LearnerStatus]:
    """The status of each member at the time `now`, in the grid's order."""
    return [
        LearnerStatus(
            each.member.id,
            now - each.member.seen > OFFLINE_SECONDS,
            each.lesson,
            each.step,
            _stuck_step(grid, each, now) if now - each.member.seen <= LEFT_SECONDS else None,
        )
        for each in grid.presences
    ]


def _stuck_step(grid: ProgressGrid, presence: Presence, now: float) -> StuckStep | None:
    """Where a member is stuck: on the open step, or on one that they have just given up on."""
    places = [(presence.lesson, presence.step)]
    latest = grid.latest(presence.member)
    if latest and now - latest.made <= LEFT_SECONDS:
        places.append((latest.lesson, latest.step))
    for name, step_id in places:
        lesson = grid.lesson(name)
        for index, step in enumerate(lesson.steps if lesson else ()):
            if step.id != step_id:
                continue
            cell = grid.cell(presence.member, name, step)
            if cell.state == "stuck":
                why: Literal["wrong", "hints"]
                why = "wrong" if cell.wrong_in_a_row >= STUCK_WRONG else "hints"
                return StuckStep(name, index, why)
            idle = now - max(presence.moved, cell.progressed) > STUCK_SECONDS
            if idle and (name, step_id) == places[0] and cell.state != "done":
                return StuckStep(name, index, "time")
    return None
