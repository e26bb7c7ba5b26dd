"""Why one card, gift or discard is better than another: the cause, and what it leads to."""

from __future__ import annotations

from thousand.coach.bits import Flags
from thousand.coach.lines import SUITS
from thousand.coach.reasons import marriage_causes, motives, point_causes, topics, trick_causes
from thousand.coach.reasons.choices import name_of, rather
from thousand.coach.reasons.contrast import MOST, Cause, Contrast, Kind
from thousand.coach.reasons.evidence import Evidence
from thousand.coach.reasons.explanation import Explanation, percent, sentences, within_limit
from thousand.coach.worth import OWN, VALUE
from thousand.engine.actions import Action
from thousand.engine.marriages import CARDS_OF
from thousand.policy.sides import is_ours
from thousand.text.phrases import Counted, Phrase, Reason, Who

NO_ONE_CAUSE = Counted(
    "no-one-cause",
    "No one thing decides: small gains add up to about {n} point. “Show me” plays both.",
    "No one thing decides: small gains add up to about {n} points. “Show me” plays both.",
)
OTHER_CARD = Phrase("other-card-too", "That would go with “{move}”.")
MADE_MORE = Phrase("made-more-often", "You make the contract {more}% of the time, against {less}%.")
FAILS_MORE = Phrase("fails-more-often", "The contract fails {more}% of the time, against {less}%.")
HIGHER_CONTRACT = Phrase("higher-contract", "You can play for {more}, not just {less}.")
RISKS_BOLT = Phrase("risks-bolt", "You would also risk a bolt.")
MARRY_LATER = Phrase("marry-later", "Announce later: {card} would give up the lead.")
SMALL_RISK = Phrase(
    "small-gift-risk", "With {who}, {best} makes a marriage only {chance}% of the time."
)
POINTS_HURT = Counted(
    "points-hurt",
    "Card points count against you in this deal, and {rival} brings you about {n} more.",
    "Card points count against you in this deal, and {rival} brings you about {n} more of them.",
)
NO_TRICKS = Phrase("no-tricks-wanted", "A single trick for the declarer defeats the mizère.")
ALL_TRICKS = Phrase("all-tricks-wanted", "A single trick for the defence defeats the slam.")

LEAST_CHANCE, LEAST_BOLT_RISK, SMALL = 0.03, 0.1, 0.2
"""The least differences in two chances that are worth a mention, and the most that is small."""


def explain_cards(
    evidence: Evidence, better: Action, worse: Action, also: Reason | None, too_soon: Action | None
) -> Explanation:
    """Why one action with a card is better than another.

    `also` names the moves that are as good, and `too_soon` is a marriage that had better wait.
    """
    view, choice = evidence.view, rather(evidence.view, better, worse)
    gaps = evidence.worth(better, VALUE) - evidence.worth(worse, VALUE)
    result = _result(evidence, better, worse)
    if aim := _special_aim(evidence, better, worse):
        said = sentences(aim, result)
        return Explanation(sentences(choice, said), said, topics.AIM, evidence.typical(gaps))
    jump = motives.jump_in_play(evidence, better, worse) if view.trick else None
    if jump and jump.decides:
        reason = within_limit((0, choice), (0, jump.reason), (1, also))
        return Explanation(reason, jump.reason, topics.TOTALS, evidence.typical(gaps))
    result, cause = jump.reason if jump else result, _cause(evidence, better, worse)
    if cause is None or not evidence.share(cause.layouts):
        unclear = NO_ONE_CAUSE(n=max(round(evidence.trials.weights @ gaps), 1))
        reason = within_limit((0, choice), (0, unclear), (1, result), (2, also))
        return Explanation(reason, unclear, topics.MIXED, evidence.typical(gaps))
    reason = within_limit(
        (0, choice),
        (0, cause.flaw),
        (1, cause.merit),
        (0 if jump else 4, result),
        (2, _marry_later(evidence, better, worse, too_soon) or _small_risk(evidence, better)),
        (3, also),
    )
    rows = evidence.typical(gaps, cause.layouts)
    tricks = tuple(int(cause.tricks[row]) for row in rows)
    return Explanation(reason, cause.flaw, cause.topic, rows or evidence.typical(gaps), tricks)


