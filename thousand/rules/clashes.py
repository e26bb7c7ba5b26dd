"""Pairs of settings that cannot stand together."""

from __future__ import annotations

import math
from collections.abc import Iterator

from thousand.rules.race import GOLDEN_BID
from thousand.rules.settings import Settings
from thousand.text.phrases import Phrase, Reason

CLASH = Phrase("clash", "“{first}” clashes with “{second}”: {why}")
FOUR_PARTNERS = Phrase("four-partners", "partners need four players")
DEALER_OUT = Phrase("dealer-out", "a dealer who sits out cannot be forced to play")
LOW_CAP = Phrase("low-cap", "the highest bid is below the lowest")
PAST_TARGET = Phrase("past-target", "it must be below the target")
NO_TRICK_YET = Phrase("no-trick-yet", "nobody has won a trick before the first lead")
SHARE_EACH = Phrase("share-each", "there must be one share for each opponent, {opponents} in all")
PAST_MIRROR = Phrase("past-mirror", "the total to return to must be above the reverse barrel")
WIDE_GAP = Phrase("wide-gap", "nobody could ever win, as no deal scores the {gap} that is missing")
NO_CONTRACT = Phrase("no-contract", "nobody could ever win, as no contract can be made")
OFF_TARGET = Phrase("off-target", "nobody could ever win, as every score is a multiple of {unit}")
DUMPED_TARGET = Phrase("dumped-target", "nobody could ever win, as the exact target becomes 0")
NO_POINTS = Phrase("no-points", "nobody could ever win, as there is nothing to score")


def clashes(rules: Settings) -> Iterator[Reason]:
    for first, second, why in (*_contradictions(rules), *_dead_ends(rules)):
        yield CLASH(first=first, second=second, why=why)


def _contradictions(rules: Settings) -> Iterator[tuple[str, str, Reason]]:
    auction, barrel = rules.auction, rules.barrel
    if rules.table.partners and rules.layout.seats != 4:
        yield "table.partners", "table.layout", FOUR_PARTNERS()
    if auction.forced == "dealer" and rules.layout.dealer_sits_out:
        yield "auction.forced", "table.layout", DEALER_OUT()
    if (auction.cap if isinstance(auction.cap, int) else rules.most_points) < auction.minimum:
        yield "auction.cap", "auction.minimum", LOW_CAP()
    hurdles = {"barrel.at": barrel.at, "barrel.pit": barrel.pit, "game.lock": rules.game.lock}
    for name, total in {**hurdles, "game.defence_stop": rules.game.defence_stop}.items():
        if total is not None and total >= rules.game.target:
            yield name, "game.target", PAST_TARGET()
    if rules.marriages.announce == "before-play" and rules.marriages.needs_trick:
        yield "marriages.announce", "marriages.needs_trick", NO_TRICK_YET()
    opponents = min(rules.sides, rules.layout.players) - 1
    if isinstance(auction.concession, tuple) and len(auction.concession) != opponents:
        yield "auction.concession", "table.layout", SHARE_EACH(opponents=opponents)
    if barrel.at and barrel.reverse is not None and barrel.reverse <= -barrel.at:
        yield "barrel.reverse", "barrel.at", PAST_MIRROR()


def _dead_ends(rules: Settings) -> Iterator[tuple[str, str, Reason]]:
    """The pairs of settings under which nobody could ever win."""
    barrel, game = rules.barrel, rules.game
    in_defence = rules.most_points + (rules.scoring.last_trick or 0)
    contract = _best_contract(rules, in_defence)
    if not in_defence and not contract:
        yield "cards.points", "marriages.values", NO_POINTS()
    holds = {"game.lock": game.lock, "barrel.pit": barrel.pit}
    for name, total in {**holds, "game.defence_stop": game.defence_stop}.items():
        if total is not None and not contract:
            yield name, "auction.minimum", NO_CONTRACT()
    if game.golden and game.golden.if_all_fail != "continue" and in_defence < GOLDEN_BID:
        yield "game.golden", "cards.points", NO_CONTRACT()
    if barrel.at is not None:
        gap = game.target - barrel.at
        if _best_finish(rules, in_defence, contract) < gap:
            yield "barrel.at", "game.target", WIDE_GAP(gap=gap)
    elif game.exact and game.target % (unit := _unit(rules)):
        yield "game.exact", "game.target", OFF_TARGET(unit=unit)
    if game.exact and game.dump_truck and game.dump_truck.at == game.target:
        yield "game.dump_truck", "game.target", DUMPED_TARGET()


def _best_contract(rules: Settings, most: int) -> int:
    cap = rules.auction.cap
    if isinstance(cap, int) and not rules.layout.raises and not rules.talon.rebuy:
        most = min(most, cap)
    plain = [number for number in rules.ladder if number <= most]
    return max([*plain, *rules.auction.named.values()], default=0)


def _best_finish(rules: Settings, in_defence: int, contract: int) -> int:
    """The most that one deal could bring a player who is on the barrel or just below it."""
    lock, scoring = rules.game.lock, rules.scoring
    locked_in = lock and lock < (rules.barrel.at or 0) and lock + in_defence <= rules.game.target
    made = max(contract, in_defence) if scoring.actual_points else contract
    sweep = scoring.sweep if isinstance(scoring.sweep, int) else 0
    defended = 0 if locked_in or rules.game.defence_stop else in_defence
    return max(defended, made * _best_stake(rules) + sweep)


def _best_stake(rules: Settings) -> int:
    blind, contra = rules.auction.blind, rules.auction.contra
    doubled = contra.times * (contra.redouble or 1) if contra else 1
    return (blind.win if blind else 1) * doubled * (2 if rules.scoring.sweep == "double" else 1)


def _unit(rules: Settings) -> int:
    """A number that divides every possible score."""
    scoring, marriages, penalties = rules.scoring, rules.marriages, rules.penalties
    if scoring.actual_points and not scoring.round_declarer:
        return 1
    fines = (penalties.bolts, penalties.no_wins, penalties.write_offs, penalties.crosses)
    amounts = (
        *(scoring.round_to, scoring.last_trick, scoring.sweep, scoring.trickless_declarer),
        *(marriages.capture_bonus, marriages.aces and marriages.aces.points),
        *(rules.talon.buyback, rules.talon.rebuy, rules.barrel.pit, rules.game.defence_stop),
        *(fine and fine.points for fine in fines),
        *marriages.values.of.values(),
        *rules.auction.named.values(),
        *rules.ladder,
    )
    return math.gcd(*(amount for amount in amounts if isinstance(amount, int)))
