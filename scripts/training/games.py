"""Whole games of self-play, in which every seat bids for its best chance of winning.

The cards come from a `DealBank`, and the engine settles each deal.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from scripts.training.deal_bank import CONTRACTS, NEAREST_PLAYED, DealBank
from thousand import Rules
from thousand.coach import win_chance
from thousand.coach.bits import Floats, Masks
from thousand.coach.win_chance import TOTAL, TRIES_USED, WRITE_OFFS, Race
from thousand.engine.contracts import Contract
from thousand.engine.deal import Ending
from thousand.engine.outcome import Haul, Outcome
from thousand.engine.scoring import settle
from thousand.engine.standing import Standing, opening

DEFENCE = 25, 45
"""What a defender expects to score when the contract is made, and when it fails."""
MADE, FAILED = range(2)

Judge = Callable[[Race], Floats]
"""A function that gives each side's chance of winning."""


class Steps(NamedTuple):
    """The standings of some games, deal after deal."""

    race: Race
    following: Masks
    """The row of each standing's next, or -1 where the game ended or was left."""
    winners: Floats
    """Each side's share of the win, where the next deal ended the game."""


def random_start(rules: Rules, rng: np.random.Generator) -> Standing:
    """The start of a game, or some standing on the way, most often a late one."""
    target, unit, dealer = (
        rules.game.target,
        rules.scoring.round_to,
        rng.integers(rules.layout.seats),
    )
    if rng.random() < 0.15:
        return opening(rules, dealer=int(dealer))
    need = rng.uniform(0, rng.choice([320, 320, 700, 1400]), rules.sides)
    totals = [target - unit * (1 + int(each // unit)) for each in need]
    start = opening(rules, totals * (rules.layout.seats // rules.sides), int(dealer))
    penalties, accounts = rules.penalties, []
    for account in start.accounts:
        counts = {
            name: int(rng.integers(penalty.every) if penalty else 0)
            for name in ("bolts", "no_wins", "crosses", "write_offs")
            for penalty in [getattr(penalties, name)]
        }
        counts["write_offs"] += rules.talon.write_off == "bomba" and rng.random() < 0.5
        accounts.append(account._replace(**counts, falls=int(rng.choice([0, 0, 0, 1, 2]))))
    return start._replace(accounts=tuple(accounts))


class OneDeal:
    """The next deal of many games at once."""

    def __init__(
        self, rules: Rules, bank: DealBank, standings: list[Standing], rows: Masks, judge: Judge
    ) -> None:
        self.rules, self.bank, self.standings, self.rows = rules, bank, standings, rows
        self.games, self.judge = np.arange(len(standings)), judge
        self.accounts = win_chance.accounts_of(standings)
        self.dealers = np.array([standing.dealer for standing in standings])
        places = np.arange(rules.layout.players)
        self.seats = (self.dealers[:, None] + 1 + places) % rules.layout.seats
        self.sides = self.seats % rules.sides
        declares = self.sides[..., None] == np.arange(rules.sides)
        self.played = self._chances_after_playing(declares)
        """By game, declarer, contract, result and side, the chance of winning."""
        self.written_off = self._chances_after_writing_off(declares)

    def _chances(self, changes: Floats, declares: Any, result: Any, write_offs: Any = 0) -> Floats:
        """The chances after these changes to the totals, by a rough copy of the rules of the race.

        It serves only to choose moves.
        """
        rules, barrel, target = self.rules, self.rules.barrel, self.rules.game.target
        before = self.accounts.reshape(len(self.games), *[1] * (changes.ndim - 2), rules.sides, -1)
        after = np.broadcast_to(before, (*changes.shape, before.shape[-1])).copy()
        old, used = before[..., TOTAL], before[..., TRIES_USED] + 1
        sitting = ~np.isnan(used)
        totals = old + changes * (declares | (old < (rules.game.lock or np.inf)))
        won = totals >= target
        falls = sitting & ~won & declares & (result == FAILED) & (barrel.exit == "own-contract")
        stays = sitting & ~won & ~falls
        totals = np.where(stays, old - barrel.fall * (used == barrel.tries), totals)
        arrives = ~sitting & ~won & (totals >= (barrel.at or np.inf))
        stays &= used != barrel.tries
        if barrel.collision == "last":
            knocked = stays & arrives.any(axis=-1, keepdims=True)
            totals, stays = totals - barrel.fall * knocked, stays & ~knocked
        after[..., TOTAL] = np.where(arrives, barrel.at or 0, totals)
        after[..., TRIES_USED] = np.where(stays, used, np.where(arrives, 0, np.nan))
        after[..., WRITE_OFFS] += write_offs
        dealers = (self.dealers + 1).reshape(-1, *[1] * (changes.ndim - 2))
        going_on = self.judge(win_chance.race_of(rules, after, dealers))
        winners = np.where((won & declares).any(axis=-1, keepdims=True), won & declares, won)
        count = winners.sum(axis=-1, keepdims=True)
        return np.where(count, winners / np.maximum(count, 1), going_on)

    def _chances_after_playing(self, declares: Any) -> Floats:
        declares, result = declares[:, :, None, None], np.array([[MADE], [FAILED]])
        score = CONTRACTS[:, None, None] * np.where(result == MADE, 1, -1)
        return self._chances(np.where(declares, score, np.take(DEFENCE, result)), declares, result)

    def _chances_after_writing_off(self, declares: Any) -> Floats:
        """By game, declarer, bid and side, the chance of winning. It is 0 where that is barred."""
        talon, declares = self.rules.talon, declares[:, :, None]
        used = np.take_along_axis(self.accounts, self.sides[..., None], axis=1)[:, :, None, None]
        bomba = talon.write_off == "bomba"
        paid = 60 * ((used[..., WRITE_OFFS] > 0) | (not bomba))
        changes = np.where(declares, -CONTRACTS[:, None] * (not bomba), paid)
        allowed = talon.write_off != "off" and self.rules.layout.talons > 0
        free = np.isnan(used[..., TRIES_USED]) | talon.write_off_on_barrel
        chances: Floats = self._chances(changes, declares, None, declares) * (allowed & free)
        return chances

    def _own(self, chances: Floats) -> Floats:
        """From an array by game and declarer, the declarer's own side along the last axis."""
        sides = self.sides.reshape(*self.sides.shape, *[1] * (chances.ndim - 2))
        return np.take_along_axis(chances, sides, axis=-1)[..., 0]

    def _auction(self) -> tuple[Masks, Masks]:
        """Each game's declarer, or -1, and the index of the bid."""
        rules, games, own = self.rules, self.games, self._own(self.played)
        made, failed = own[..., MADE], own[..., FAILED]
        worth = failed[:, :, None] + self.bank.imagined[self.rows] * (made - failed)[:, :, None]
        if not rules.layout.raises:
            worth = worth.mean(axis=2, keepdims=True)
        worth = np.maximum(best_from(worth), self._own(self.written_off)[:, :, None]).mean(axis=2)
        usual = self.bank.winning_hands
        expected = self.played[..., FAILED, :] + usual[:, None] * (
            self.played[..., MADE, :] - self.played[..., FAILED, :]
        )
        named = best_index_from(self._own(expected))
        left_to = np.take_along_axis(expected, named[..., None], axis=2)
        players, forced = rules.layout.players, rules.auction.forced
        holder = np.full(len(games), 0 if forced == "forehand" else -1)
        level, out = holder.copy(), np.zeros((len(games), players), bool)
        for turn in range(players * len(CONTRACTS)):
            place, higher = turn % players, np.minimum(level + 1, len(CONTRACTS) - 1)
            rival = np.where(holder < 0, (place + 1) % players, holder)
            passing = left_to[games, rival, np.maximum(level, 0), self.sides[:, place]]
            asked = ~out[:, place] & (holder != place)
            bids = (
                asked & (higher > level) & (CONTRACTS[higher] <= self.bank.caps[self.rows, place])
            )
            bids &= worth[games, place, higher] > passing
            out[:, place] |= asked & ~bids
            holder, level = np.where(bids, place, holder), np.where(bids, higher, level)
            if (out.sum(axis=1) >= players - (holder >= 0)).all():
                break
        if forced == "dealer":
            holder = np.where(holder < 0, players - 1, holder)
        return holder, np.maximum(level, 0)

    def play(self) -> list[Standing]:
        """The standings after the deal."""
        rules, bank, games = self.rules, self.bank, self.games
        places, bids = self._auction()
        own = self._own(self.played)[games, places]
        known = bank.ready if rules.layout.raises else bank.imagined.mean(axis=2)
        worth = own[..., FAILED] + known[self.rows, places] * (own[..., MADE] - own[..., FAILED])
        levels = best_index_from(worth)[games, bids]
        gives_up = self._own(self.written_off)[games, places, bids] > worth[games, levels]
        hauls = bank.hauls[self.rows, places, NEAREST_PLAYED[levels]]
        by_side = (self.sides[..., None] == np.arange(rules.sides)).swapaxes(1, 2) @ hauls
        columns = places, self.seats[games, places], CONTRACTS[bids], CONTRACTS[levels], gives_up
        after = []
        for standing, row, taken, place, seat, bid, value, off in zip(
            self.standings, self.rows, by_side.tolist(), *(c.tolist() for c in columns), strict=True
        ):
            if off:
                outcome = Outcome(Ending.WRITTEN_OFF, Contract(seat, bid, bid))
            else:
                all_hauls = tuple([Haul(*each) for each in taken])
                contract = Contract(seat, bid, value)
                outcome = Outcome(Ending.PLAYED, contract, all_hauls, bank.talons[row])
            after.append(standing if place < 0 else settle(rules, standing, outcome).standing)
        return after


def best_from(worth: Floats) -> Floats:
    """For each index of the last axis, the greatest worth from there on."""
    return np.maximum.accumulate(worth[..., ::-1], axis=-1)[..., ::-1]


def best_index_from(worth: Floats) -> Masks:
    steps = np.arange(worth.shape[-1])
    best: Masks = np.where(steps >= steps[:, None], worth[..., None, :], -1).argmax(axis=-1)
    return best


def play_games(
    rules: Rules, bank: DealBank, judge: Judge, rng: np.random.Generator, tables: int, deals: int
) -> Steps:
    """So many deals at each of so many tables. A table whose game ends starts another."""
    standings = [random_start(rules, rng) for _table in range(tables)]
    seen, following, winners = [], [], np.zeros((deals + 1, tables, rules.sides))
    for number in range(deals):
        seen += standings
        rows = rng.integers(bank.count, size=tables)
        standings = OneDeal(rules, bank, standings, rows, judge).play()
        for table, standing in enumerate(standings):
            following.append(-1 if standing.winners else len(seen) + table)
            if won := {standing.side(seat) for seat in standing.winners}:
                winners[number, table, list(won)] = 1 / len(won)
                standings[table] = random_start(rules, rng)
    seen += standings
    race = win_chance.race_of(rules, win_chance.accounts_of(seen), [s.dealer for s in seen])
    return Steps(race, np.array(following + [-1] * tables), winners.reshape(len(seen), -1))
