"""The small pictures that ReportLab lays out among the text: a card, and a box to tick."""

from __future__ import annotations

from reportlab.lib.colors import HexColor
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.platypus import Flowable

from thousand.ui.printing.document import BOLD, FAINT, INK, REGULAR, RULE, printable
from thousand.ui.printing.handout import Face

CARD_WIDTH, CARD_HEIGHT, CORNER = 21.5, 30.0, 2.0
CAPTION_SIZE, CAPTION_HEIGHT = 7.5, 10.0
LINE_WIDTH = 0.7
RED = HexColor("#c01822")


class CardPicture(Flowable):
    """A card or an empty place for one, with its caption below."""

    def __init__(self, face: Face) -> None:
        super().__init__()
        self._face, self._caption = face, printable(face.caption, REGULAR)
        self.width = max(CARD_WIDTH, stringWidth(self._caption, REGULAR, CAPTION_SIZE) + 2)
        self.height = CARD_HEIGHT + CAPTION_HEIGHT * bool(face.caption)

    def draw(self) -> None:
        canvas, face = self.canv, self._face
        middle, bottom = self.width / 2, self.height - CARD_HEIGHT
        canvas.setLineWidth(LINE_WIDTH)
        canvas.setStrokeColor(INK if face.rank else RULE)
        canvas.roundRect(middle - CARD_WIDTH / 2, bottom, CARD_WIDTH, CARD_HEIGHT, CORNER)
        ink = RED if face.symbol in ("♥", "♦") else INK
        for text, font, size, colour, baseline in (
            (face.rank, BOLD, 11.5, ink, bottom + 17),
            (face.symbol, REGULAR, 14, ink, bottom + 3.5),
            (self._caption, REGULAR, CAPTION_SIZE, FAINT, 1.5),
        ):
            if text:
                canvas.setFont(font, size)
                canvas.setFillColor(colour)
                canvas.drawCentredString(middle, baseline, text)


class TickBox(Flowable):
    """An empty square, level with the first line of type of that size."""

    def __init__(self, size: float) -> None:
        super().__init__()
        self.width, self.height = size, size * 1.15

    def draw(self) -> None:
        self.canv.setLineWidth(LINE_WIDTH)
        self.canv.rect(0, 0, self.width, self.width)
