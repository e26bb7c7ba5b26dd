"""Notebooks as a teacher writes them, with a plot, a photograph and a table."""

import base64
import io

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from PIL import Image

KERNEL = {"kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"}}
IMPORTS = "from thousand.lesson import Exercise, Position, Table"
EXERCISE = 'Exercise(hand="A♥ 9♠", trick="K♥", ask="Your go!")'
POSITION = (
    'Position("A♥ 10♥ K♥ Q♥ A♠ 10♠ 9♣", talon="J♥ 9♦ A♣",'
    ' moves="bid 100, pass, pass, give 9♣ 1, give 9♦ 2, contract 100")'
)
PLOT = """\
import matplotlib.pyplot as plt
import pandas as pd
from thousand import simulate

deals = pd.DataFrame(simulate("polish-kurnik", deals=20, seed=1))
deals.declarer_score.plot.hist(xlabel="The declarer's score")"""


def photograph(size=(3000, 2000)):
    """As a phone takes it: large, lying on its side, and with the place in its metadata."""
    about, file = Image.Exif(), io.BytesIO()
    about[0x0112], about[0x010E] = 6, "Our kitchen in Lviv"
    Image.radial_gradient("L").resize(size).convert("RGB").save(file, "JPEG", exif=about)
    return file.getvalue()


def markdown(text, **attachments):
    cell = new_markdown_cell(text)
    if attachments:
        encoded = {name: base64.b64encode(data).decode() for name, data in attachments.items()}
        cell["attachments"] = {name: {"image/jpeg": text} for name, text in encoded.items()}
    return cell


def write_notebook(path, *cells):
    """A text is a code cell. The first two cells are a title and the imports."""
    made = [markdown("# Club night\n\nOur own lesson."), new_code_cell(IMPORTS)]
    made += [new_code_cell(cell) if isinstance(cell, str) else cell for cell in cells]
    for number, cell in enumerate(made, 1):
        cell["id"] = f"cell-{number}"
    path.parent.mkdir(parents=True, exist_ok=True)
    nbformat.write(new_notebook(cells=made, metadata=KERNEL), path)
    return path


def write_club_lesson(folder, *more):
    """One step with a plot, a photograph and a DataFrame over a table, and one with an exercise."""
    cells = (
        markdown("## Last Friday\n\n![Our table](<our table.jpg>)"),
        PLOT,
        'deals[["declarer", "contract", "made"]].head(3)',
        f"table = Table({POSITION})\ntable",
        EXERCISE,
    )
    path = write_notebook(folder / "club.ipynb", *cells, *more)
    (folder / "our table.jpg").write_bytes(photograph())
    return path
