"""`Component`, a piece of the screen that turns events into HTML, and the `Event` it is given."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable

from markupsafe import Markup
from pydantic import BaseModel, Field

from thousand.parsing import files

MOST_FILE_BYTES = files.MOST_BYTES
"""The size limit of an upload. The page checks it first, and sends nothing larger."""


class Event(BaseModel):
    """A message from the page, which is never trusted."""

    do: str = Field(pattern=r"^[a-z][a-z_]{0,20}$")
    value: str = Field("", max_length=4000)
    file: str = Field("", max_length=MOST_FILE_BYTES * 4 // 3 + 4)
    """The bytes of a file that the person chose, in base64. `value` is then its name."""
    moment: str = Field("", max_length=100)
    """The `data-moment` around the control, which tells what the person saw when they pressed."""
    learner: str = Field("", max_length=100)
    origin: str = Field("", max_length=100)
    home: str = Field("", max_length=500)
    """The address of the app's home page, as the browser reaches it."""
    languages: list[str] = Field([], max_length=50)


class Component(ABC):
    """A piece of the screen, which handles events and renders itself as HTML.

    A control with `data-do="hint"` calls `on_hint`; one with `data-action` calls `on_act`.
    """

    @abstractmethod
    def render(self) -> Markup: ...

    def inner(self) -> Component | None:
        """The component that gets the events this one has no handler for."""
        return None

    @property
    def theme(self) -> str:
        """The colour theme. Only the outermost component is asked for it."""
        return "system"

    def handle(self, event: Event) -> None:
        """Call the event's `on_*` handler, here or on the inner component, and then `catch_up`."""
        if handler := getattr(self, f"on_{event.do}", None):
            handler(event)
        elif inner := self.inner():
            inner.handle(event)
        self.catch_up()

    def pulse(self) -> bool:
        """Whether what others have done calls for drawing again.

        An idle page asks every few seconds, or as often as the milliseconds in a `data-pulse` say.
        """
        inner = self.inner()
        return inner.pulse() if inner else False

    def probe(self) -> Callable[[], bool] | None:
        """A quick test of whether there is news, for a page that cannot wait for its next pulse.

        The host may call it from any thread, many times a second.
        """
        inner = self.inner()
        return inner.probe() if inner else None

    def catch_up(self) -> None:  # noqa: B027 - most components wait for nothing
        """Collect what background jobs have finished.

        While the HTML has a `data-poll`, the page keeps sending events, so that this is called.
        """
