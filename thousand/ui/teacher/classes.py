from markupsafe import Markup

from thousand.ui.teacher.guard import TeachersPage


class ClassesPage(TeachersPage):
    def render(self) -> Markup:
        return Markup()
