from markupsafe import Markup

from thousand.ui.classroom.member import MembersPage


class FollowingPage(MembersPage):
    def render(self) -> Markup:
        return Markup()
