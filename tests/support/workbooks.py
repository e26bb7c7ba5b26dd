"""Workbooks for tests, written by other libraries than the one that reads them."""

import io

import odfdo
import openpyxl


def _typed(text):
    rows = (line.split(",") for line in text.splitlines())
    return [[int(c) if c.lstrip("-").isdecimal() else c or None for c in row] for row in rows]


def xlsx(**tabs):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for name, text in tabs.items():
        tab = book.create_sheet(name)
        for row in _typed(text):
            tab.append(row)
    book.save(file)
    return file.getvalue()


def ods(**tabs):
    book, file = odfdo.Document("spreadsheet"), io.BytesIO()
    for name, text in tabs.items():
        tab = odfdo.Table(name)
        tab.set_values(_typed(text))
        book.body.append(tab)
    book.save(file)
    return file.getvalue()
