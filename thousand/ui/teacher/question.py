from markupsafe import Markup

from thousand.ui.teacher.tab import Tab


class Placeholder(Tab):
    def render(self) -> Markup:
        return Markup()


TAB = Placeholder
