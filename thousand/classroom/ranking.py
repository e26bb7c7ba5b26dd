"""How a class did on the same deals: by points, by decisions, and its commonest mistakes."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache, reduce
from statistics import mean
from typing import NamedTuple

from thousand.classroom.same_deals import SharedDeal
from thousand.engine.actions import Action, parse_action
from thousand.engine.game import Game, rewound
from thousand.storage import class_deals
from thousand.storage.classes import Member
from thousand.storage.database import Database
from thousand.storage.grades import Grades
from thousand.teaching.task import LEARNER

MISTAKES_LISTED = 3


class RankedDeal(NamedTuple):
    """A deal that a member has finished."""

    number: int
    game_id: int
    game: Game
    grades: Grades | None

    @property
    def points(self) -> int:
        return self.game.totals[LEARNER]


class RankingEntry(NamedTuple):
    """One member's results in a round of same deals."""

    member: Member
    results: list[RankedDeal]
    finished: bool
    helps: int
    """The number of hints, undos and warnings heeded."""
    begun: int
    """The number of the last deal in which they have moved or asked for help, or 0."""
    by_points: int | None = None
    """The place by points among those who have finished. Equal figures share one."""
    by_decisions: int | None = None
    """The same, by the fewest points lost."""

    @property
    def points(self) -> int:
        return sum(each.points for each in self.results)

    @property
    def lost(self) -> int | None:
        """The points lost by mistakes, or `None` until every deal is graded."""
        if any(each.grades is None for each in self.results):
            return None
        return round(sum(graded.cost for each in self.results for graded in each.grades or ()))


class Mistake(NamedTuple):
    """A move that learners made in one deal, what it cost on average, and the better move."""

    number: int
    learners: int
    cost: float
    before: Game
    """The game just before it, for the learner who lost most by it."""
    made: Action
    better: Action


class Ranking:
    """The members' results in one round of same deals.

    It remembers what it has replayed, so that reading it again is one query.
    """

    def __init__(self, database: Database, deals: Sequence[SharedDeal]) -> None:
        self._database, self.deals = database, deals
        self._numbers = {deal.filed_as: number for number, deal in enumerate(deals, 1)}
        self._after = lru_cache(2000)(self._replayed)

    def _replayed(self, number: int, actions: tuple[str, ...]) -> Game:
        return reduce(Game.play, actions, self.deals[number - 1].game)

    def entries(self, members: Sequence[Member]) -> list[RankingEntry]:
        """An entry for each of `members`, in their order, with places among them."""
        players = [member.player for member in members]
        found: dict[str, dict[int, class_deals.MemberDeal]] = defaultdict(dict)
        for each in class_deals.member_deals(self._database, players, self._numbers):
            found[each.learner].setdefault(self._numbers[each.filed_as], each)
        return _with_places([self._entry(member, found[member.player]) for member in members])

    def _entry(self, member: Member, played: dict[int, class_deals.MemberDeal]) -> RankingEntry:
        results = [
            RankedDeal(number, each.game, game, each.grades)
            for number, each in sorted(played.items())
            if (game := self._after(number, each.actions)).finished
        ]
        helps = sum(each.helps for each in played.values())
        begun = [n for n, each in played.items() if each.helps or self._has_moved(n, each.actions)]
        finished = len(results) == len(self.deals)
        return RankingEntry(member, results, finished, helps, max(begun, default=0))

    def _has_moved(self, number: int, actions: tuple[str, ...]) -> bool:
        game = self._after(number, actions)
        return bool(game.deal and any(move.seat == LEARNER for move in game.deal.moves))


def _with_places(entries: list[RankingEntry]) -> list[RankingEntry]:
    """The entries, with places given to those who have finished."""
    points = [each.points for each in entries if each.finished]
    losses = [each.lost for each in entries if each.finished and each.lost is not None]

    def placed(entry: RankingEntry) -> RankingEntry:
        lost = entry.lost
        return entry._replace(
            by_points=1 + sum(other > entry.points for other in points),
            by_decisions=None if lost is None else 1 + sum(other < lost for other in losses),
        )

    return [placed(each) if each.finished else each for each in entries]


def commonest_mistakes(entries: Iterable[RankingEntry]) -> list[Mistake]:
    """The mistakes that most learners made, the commonest first.

    Two are one mistake if, in the same deal, the same move was made and the same was better.
    """
    groups: dict[tuple[int, str, str], dict[int, tuple[float, int, Game]]] = defaultdict(dict)
    for entry in entries:
        for result in entry.results:
            for fault in (each for each in result.grades or () if each.cost):
                group = groups[result.number, fault.action, fault.best]
                group.setdefault(entry.member.id, (fault.cost, fault.move, result.game))
    costs = {key: [each[0] for each in group.values()] for key, group in groups.items()}
    mistakes = []
    for key in sorted(costs, key=lambda k: (-len(costs[k]), -sum(costs[k])))[:MISTAKES_LISTED]:
        (number, made, better), lost = key, costs[key]
        _cost, move, game = max(groups[key].values(), key=lambda each: each[0])
        moves = parse_action(made), parse_action(better)
        mistakes.append(Mistake(number, len(lost), mean(lost), rewound(game, move), *moves))
    return mistakes
