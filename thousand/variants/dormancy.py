"""Dormant settings: those that cannot affect a game, because of the values of others."""

from __future__ import annotations

from collections.abc import Iterator

from thousand.rules import Rules
from thousand.rules.settings import CATALOGUE
from thousand.variants.schema import DOMAINS, parts_of

Causes = Iterator[tuple[str, str]]
"""Pairs of a dormant setting and the setting responsible."""


def dormant(rules: Rules) -> dict[str, str]:
    """Each setting or part whose value cannot affect a game, with the setting responsible.

    The setting responsible is never dormant itself, so it is the one to change. Where several
    settings together are the cause, one of them is named.
    """
    found: dict[str, str] = {}
    for causes in (_by_layout, _by_barrel, _in_bidding, _in_play, _in_scoring, _switched_off):
        for name, responsible in causes(rules):
            for each in (name, *parts_of(name)):
                found.setdefault(each, responsible)
    return {name: found[name] for name in DOMAINS if name in found}


def _by_layout(rules: Rules) -> Causes:
    layout, names = rules.layout, []
    if not layout.talons:
        names += [n for n in CATALOGUE if n.startswith("talon.") and n != "talon.contract_cap"]
        names.append("penalties.write_offs")
    if not layout.talons and not layout.stock:
        names.append("offences.talon_look")
    # With no cap of its own, the auction uses the contract's.
    if not layout.raises and rules.auction.cap is not None:
        names.append("talon.contract_cap")
    if not layout.dealer_sits_out:
        names.append("scoring.sitter")
    if layout.seats == 2:
        names += ("talon.gifts_face_up", "tricks.overtrump_declarer", "scoring.pooled_defence")
    # Between two, a first-round pass ends the auction unless the other must still speak.
    if layout.seats == 2 and rules.auction.forced != "none":
        names.append("auction.re_entry")
    return ((name, "table.layout") for name in names)


def _by_barrel(rules: Rules) -> Causes:
    barrel = rules.barrel
    if barrel.at is None:
        names = [n for n in CATALOGUE if n.startswith("barrel.")]
        for name in (*names, "talon.write_off_on_barrel", "penalties.bolts.on_barrel"):
            if name not in ("barrel.at", "barrel.pit"):
                yield name, "barrel.at"
    if barrel.plain_fall:
        yield "barrel.overshoot", "barrel.plain_fall"
    if barrel.exit == "own-contract":
        yield "barrel.overshoot", "barrel.exit"
    if barrel.tries is None and barrel.exit == "any-points" and not barrel.plain_fall:
        yield "barrel.overshoot", "barrel.tries"
        yield "barrel.third_fall_to_zero", "barrel.tries"
    if barrel.tries is None and barrel.collision == "coexist" and not barrel.plain_fall:
        yield "barrel.fall", "barrel.tries"


def _in_bidding(rules: Rules) -> Causes:
    deal, auction, talon = rules.deal, rules.auction, rules.talon
    if deal.three_nines == "mandatory":
        yield "deal.four_nines", "deal.three_nines"
    if deal.weak_hand != "counted":
        yield "deal.weak_hand_below", "deal.weak_hand"
    if auction.forced != "none":
        yield "deal.all_pass", "auction.forced"
    elif not rules.game.golden and rules.scoring.failed_contract_to != "as-concession":
        yield "auction.concession", "auction.forced"
    high, cap = auction.high_step, auction.cap
    if high and not rules.layout.raises and isinstance(cap, int) and cap < high.start:
        yield "auction.high_step.step", "auction.cap"
    if len(auction.named) < 2:
        yield "auction.named_order", "auction.slam" if auction.mizere else "auction.mizere"
    if talon.poor == "off":
        yield "talon.poor_below", "talon.poor"
    if talon.write_off == "off":
        yield "talon.write_off_on_barrel", "talon.write_off"
        yield "penalties.write_offs", "talon.write_off"


def _in_play(rules: Rules) -> Causes:
    marriages, tricks = rules.marriages, rules.tricks
    if marriages.announce == "before-play":
        yield "marriages.trump_from", "marriages.announce"
    # The only marriage that names a trump is then led in its own suit, with no older trump.
    if marriages.announce == "by-leading" and marriages.one_trump and not rules.layout.stock:
        yield "marriages.trump_from", "marriages.one_trump"
    if tricks.trump != "no" and tricks.overtrump != "no":
        yield "tricks.overtrump_declarer", "tricks.overtrump"


def _in_scoring(rules: Rules) -> Causes:
    penalties, golden = rules.penalties, rules.game.golden
    if rules.scoring.round_to == 1:
        yield "scoring.round_declarer", "scoring.round_to"
        yield "scoring.defenders_round_down", "scoring.round_to"
    if golden and golden.double_all:
        yield "game.golden.double_penalty", "game.golden.double_all"
    if rules.game.defence_stop:
        yield "game.tie", "game.defence_stop"
    if not isinstance(rules.offences.misdeal, int):
        yield "offences.misdeal_passes", "offences.misdeal"
    if rules.table.partners:
        yield "scoring.pooled_defence", "table.partners"
    if penalties.bolts and not golden:
        yield "penalties.bolts.double_golden", "game.golden"
    if penalties.bolts and not rules.auction.blind and not (golden and golden.blind):
        yield "penalties.bolts.double_blind", "auction.blind"
    for name, penalty in (("bolts", penalties.bolts), ("no_wins", penalties.no_wins)):
        if penalty and penalty.every == 1:
            yield f"penalties.{name}.in_a_row", f"penalties.{name}.every"


def _switched_off(rules: Rules) -> Causes:
    for name, value in rules.settings().items():
        if value is None:
            yield from ((part, name) for part in parts_of(name))
