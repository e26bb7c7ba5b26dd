"""The jump in the score that separates two cards: the dump truck, or the end of the game."""

from __future__ import annotations

from thousand.coach.lines import SUITS
from thousand.coach.reasons.evidence import Evidence
from thousand.coach.reasons.motives import PUSHES_TRUCK, RISKS_TRUCK, SEEKS_TRUCK, Motive, trucks
from thousand.engine.actions import Action
from thousand.engine.cards import DECK, Cards
from thousand.engine.deal import Ending
from thousand.engine.marriages import pairs_in
from thousand.engine.outcome import Haul, Outcome
from thousand.engine.scoring import settle
from thousand.engine.scoring.sheet import Score
from thousand.text.phrases import Phrase, Who

CAN_WIN = Phrase("can-win-game", "{best} can win you the game.")
CAN_STOP = Phrase("can-stop-win", "{best} can stop {who} from winning the game.")


def jump_on(evidence: Evidence, better: Action, worse: Action, row: int) -> Motive | None:
    """The jump in the score between two cards on one layout, if there is one."""
    seat, ours = evidence.view.seat, evidence.view.standing.side(evidence.view.seat)
    good, bad = _score(evidence, better, row), _score(evidence, worse, row)
    after_good, after_bad = trucks(good), trucks(bad)
    if after_bad.get(ours, 0) > 0 and ours not in after_good:
        return Motive(RISKS_TRUCK(rival=worse.card, total=after_bad[ours]), decides=True)
    for side, total in after_good.items():
        if side not in after_bad and (total < 0) == (side == ours):
            phrase = SEEKS_TRUCK if side == ours else PUSHES_TRUCK
            return Motive(phrase(rival=worse.card, who=Who(side), total=total), decides=True)
    winners, otherwise = good.standing.winners, bad.standing.winners
    if seat in winners and seat not in otherwise:
        return Motive(CAN_WIN(best=better.card))
    if otherwise and not winners and seat not in otherwise:
        return Motive(CAN_STOP(best=better.card, who=Who(otherwise[0])))
    return None


def _score(evidence: Evidence, action: Action, row: int) -> Score:
    view = evidence.view
    hauls = tuple(_haul(evidence, action, row, side) for side in range(view.rules.sides))
    outcome = Outcome(Ending.PLAYED, view.contract, hauls, view.talon)
    return settle(view.rules, view.standing, outcome)


def _haul(evidence: Evidence, action: Action, row: int, side: int) -> Haul:
    """What a side takes on one layout. Bonuses are kept apart, since they are not rounded."""
    view, play = evidence.view, evidence.play(action)

    def is_its(seat: int) -> bool:
        return seat >= 0 and view.standing.side(seat) == side

    won = Cards([card for card in DECK if is_its(play.lines.takers[row, card.place])])
    haul = Haul(
        tricks=int(play.lines.tricks[row, side]),
        marriages=tuple(
            s.value for s, seat in zip(SUITS, play.scorers[row], strict=True) if is_its(seat)
        ),
        captured=tuple(pairs_in(won)),
        last_trick=bool(is_its(play.last_taker[row])),
    )
    bonuses = haul.bonuses(view.rules, golden=view.golden)
    return haul._replace(card_points=int(play.lines.points[row, side]) - bonuses)
