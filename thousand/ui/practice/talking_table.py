"""The practice table with a conversation: a history, answers, muting and generated lines."""

from __future__ import annotations

from collections.abc import Callable

from markupsafe import Markup

from thousand.practice.game import GameInProgress
from thousand.ui.characters.generating import what_is_sent
from thousand.ui.kit.component import Event
from thousand.ui.kit.forms import index_in
from thousand.ui.kit.markup import render
from thousand.ui.page.base import Visitor
from thousand.ui.practice.conversation import LONGEST_MESSAGE, Conversation
from thousand.ui.practice.game_table import GameTable
from thousand.ui.settings.panel import SWITCHES
from thousand.ui.table.scene import Scene


class TalkingTable(GameTable):
    """A game table whose bots' talk is kept, and may come from the server's language model."""

    def __init__(self, practice: GameInProgress, visitor: Visitor) -> None:
        super().__init__(practice, visitor.settings)
        self._conversation = Conversation(practice, visitor)
        self._menu.offers_talk = True
        self._is_talk_open, self._messages = False, 0
        self._notice_was_shown = False

    @property
    def tools(self) -> tuple[str, ...]:
        is_lively = self._conversation.generator.is_on and self._conversation.talkers
        return (*super().tools, *["talk"] * bool(is_lively))

    @property
    def _moves_by_itself(self) -> bool:
        return not self._is_talk_open and super()._moves_by_itself

    def put_away(self) -> None:
        super().put_away()
        self._is_talk_open = False

    def on_act(self, event: Event) -> None:
        self.on_noted(event)
        super().on_act(event)

    def on_noted(self, event: Event) -> None:
        """The person has had the notice before them, and goes on. Only now may a call be made."""
        if self._notice_was_shown:
            self._conversation.generator.note_notice_seen()

    def on_talk(self, event: Event) -> None:
        self._is_talk_open, self._menu.pane = event.value == "open", ""

    def on_say(self, event: Event) -> None:
        if self._conversation.generator.is_on:
            self.on_noted(event)
            self._conversation.say(event.value)
            self._messages += 1

    def on_mute(self, event: Event) -> None:
        number, _space, state = event.value.partition(" ")
        if (seat := index_in(number, len(self.practice.seating.seats))) is not None:
            self._conversation.silence(seat, silent=state == "on")

    def handle(self, event: Event) -> None:
        super().handle(event)
        self._conversation.follow()

    def pulse(self) -> bool:
        return self._conversation.collect()

    def probe(self) -> Callable[[], bool] | None:
        return self._conversation.probe()

    def _annotate(self, scene: Scene) -> None:
        self._conversation.add_bubble(scene)

    def render(self) -> Markup:
        talk = self._conversation
        self._notice_was_shown = talk.generator.owes_notice and bool(talk.talkers)
        notice = Markup()
        if self._notice_was_shown:
            notice = render("practice/talk_notice", what_is_sent=what_is_sent())
        if not self._is_talk_open:
            return notice + super().render()
        return (
            notice
            + super().render()
            + render(
                "practice/talk_dialog",
                talk=talk,
                names=talk.seating.names(),
                settings=self._settings,
                switches=SWITCHES,
                longest=LONGEST_MESSAGE,
                messages=self._messages,
                what_is_sent=what_is_sent(),
            )
        )
