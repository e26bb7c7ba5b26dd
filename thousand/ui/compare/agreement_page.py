"""One page to print and agree on before playing, in one or two languages."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial

from markupsafe import Markup

from thousand.background import BackgroundJob
from thousand.teaching.task import NOT_A_CHOICE
from thousand.text import words
from thousand.text.phrases import Problem
from thousand.text.words import _
from thousand.ui.compare.visit_page import VisitPage
from thousand.ui.kit.component import Event
from thousand.ui.kit.file_transfer import Download
from thousand.ui.kit.markup import render
from thousand.ui.page.base import Visitor
from thousand.ui.printing.agreement_text import AgreementText, agreement_text_in

NONE = "none"
PLAYS = ("tick", "ours", "theirs")
CLAUSES_SHOWN = 3


def _draw_pdf(languages: list[AgreementText], seats: int) -> tuple[bytes, int]:
    """The PDF, and how many clauses it leaves out. ReportLab is loaded only here."""
    from thousand.ui.printing.agreement import agreement_pdf

    return agreement_pdf(languages, seats)


class AgreementPage(VisitPage):
    """The page that previews the agreement and saves it as a PDF.

    `first` and `second` in its address are the languages, and `plays` is one of `PLAYS`.
    """

    def __init__(self, visitor: Visitor, query: Mapping[str, str]) -> None:
        super().__init__(visitor, query)
        codes = words.languages()
        self._choices = {"first": codes, "second": [NONE, *codes], "plays": list(PLAYS)}
        self._drawing: BackgroundJob[tuple[bytes, int]] | None = None
        self._download: Download | None = None
        self._left_out = 0
        self._awaits_order = False
        """Whether the page is full, and the minor differences are still being found out."""
        self._order_was_provisional = False
        for name in self._choices:
            if name in query:
                self._choose(name, query[name].strip().lower())

    def _choose(self, name: str, value: str) -> None:
        if value not in self._choices[name]:
            raise Problem(NOT_A_CHOICE(name=name, choices=", ".join(self._choices[name])))
        self.query[name] = value
        self._drawing, self._download, self._awaits_order = None, None, False

    @property
    def title(self) -> str:
        return _("Agree on the rules")

    @property
    def languages(self) -> list[str]:
        both = self.query.get("first", words.language()), self.query.get("second", NONE)
        return [code for code in dict.fromkeys(both) if code != NONE]

    @property
    def plays(self) -> str:
        return self.query.get("plays", PLAYS[0])

    def _texts(self, settings: list[str]) -> list[AgreementText]:
        chosen = {"ours": self.known, "theirs": self.theirs}.get(self.plays)
        return [agreement_text_in(code, self.sets, settings, chosen) for code in self.languages]

    def on_choose(self, event: Event) -> None:
        name, _space, value = event.value.partition(" ")
        if value in self._choices.get(name, ()):
            self._choose(name, value)

    def on_print(self, event: Event) -> None:
        if self._drawing is None and not self._awaits_order:
            self._draw()

    def _draw(self) -> None:
        seats = max(each.rules.layout.seats for each in self.sets)
        self._download, self._awaits_order, self._order_was_provisional = (
            None,
            False,
            self.bar.is_running,
        )
        self._drawing = BackgroundJob(partial(_draw_pdf, self._texts(self.settings()), seats))

    def catch_up(self) -> None:
        if self._awaits_order and not self.bar.is_running:
            self._draw()
        if self._drawing and (drawn := self._drawing.result()):
            pdf, self._left_out = drawn
            self._drawing, self._awaits_order = (
                None,
                self._order_was_provisional and self._left_out > 0,
            )
            if not self._awaits_order:
                name = f"thousand-agreement-{'-'.join(self.languages)}.pdf"
                self._download = Download(name, pdf, "application/pdf")

    def render(self) -> Markup:
        return render(
            "compare/agreement",
            page=self,
            names={code: words.language_name(code) for code in words.languages()},
            preview=self._texts(self.settings()[:CLAUSES_SHOWN]),
            drawing=self._drawing is not None or self._awaits_order,
            bar=self.bar.render() if self._awaits_order else "",
            download=self._download,
            left_out=self._left_out,
        )
