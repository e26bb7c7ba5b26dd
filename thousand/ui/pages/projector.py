from markupsafe import Markup

from thousand.ui.teacher.guard import DeskPage


class Projector(DeskPage):
    def render(self) -> Markup:
        return Markup()


def page_for(query: object) -> type[Projector]:
    return Projector
