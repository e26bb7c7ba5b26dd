"""The addresses of `?page=home` and `?page=course`, with their parameters."""

from thousand.text.phrases import N_
from thousand.ui.page.route import EXACT, WORD, Route

ROUTES = [
    Route("home", N_("Thousand"), "thousand.ui.course.home_page", {}),
    Route(
        "course",
        N_("Course"),
        "thousand.ui.course.course_page",
        {"lesson": EXACT, "drill": WORD, "check": EXACT, "game": WORD},
        in_header=True,
    ),
]