def _cause(evidence: Evidence, better: Action, worse: Action) -> Cause | None:
    view = evidence.view
    if better.card is None or worse.card is None or not evidence.lines(worse).tricks.any():
        return None
    gaps = evidence.worth(better, VALUE) - evidence.worth(worse, VALUE)
    if not view.trick:
        # Each plan is played for its own contract, so it is the points that can be compared.
        gained, ours = (
            evidence.lines(better).points - evidence.lines(worse).points,
            view.standing.side(view.seat),
        )
        gaps = 1.5 * gained[:, ours] - 0.5 * gained.sum(axis=1)
    contrast = Contrast(
        view, evidence.play(better), evidence.play(worse), evidence.trials.weights, gaps
    )
    kind, layouts = contrast.main_kind() or (None, gaps > 0)
    if view.trick:
        return _cause_of_kind(contrast, kind, layouts, better, worse)
    spared, lost = _differing_cards(evidence, better, worse)
    if kind == "their marriage":
        suit = SUITS[
            contrast.scores(-contrast.marriages_gained(contrast.is_opponent), layouts).argmax()
        ]
        halves = (
            a for a in (worse, *evidence.sequel(worse)) if a.card and a.card in CARDS_OF[suit]
        )
        lost = next(halves, lost)
    cause = _cause_of_kind(contrast, kind, layouts, spared, lost)
    if cause and lost != worse:
        cause = cause._replace(flaw=sentences(OTHER_CARD(move=name_of(lost)), cause.flaw))
    return cause._replace(merit=None) if cause and spared != better else cause


def _cause_of_kind(
    contrast: Contrast, kind: Kind | None, layouts: Flags, better: Action, worse: Action
) -> Cause | None:
    view = contrast.view
    if kind in (None, "points") and (found := point_causes.banked(contrast, better, worse)):
        return found
    finders = {
        "own marriage": marriage_causes.own_marriage,
        "their marriage": marriage_causes.their_marriage,
        "own tricks": trick_causes.own_trick if view.trick else trick_causes.given_trick,
        "their tricks": trick_causes.their_trick,
        "points": point_causes.points,
    }
    return finders[kind](contrast, better, worse, layouts) if kind else None


def _differing_cards(evidence: Evidence, better: Action, worse: Action) -> tuple[Action, Action]:
    """From each of two plans for the exchange, a card that the other keeps, if there is one."""
    plans = [[a for a in (first, *evidence.sequel(first)) if a.card] for first in (better, worse)]
    one, other = ([action.card for action in plan] for plan in plans)
    return (
        next((action for action in plans[0] if action.card not in other), better),
        next((action for action in plans[1] if action.card not in one), worse),
    )


def _special_aim(evidence: Evidence, better: Action, worse: Action) -> Reason | None:
    contract = evidence.view.contract
    if contract is None:
        more = evidence.mean(better, OWN) - evidence.mean(worse, OWN)
        return POINTS_HURT(rival=worse.card, n=round(more)) if more >= 1 else None
    return {"mizere": NO_TRICKS(), "slam": ALL_TRICKS()}.get(contract.named or "")


def _result(evidence: Evidence, better: Action, worse: Action) -> Reason | None:
    """What the difference does to the contract, or that it risks a bolt."""
    view, high, low = evidence.view, evidence.contract(better), evidence.contract(worse)
    if view.contract is None:
        return None
    made, otherwise = percent(evidence.chance(better)), percent(evidence.chance(worse))
    if high and low and high != low:
        return HIGHER_CONTRACT(more=high, less=low) if high > low else None
    if is_ours(view, view.contract.declarer) and made - otherwise >= 100 * LEAST_CHANCE:
        return MADE_MORE(more=made, less=otherwise)
    if not is_ours(view, view.contract.declarer) and otherwise - made >= 100 * LEAST_CHANCE:
        return FAILS_MORE(more=100 - made, less=100 - otherwise)
    side, bolts = view.standing.side(view.seat), view.rules.penalties.bolts
    safe, risky = (evidence.share(evidence.lines(a).tricks[:, side] == 0) for a in (better, worse))
    exempt = bolts and view.standing.of(view.seat).on_barrel and not bolts.on_barrel
    return RISKS_BOLT() if bolts and not exempt and risky - safe >= LEAST_BOLT_RISK else None


def _marry_later(
    evidence: Evidence, better: Action, worse: Action, too_soon: Action | None
) -> Reason | None:
    if not (too_soon and too_soon.card) or "marry" in (better.verb, worse.verb):
        return None
    card = too_soon.card
    loses_lead = evidence.share(~evidence.play(too_soon).won[:, card.place])
    later = evidence.share(
        evidence.lines(better).married[:, SUITS.index(card.suit)] == evidence.view.seat
    )
    return MARRY_LATER(card=card) if min(loses_lead, later) >= MOST else None


def _small_risk(evidence: Evidence, better: Action) -> Reason | None:
    """That giving a king or a queen seldom completes a marriage, if so."""
    view, card = evidence.view, better.card
    if better.verb != "give" or not card or card not in CARDS_OF[card.suit]:
        return None
    if view.hand.holds(CARDS_OF[card.suit]) or is_ours(view, better.number):
        return None
    risk = evidence.share(
        evidence.lines(better).married[:, SUITS.index(card.suit)] == better.number
    )
    return (
        SMALL_RISK(who=Who(better.number), best=card, chance=max(percent(risk), 1))
        if risk <= SMALL
        else None
    )
