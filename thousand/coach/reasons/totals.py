"""What the totals make of a decision: the barrel, the lock, the target, and giving up."""

from __future__ import annotations

from thousand.coach.reasons.joining import both
from thousand.engine.deal import Ending
from thousand.engine.outcome import Outcome
from thousand.engine.scoring import settle
from thousand.engine.view import View
from thousand.policy import result_value
from thousand.policy.sides import opponents
from thousand.text.phrases import Phrase, Reason

BARREL_POINTS = Phrase("barrel-points", "On the barrel you need to score {gap} in one deal.")
BARREL_CONTRACT = Phrase(
    "barrel-contract", "On the barrel you need to make a contract of {gap} or more."
)
LOCKED = Phrase("only-as-declarer", "At {total} you gain no points in defence.")
REACHES_TARGET = Phrase("reaches-target", "Adding {contract} to your total reaches {target}.")
REACHES_BARREL = Phrase(
    "reaches-barrel", "Adding {contract} to your total reaches the barrel, where it stops at {at}."
)
HITS_TRUCK = Phrase(
    "hits-truck", "Adding {contract} puts your total on exactly {total}, which becomes 0."
)

COSTS = Phrase("giving-up-costs", "Giving up takes your total from {before} to {after}; {others}.")
COSTS_NOTHING = Phrase("giving-up-free", "Giving up leaves your total at {before}; {others}.")
BUYING_COSTS = Phrase("buying-costs", "Buying a redeal takes your total from {before} to {after}.")
EACH_GAINS = Phrase("each-gains", "each defender gains {points}")
SOME_GAIN = Phrase("some-gain", "the defenders gain up to {points} each")
NOBODY_GAINS = Phrase("nobody-gains", "no defender gains anything")
WITH_PENALTY = Phrase("write-off-penalty", "This write-off brings a penalty of {points}.")
USES_A_TRY = Phrase("uses-a-try", "It uses one of your tries on the barrel.")
BEFORE_FINES = Phrase("before-fines", "This leaves out any fine for bad cuts.")


def on_the_barrel(view: View) -> Reason | None:
    if not (gap := result_value.barrel_gap(view)):
        return None
    return (BARREL_POINTS if view.rules.barrel.exit == "any-points" else BARREL_CONTRACT)(gap=gap)


def in_defence(view: View) -> Reason | None:
    """What holds back a seat that lets another declare."""
    lock, account = view.rules.game.lock, view.standing.of(view.seat)
    in_the_pit = account.total == view.rules.barrel.pit and not account.frozen
    if in_the_pit or (lock is not None and account.total >= lock):
        return LOCKED(total=account.total)
    return on_the_barrel(view)


def special_total(view: View, contract: int) -> Reason | None:
    """Where adding a contract leaves the total, if that is the target, barrel or dump truck."""
    rules, standing = view.rules, view.standing
    if standing.of(view.seat).frozen or result_value.stake(view) > 1 or rules.scoring.actual_points:
        return None
    total, plain = result_value.total_after(view, contract), result_value.own_total(view) + contract
    truck = rules.game.dump_truck
    if total == standing.target(rules):
        return REACHES_TARGET(contract=contract, target=total)
    if rules.barrel.at and total == rules.barrel.at + standing.extended:
        return REACHES_BARREL(contract=contract, at=total)
    if truck and total == 0 and abs(plain) == truck.at:
        return HITS_TRUCK(contract=contract, total=plain)
    return None


def giving_up(view: View, ending: Ending) -> Reason:
    """What giving up would do to the totals.

    The engine settles the deal, so that every rule about totals has its say.
    """
    rules, was = view.rules, view.standing
    now = settle(rules, was, Outcome(ending, view.contract)).standing
    before, after = was.of(view.seat).total, now.of(view.seat).total
    if ending is Ending.BOUGHT_BACK:
        return BUYING_COSTS(before=before, after=after)
    gains = {now.of(seat).total - was.of(seat).total for seat in opponents(view)}
    gain = EACH_GAINS if len(gains) == 1 else SOME_GAIN
    others = gain(points=max(gains)) if max(gains) > 0 else NOBODY_GAINS()
    if before == after:
        return both(COSTS_NOTHING(before=before, others=others), _side_effect(view, ending))
    return both(COSTS(before=before, after=after, others=others), _side_effect(view, ending))


def _side_effect(view: View, ending: Ending) -> Reason | None:
    rules, account = view.rules, view.standing.of(view.seat)
    penalty = rules.penalties.write_offs
    if rules.deal.bottom_card == "cut":
        return BEFORE_FINES()
    if account.frozen:
        return USES_A_TRY() if account.on_barrel and rules.barrel.tries else None
    if penalty and ending is Ending.WRITTEN_OFF and (account.write_offs + 1) % penalty.every == 0:
        return WITH_PENALTY(points=penalty.points)
    return None
