"""The worth of every contract that a declarer could play, for many layouts at once.

Settling each contract with each score of the defence would take too long. So the engine settles
each contract once and each defender's score once, and the two are put together.
"""

from __future__ import annotations

from functools import lru_cache

import numpy as np

from thousand.coach.bits import Flags, Floats, Masks
from thousand.coach.worth import CERTAIN, LEAD, OWN, VALUE, WIN, Stakes, stakes_at
from thousand.engine.contracts import Contract
from thousand.engine.deal import Ending
from thousand.engine.outcome import Haul, Outcome
from thousand.engine.view import View

FAILED, MADE = range(2)
USUAL_CONTRACT, MOST_DEFENCE = 130, 200
USUAL_DEFENCE = (50.0, 90.0)
"""The points of all the defenders when a contract is made, and when it fails."""
SPREAD = 25
"""How far a defender's points tend to fall from those expected."""
_TINY = 1e-9


class ContractWorth:
    """The worth of one declarer's contracts. A *level* is an index into the ladder.

    That is the rules' ladder, with the bid itself if it is a forced number that nobody could bid.
    """

    def __init__(self, stakes: Stakes, bid: Contract) -> None:
        rules, standing = stakes.rules, stakes.standing
        self.stakes, self.bid, self.side = stakes, bid, standing.side(bid.declarer)
        self._numbers = numbers = sorted({*rules.ladder, bid.bid} - {0})
        self.ladder = np.array(numbers)
        self.goals = np.array([rules.points_needed(number) for number in numbers])
        self.defenders = [side for side in standing.playing_sides(rules) if side != self.side]
        self._step = max(rules.scoring.round_to, 5)
        self._scores = np.arange(0, MOST_DEFENCE + 1, self._step)
        self._usual = {side: Haul(self._usual_score(side), 1) for side in self.defenders}
        ends = [self.outcome(number, made) for number in numbers for made in (False, True)]
        self._results = stakes.of_all(ends).reshape(len(self.ladder), 2, -1, rules.sides)
        self._effects = {side: self._effects_of(side) for side in self.defenders}
        self._bolt = self._effects_of_no_trick()

    def level_of(self, number: int) -> int:
        return int(np.searchsorted(self.ladder, number))

    def _usual_score(self, side: int) -> int:
        """A usual score for a defender that brings no jump, such as reaching the barrel."""
        rules, standing = self.stakes.rules, self.stakes.standing
        total, truck = standing.accounts[side].total, rules.game.dump_truck
        limit = (rules.barrel.at or rules.game.target) + standing.extended
        plain = (n for n in (30, 20, 10) if not truck or abs(total + n) != truck.at)
        return next((score for score in plain if total + score < limit), 0)

    def outcome(self, number: int, made: bool, hauls: dict[int, Haul] | None = None) -> Outcome:
        """A contract made or failed, against defenders with these `hauls` or else usual ones."""
        rules = self.stakes.rules
        own = Haul((number + rules.scoring.round_to) * made, 1)
        taken = {**self._usual, self.side: own, **(hauls or {})}
        each = tuple(taken.get(side, Haul()) for side in range(rules.sides))
        return Outcome(Ending.PLAYED, self.bid._replace(bid=number, value=number), each)

    def _effects_of(self, side: int) -> Floats:
        """What each score of one defender changes, by result. Having no trick comes last.

        Chances are multiplied by it, and the other parts added to.
        """
        hauls = [*(Haul(points, 1) for points in self._scores.tolist()), Haul()]
        level = min(self.level_of(USUAL_CONTRACT), len(self.ladder) - 1)
        usual, number = self._results[level], int(self.ladder[level])
        # Early in a game the result makes no difference, and a win leaves none to see.
        differs = self.stakes.lateness and usual[MADE, WIN].max() < CERTAIN
        results = [FAILED, MADE if differs else FAILED]
        ends = [self.outcome(number, bool(made), {side: h}) for h in hauls for made in results]
        found = self.stakes.of_all(ends).reshape(len(hauls), *usual.shape)
        effects: Floats = found - usual[results]
        effects[:, :, WIN] = (found[:, :, WIN] + _TINY) / (usual[results, WIN] + _TINY)
        return effects

    def _effects_of_no_trick(self) -> Floats:
        """Like `_effects_of`, for a declarer with a trick, and then for one with none."""
        level = min(self.level_of(USUAL_CONTRACT), len(self.ladder) - 1)
        usual, number = self._results[level], int(self.ladder[level])
        found = np.array([usual, usual])
        found[1, FAILED] = self.stakes.of(self.outcome(number, False, {self.side: Haul()}))
        effects: Floats = found - usual
        effects[:, :, WIN] = (found[:, :, WIN] + _TINY) / (usual[:, WIN] + _TINY)
        return effects

    def _with_defence(self, side: int, effects: list[Floats], taken: Floats | Masks) -> Floats:
        """The worth to a side by layout, level, result and part."""
        results, together = self._results, np.sum(effects, axis=0)[..., None, :, :, side]
        factors = np.prod([effect[..., None, :, WIN, :] for effect in effects], axis=0)
        plain = results[:, :, WIN]
        odds = [factors[..., each] * (plain[..., each] + _TINY) for each in range(plain.shape[-1])]
        chances = np.where(plain.max(axis=-1) >= CERTAIN, plain[..., side], odds[side] / sum(odds))
        own, lead = (results[:, :, part, side] + together[..., part] for part in (OWN, LEAD))
        worth = np.stack([self.stakes.value(side, lead, chances), own, chances, lead], axis=-1)
        if self._scores_all_points():
            reached = np.searchsorted(self.ladder, taken, side="right") - 1
            levels = np.maximum(np.arange(len(self.ladder)), reached[..., None])
            worth[..., MADE, :] = np.take_along_axis(worth[..., MADE, :], levels[..., None], -2)
        return worth

    def _scores_all_points(self) -> bool:
        rules, account = self.stakes.rules, self.stakes.standing.accounts[self.side]
        needs_contract = account.on_barrel and rules.barrel.exit == "own-contract"
        return rules.scoring.actual_points and not needs_contract

    def played(self, side: int, points: Masks, tricks: Masks, chances: Floats | Flags) -> Floats:
        """The worth to a side by layout, level and part, given what each side took.

        `chances` has that of making each level.
        """
        scoring = self.stakes.rules.scoring
        half = 0 if scoring.defenders_round_down and scoring.round_to > 1 else self._step
        scores = np.minimum((2 * points + half) // (2 * self._step), len(self._scores) - 1)
        rows = np.where(tricks > 0, scores, -1)
        effects = [self._effects[each][rows[..., each]] for each in self.defenders]
        effects.append(self._bolt[(tricks[..., self.side] == 0).astype(int)])
        return _mixed(self._with_defence(side, effects, points[..., self.side]), chances)

    def expected(self, chances: Floats, defence: Floats) -> Floats:
        """The worth that a declarer expects of each level, given the defence's expected points."""
        each = (defence / len(self.defenders)).clip(0, MOST_DEFENCE)
        odds = np.exp(-0.5 * ((self._scores - each[:, None]) / SPREAD) ** 2)
        odds /= odds.sum(axis=1, keepdims=True)
        effects = [np.einsum("nk,krps->nrps", odds, self._effects[s][:-1]) for s in self.defenders]
        usual = self.ladder[np.maximum((chances >= 0.5).sum(axis=1) - 1, 0) * (chances[:, -1] < 1)]
        return _mixed(self._with_defence(self.side, effects, usual), chances)

    def declarer_values(self) -> tuple[Floats, Floats]:
        """The declarer's value of making and of failing each level, against a usual defence."""
        ends = np.array([[1.0], [0.0]]).repeat(len(self.ladder), axis=1)
        made, failed = self.expected(ends, np.array(USUAL_DEFENCE))[..., VALUE]
        return made, failed

    def written_off(self) -> Floats | None:
        """The worth of writing off each level's bid, by part and side, if that is allowed."""
        rules, account = self.stakes.rules, self.stakes.standing.accounts[self.side]
        barred = account.on_barrel and not rules.talon.write_off_on_barrel
        if barred or rules.talon.write_off == "off" or not rules.layout.talons:
            return None
        bids = (self.bid._replace(bid=number, value=number) for number in self._numbers)
        return self.stakes.of_all([Outcome(Ending.WRITTEN_OFF, bid) for bid in bids])

    def allowed(self, marriages: Masks) -> Flags:
        """For hands whose marriages come to so much, whether each level may be named."""
        rules = self.stakes.rules
        capped = rules.talon.contract_cap == "marriages"
        most = rules.cards.total + marriages if capped else np.full_like(marriages, self.ladder[-1])
        allowed: Flags = self.ladder <= most[..., None]
        return allowed


def _mixed(worth: Floats, chances: Floats | Flags) -> Floats:
    failed = worth[..., FAILED, :]
    mixed: Floats = failed + chances[..., None] * (worth[..., MADE, :] - failed)
    return mixed


_contract_worth = lru_cache(maxsize=8)(ContractWorth)


def contract_worth(view: View, declarer: int) -> ContractWorth:
    """The worth of a seat's contracts, at the stakes of the view's own if that seat holds it."""
    held = view.contract if view.contract and view.contract.declarer == declarer else None
    odd = held.bid if held and not held.named and held.bid not in view.rules.ladder else 0
    bid = Contract(declarer, odd, odd, blind=bool(held and held.blind))
    return _contract_worth(stakes_at(view.rules, view.standing), bid)
