"""What is said before, during and after each coached game."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from thousand.engine.game import Game, Scored
from thousand.engine.outcome import hauls
from thousand.engine.scoring.contract import counted
from thousand.practice.coached_games import (
    CONTRACT,
    DEFENCE,
    FINISH,
    RIVAL,
    CoachedGame,
    Help,
    declarer_of,
    last_stop,
)
from thousand.practice.game import SEAT
from thousand.rules import Rules
from thousand.text.phrases import N_
from thousand.text.words import _


class GameTexts(NamedTuple):
    """The catalogue's keys for one coached game. They name the bots, whose seats are fixed."""

    title: str
    goal: str
    idea: str
    """Markdown, said before the game."""
    moral: str
    """The idea again, said after it."""


TEXTS = {
    CONTRACT.name: GameTexts(
        N_("Making a contract"),
        N_("Make a contract and get ahead."),
        N_(
            "Promise only what you can count on. Take your sure tricks, and "
            "[announce](#announce) your marriage before you lose a trick."
        ),
        N_("Promise what your sure tricks and your marriage bring, and use them while you can."),
    ),
    DEFENCE.name: GameTexts(
        N_("Stopping a contract"),
        N_("Defeat Boris's contract."),
        N_(
            "When Boris declares, you and Clara [defend](#defender) together. Give him cheap "
            "cards, and put your points on her tricks."
        ),
        N_("A point that either defender takes is one that the declarer lacks."),
    ),
    FINISH.name: GameTexts(
        N_("The last hundred points"),
        N_("Win the game in this deal."),
        N_("Win the [auction](#auction), but raise no higher than you need: a win is a win."),
        N_("Near the end, work out the smallest contract that wins, and play it safely."),
    ),
}

HELP: dict[Help, str] = {
    "move": N_("The coach shows each move, and why."),
    "question": N_("The coach asks you a guiding question."),
    "warning": N_("The coach only warns of a very bad move."),
}
NO_HELP = N_("The coach speaks only when you ask.")


def situation(coached: CoachedGame, game: Game) -> str:
    """Why the starting score matters."""
    rules, totals = game.rules, game.totals
    if coached is CONTRACT:
        behind = totals[RIVAL] - totals[SEAT]
        return _("You are {gap} behind Boris, and one good contract can put you ahead.", gap=behind)
    at = last_stop(rules)
    gap = rules.game.target - at
    if coached is FINISH:
        return _(_way_to_win(rules), at=at, gap=gap, lock=rules.game.lock)
    if rules.barrel.at:
        text = N_(
            "Boris is on the barrel at {at}. If he makes a contract of {gap} or more, he wins."
        )
    else:
        text = N_("Boris has {at}. If he makes a contract of {gap} or more, he wins.")
    return _(text, at=at, gap=gap)


def _way_to_win(rules: Rules) -> str:
    barrel, lock = rules.barrel, rules.game.lock
    is_locked = lock is not None and lock <= last_stop(rules)
    if barrel.at and (is_locked or barrel.exit == "own-contract"):
        return N_(
            "You are on the barrel at {at}, where defending gains you nothing. Make a contract "
            "of {gap} or more, and you win."
        )
    if barrel.at:
        return N_(
            "You are on the barrel at {at}, where small scores gain you nothing. Score {gap} or "
            "more in one deal, and you win."
        )
    if is_locked:
        return N_(
            "You have {at}, and from {lock} up you gain only as declarer. Make a contract of "
            "{gap} or more, and you win."
        )
    return N_("You have {at}. Score {gap} more, and you win.")


def account(coached: CoachedGame, done: Scored, names: Sequence[str]) -> list[str]:
    """The sentences that say why the goal was reached or missed."""
    return [_contract_result(done, names), _consequence(coached, done, names)]


def _contract_result(done: Scored, names: Sequence[str]) -> str:
    deal, made = done.deal, done.score.made
    contract = deal.contract
    if contract is None or made is None:
        return _("No contract was played in this deal.")
    is_own = contract.declarer == SEAT
    if contract.named:
        own = N_("You made your contract.") if made else N_("Your contract failed.")
        other = N_("{who} made the contract.") if made else N_("{who} failed the contract.")
    else:
        own = N_("You promised {contract} and took {taken}.")
        other = N_("{who} promised {contract} and took {taken}.")
    taken = counted(hauls(deal)[contract.declarer], deal.rules, golden=deal.golden)
    who = names[contract.declarer]
    return _(own if is_own else other, who=who, contract=contract.value, taken=taken)


def _consequence(coached: CoachedGame, done: Scored, names: Sequence[str]) -> str:
    standing, rules = done.score.standing, done.deal.rules
    if SEAT in standing.winners:
        return _("You have won the game.")
    if standing.winners:
        return _("{who} has won the game.", who=names[standing.winners[0]])
    declarer, played = declarer_of(done), done.score.made is not None
    if coached is DEFENCE:
        if coached.is_reached(done):
            return _("His contract failed, so you are still in the game.")
        return _("Boris has not won yet, but you did not defeat a contract of his.")
    if coached is CONTRACT and coached.is_reached(done):
        own, *others = standing.totals(rules)
        return _("You are now {gap} ahead.", gap=own - max(others))
    if declarer not in (SEAT, None):
        return _("You were not the declarer. Next time, try to win the auction.")
    if done.score.made and coached is CONTRACT:
        return _("The contract was made, but it was too small to put you ahead.")
    if done.score.made:
        gap = rules.game.target - last_stop(rules)
        return _("The contract was made, but it takes {gap} to win.", gap=gap)
    if played:
        return _("The contract failed. The review shows where points were lost.")
    return _("Next time, play a contract to its end.")
