"""The result of a deal and the score sheet, from the engine's lines."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from thousand.engine.deal import Ending
from thousand.engine.game import Game, Scored
from thousand.engine.scoring.sheet import Score
from thousand.engine.standing import Account, Standing
from thousand.rules import Rules
from thousand.rules.table_words import worded
from thousand.text import words
from thousand.text.phrases import N_
from thousand.text.words import _

# For each way that a declarer's deal can end: the viewer's own, then anyone else's.
_HEADLINES = {
    True: (N_("You made your contract"), N_("{who} made the contract")),
    False: (N_("Your contract failed"), N_("{who} failed the contract")),
    Ending.WRITTEN_OFF: (N_("You wrote the deal off"), N_("{who} wrote the deal off")),
    Ending.CONCEDED: (N_("You gave up"), N_("{who} gave up")),
    Ending.BOUGHT_BACK: (N_("You paid for a redeal"), N_("{who} paid for a redeal")),
}


class ScoreEntry(NamedTuple):
    """One side's part of a deal's score."""

    name: str
    change: int
    total: int
    lines: list[tuple[int, str]]


class DealResult(NamedTuple):
    """A finished deal in words: a headline, and each side's score."""

    number: int
    headline: str
    entries: list[ScoreEntry]


class SideScore(NamedTuple):
    """Where one side stands."""

    name: str
    total: int
    counters: list[str]


def side_names(rules: Rules, names: Sequence[str]) -> list[str]:
    return [words.listed(names[side :: rules.sides]) for side in range(rules.sides)]


def sides(standing: Standing, rules: Rules, names: Sequence[str]) -> list[SideScore]:
    pairs = zip(side_names(rules, names), standing.accounts, strict=True)
    return [SideScore(name, account.total, counters(account, rules)) for name, account in pairs]


def result(game: Game, index: int, names: Sequence[str], viewer: int | None = None) -> DealResult:
    done = game.finished[index]
    sides = entries(game.rules, done.deal.standing, done.score, names)
    return DealResult(index + 1, _headline(done, names, viewer), sides)


def entries(rules: Rules, before: Standing, score: Score, names: Sequence[str]) -> list[ScoreEntry]:
    found = []
    for side, name in enumerate(side_names(rules, names)):
        lines = [(ln.points, words.say(ln.reason, names)) for ln in score.lines if ln.seat == side]
        total = score.standing.accounts[side].total
        found.append(ScoreEntry(name, total - before.accounts[side].total, total, lines))
    return found


def _headline(done: Scored, names: Sequence[str], viewer: int | None) -> str:
    deal, score = done
    if deal.cause:
        return _("No play, since {cause}", cause=deal.cause)
    if deal.contract is None or deal.ending is None:
        return _("Nobody bid, so it was raspasy")
    declarer = deal.contract.declarer
    texts = _HEADLINES[deal.ending if score.made is None else score.made]
    return _(worded(texts[declarer != viewer], deal.rules), who=names[declarer])


def verdict(game: Game, names: Sequence[str], viewer: int | None = None) -> str:
    return _("You win the game!") if game.winners == (viewer,) else who_won(game.winners, names)


def who_won(winners: Sequence[int], names: Sequence[str]) -> str:
    """A sentence that names the winners. It is empty until the game is over."""
    listed = words.listed([names[seat] for seat in winners])
    if len(winners) > 1:
        return _("{players} win the game", players=listed)
    return _("{who} wins the game", who=listed) if winners else ""


def counters(account: Account, rules: Rules) -> list[str]:
    """What is counting toward a penalty or a fall."""
    penalties, barrel, counted = rules.penalties, rules.barrel, []
    if account.frozen and barrel.tries:
        left = barrel.tries - (account.tries_used or 0)
        counted.append(words.ngettext("Barrel: {n} try left", "Barrel: {n} tries left", left))
    elif account.frozen:
        counted.append(_("On the barrel"))
    if account.falls and barrel.third_fall_to_zero:
        counted.append(_("Falls: {count}", count=account.falls))
    for text, count, penalty in (
        (N_("Bolts: {count} of {every}"), account.bolts, penalties.bolts),
        (N_("No-wins: {count} of {every}"), account.no_wins, penalties.no_wins),
        (N_("Write-offs: {count} of {every}"), account.write_offs, penalties.write_offs),
        (N_("Crosses: {count} of {every}"), account.crosses, penalties.crosses),
    ):
        if penalty and count % penalty.every:
            counted.append(_(worded(text, rules), count=count % penalty.every, every=penalty.every))
    return counted
