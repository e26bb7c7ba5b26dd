from markupsafe import Markup

from thousand.ui.classroom.member import MembersPage


class DealsPage(MembersPage):
    def render(self) -> Markup:
        return Markup()
