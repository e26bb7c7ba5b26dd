"""The subcommands. Each imports what it needs when it runs."""

from __future__ import annotations

import typer

from thousand.cli import (
    arena,
    chat,
    check,
    compare,
    hub,
    lab,
    replay,
    review,
    score,
    serving,
    site,
    workshop,
)
from thousand.text.words import _

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.callback(
    invoke_without_command=True,
    help=_("Learn and play the card game Thousand. With no command, serves the app."),
)(serving.serve_by_default)
app.command(help=_("Serve the app and open it in the browser."))(serving.serve)
app.command(help=_("Serve the app to a class, with a dashboard for its teacher."))(
    workshop.workshop
)
app.command(help=_("Print the teacher's private link."))(workshop.teacher_link)
app.command(help=_("Copy the lessons to a folder and open them in JupyterLab."))(lab.lab)
app.command(help=_("Build the app as plain files, for any static host."))(site.site)
app.command(
    help=_("Check templates, game records, progress files, lessons, characters and decks.")
)(check.check)
app.command(help=_("Test the language model that writes table talk."))(chat.check_chat)
app.command(help=_("Print the score sheet of a game record."))(replay.replay)
app.command(help=_("Print the coach's review of a game record."))(review.review)
app.command(help=_("Print the differences between sets of rules."))(compare.compare)
app.command(help=_("Total a score sheet that was kept at a real table."))(score.score)
app.command(help=_("Play bot A against bot B on the same deals from every seat."))(arena.arena)
app.command(hidden=True)(hub.hub_server)
