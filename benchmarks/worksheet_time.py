"""How much CPU time a worksheet takes to word and draw, for a plan and for all the lessons.

python benchmarks/worksheet_time.py

Each worksheet is made in a new process, so its time includes reading the lessons, loading
ReportLab and reading the font, as on a teacher's first press.
"""

from __future__ import annotations

import time
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor

from thousand.classroom.plan_presets import ready_plan
from thousand.teaching.course import shipped_course
from thousand.text import words
from thousand.ui.printing.worksheet import worksheet

MOST_SECONDS = 3.0


def cpu_seconds(lessons: Sequence[str], language: str) -> tuple[float, float]:
    """The time for the worksheet's words, and the time for its PDF."""
    start = time.process_time()
    course = shipped_course()
    with words.using_language(language):
        handout = worksheet([course.lesson(name) for name in lessons])
    middle = time.process_time()
    from thousand.ui.printing.typesetting import handout_pdf

    handout_pdf(handout)
    return middle - start, time.process_time() - middle


def main() -> None:
    planned = [item.lesson for item in ready_plan("90").items if item.kind == "lesson"]
    choices = {"the 90-minute plan": [*dict.fromkeys(planned)], "all": [*shipped_course().openings]}
    slowest = 0.0
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
        for title, lessons in choices.items():
            for language in words.languages():
                wording, drawing = pool.submit(cpu_seconds, lessons, language).result()
                slowest = max(slowest, wording + drawing)
                print(
                    f"{title}, {len(lessons)} lessons, {language}: {wording + drawing:.2f} s "
                    f"({wording:.2f} for the words, {drawing:.2f} for the PDF)"
                )
    if slowest >= MOST_SECONDS:
        raise SystemExit(f"A worksheet took {MOST_SECONDS:.0f} s or more.")


if __name__ == "__main__":
    main()
