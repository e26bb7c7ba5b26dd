"""The options that several commands take."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from thousand.text.words import _

AsJson = Annotated[bool, typer.Option("--json", help=_("Print JSON."))]
Port = Annotated[
    int | None,
    typer.Option(min=0, max=65535, help=_("Use this port, not the first free one from 8866.")),
]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help=_("Do not open a browser."))]
DataDir = Annotated[Path | None, typer.Option(help=_("Keep games and progress in this folder."))]
Lan = Annotated[bool, typer.Option("--lan", help=_("Let other devices on the network connect."))]
BaseUrl = Annotated[str, typer.Option(help=_("The path under which a proxy serves the app."))]
Lessons = Annotated[Path | None, typer.Option(help=_("Also serve the lessons in this folder."))]
