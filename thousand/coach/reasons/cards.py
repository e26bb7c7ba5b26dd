"""Why one card, gift or discard is better than another: the cause, and what it leads to."""

from __future__ import annotations

from thousand.coach.bits import Flags, Floats
from thousand.coach.lines import SUITS
from thousand.coach.reasons import (
    jumps,
    leads,
    marriage_causes,
    point_causes,
    team_causes,
    topics,
    trick_causes,
)
from thousand.coach.reasons.choices import ALSO_MARRY, name_of, rather
from thousand.coach.reasons.contrast import MOST, NEARLY_ALL, Cause, Contrast, Kind
from thousand.coach.reasons.evidence import Evidence
from thousand.coach.reasons.explanation import (
    Explanation,
    how_often,
    percent,
    sentences,
    within_limit,
)
from thousand.coach.worth import VALUE
from thousand.engine.actions import Action
from thousand.engine.cards import DECK, Cards
from thousand.engine.marriages import CARDS_OF
from thousand.policy.sides import is_ours
from thousand.text.phrases import Counted, Phrase, Reason, Who

NO_ONE_CAUSE = Counted(
    "no-one-cause",
    "No one thing decides, but the gap comes to about {n} point. “Show me” plays both.",
    "No one thing decides, but the gap comes to about {n} points. “Show me” plays both.",
)
OTHER_CARD = Phrase("other-card-too", "After {rival}, you would go on with “{move}”.")
MADE_MORE = Phrase("made-more-often", "You make the contract {more}% of the time, against {less}%.")
FAILS_MORE = Phrase("fails-more-often", "The contract fails {more}% of the time, against {less}%.")
HIGHER_CONTRACT = Phrase("higher-contract", "You can play for about {more}, not just {less}.")
RISKS_BOLT = Phrase("risks-bolt", "You would also risk taking no trick: a bolt.")
MARRY_LATER = Phrase("marry-later", "Announce later: {card} {often} loses the lead.")
WINNERS_FIRST = Phrase(
    "winners-first", "Take your winners first: the marriage {often} gives up the lead."
)
SMALL_RISK = Phrase(
    "small-gift-risk", "{who} announces a marriage with {best} only {chance}% of the time."
)
SPARE_MARRIAGE = Phrase(
    "spare-marriage", "The marriage in {suit} can go: you would seldom get to announce it."
)
POINTS_HURT = Counted(
    "points-hurt",
    "Card points count against you in this deal, and {rival} brings you about {n} point more.",
    "Card points count against you in this deal, and {rival} brings you about {n} points more.",
)
NO_TRICKS = Phrase("no-tricks-wanted", "A single trick for the declarer defeats the mizère.")
ALL_TRICKS = Phrase("all-tricks-wanted", "A single trick for the defence defeats the slam.")

LEAST_RAISE = 10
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
    result, typical = _result(evidence, better, worse), evidence.typical(gaps)
    if aim := _special_aim(evidence, better, worse):
        return Explanation(sentences(choice, aim, result), aim, topics.AIM, typical)
    jump = jumps.jump_on(evidence, better, worse, typical[0]) if view.trick and typical else None
    if jump and jump.decides:
        reason = within_limit((0, choice), (0, jump.reason), (1, also))
        return Explanation(reason, jump.reason, topics.TOTALS, typical)
    result, cause = jump.reason if jump else result, _cause(evidence, better, worse)
    if cause is None:
        unclear = no_one_cause(evidence, better, worse)
        reason = within_limit((0, choice), (0, unclear), (1, result), (2, also))
        return Explanation(reason, unclear, topics.MIXED, typical)
    if also and also.phrase is ALSO_MARRY:
        too_soon = None
    if also and _undercuts(also, cause):
        also = None
    reason = within_limit(
        (0, choice),
        (0, cause.flaw),
        (
            2,
            cause.merit
            if cause.topic is topics.CASH_FIRST
            else _winners_first(evidence, better, worse) or cause.merit,
        ),
        (1 if jump else 5, result),
        (1, _marry_later(evidence, better, worse, too_soon)),
        (1, _spare_marriage(evidence, better, worse)),
        (3, _small_risk(evidence, better)),
        (4, also),
    )
    rows = evidence.typical(gaps, cause.layouts)
    tricks = tuple(int(cause.tricks[row]) for row in rows)
    return Explanation(reason, cause.flaw, cause.topic, rows or typical, tricks)


def _undercuts(also: Reason, cause: Cause) -> bool:
    """Whether naming those equal cards would seem to contradict the cause."""
    shortens = cause.merit is not None and cause.merit.phrase is trick_causes.SHORTENS
    promotes = cause.topic is topics.PROMOTE
    return shortens or (promotes and cause.flaw.values.get("card") in also.values.get("cards", ()))


def no_one_cause(evidence: Evidence, better: Action, worse: Action) -> Reason:
    gap = evidence.mean(better, VALUE) - evidence.mean(worse, VALUE)
    return NO_ONE_CAUSE(n=max(round(gap), 1))


def _cause(evidence: Evidence, better: Action, worse: Action) -> Cause | None:
    """The cause of most of the gap, if there is one and it really happens."""
    view, plays = evidence.view, (evidence.play(better), evidence.play(worse))
    if view.contract is None or not all(play.played.any(axis=1).all() for play in plays):
        return None
    contrast = Contrast(view, *plays, evidence.trials.weights, _gaps(evidence, better, worse))
    vague = None
    for kind, layouts in contrast.main_kinds():
        if view.trick:
            cause = _cause_of_kind(contrast, kind, layouts, better, worse)
        else:
            cause = _cause_in_exchange(evidence, contrast, kind, layouts, (better, worse))
        if cause and evidence.share(cause.layouts):
            if not cause.vague:
                return cause
            vague = vague or cause
    return _made_plainer(contrast, better, worse, vague)


def _made_plainer(
    contrast: Contrast, better: Action, worse: Action, vague: Cause | None
) -> Cause | None:
    """A vague cause with the fact in the cards that lies behind it, if the play shows one."""
    assert better.card and worse.card
    if not contrast.view.trick:
        return trick_causes.given_winner(contrast, better, worse) or vague
    if vague is None:
        return None
    fact = leads.way_back(contrast, worse.card, vague.layouts) or leads.kept_by_master(
        contrast, better.card
    )
    # The bare fate of some third card would be an unrelated fact.
    third = vague.flaw.values.get("card") not in (None, better.card, worse.card)
    if third and not (fact or vague.merit):
        return None
    return vague._replace(merit=fact) if fact else vague


def _gaps(evidence: Evidence, better: Action, worse: Action) -> Floats:
    """What the better action gains on each layout."""
    view = evidence.view
    if view.trick:
        return evidence.worth(better, VALUE) - evidence.worth(worse, VALUE)
    # Each plan is played for its own contract, so it is the points that can be compared.
    gained = evidence.lines(better).points - evidence.lines(worse).points
    ours = gained[:, view.standing.side(view.seat)]
    gaps: Floats = ours - (gained.sum(axis=1) - ours) / 2
    return gaps


def _cause_in_exchange(
    evidence: Evidence,
    contrast: Contrast,
    kind: Kind | None,
    layouts: Flags,
    moves: tuple[Action, Action],
) -> Cause | None:
    """The cause between two plans for the exchange. It may lie in either of a plan's cards."""
    better, worse = moves
    good, bad = ([a for a in (move, *evidence.sequel(move)) if a.card] for move in moves)
    spared = next((a for a in good if all(a.card != other.card for other in bad)), better)
    differing = [a for a in bad if all(a.card != other.card for other in good)]
    at_stake = _cards_at_stake(contrast, kind, layouts)
    suspects = [a for a in differing or bad if a.card in at_stake and a not in good]
    lost = next(iter([*suspects, *differing]), worse)
    cause = (
        marriage_causes.broken_before_play(contrast, lost)
        or (point_causes.banked(contrast, spared, lost) if kind in (None, "points") else None)
        or _cause_of_kind(contrast, kind, layouts, spared, lost)
    )
    if cause and lost != worse:
        other = OTHER_CARD(rival=worse.card, move=name_of(lost, evidence.view.rules))
        cause = cause._replace(flaw=sentences(other, cause.flaw))
    return cause._replace(merit=None) if cause and spared != better else cause


def _cards_at_stake(contrast: Contrast, kind: Kind | None, layouts: Flags) -> Cards:
    """The marriage or the card that most of one kind of difference goes with."""
    c = contrast
    if kind == "own marriage":
        return CARDS_OF[SUITS[c.scores(c.marriages_gained(c.is_ours) * c.values, layouts).argmax()]]
    if kind == "their marriage":
        return CARDS_OF[SUITS[c.scores(-c.marriages_gained(c.is_opponent), layouts).argmax()]]
    gained = c.wins_gained(c.is_me) if kind == "own tricks" else c.points_gained
    return Cards([DECK[int(c.scores(gained, layouts).argmax())]])


def _cause_of_kind(
    contrast: Contrast, kind: Kind | None, layouts: Flags, better: Action, worse: Action
) -> Cause | None:
    finders = {
        "own marriage": marriage_causes.own_marriage,
        "their marriage": marriage_causes.their_marriage,
        "own tricks": trick_causes.own_trick if contrast.view.trick else trick_causes.given_trick,
        "their tricks": team_causes.their_trick,
        "points": point_causes.points,
        "rival points": point_causes.rival_points,
    }
    return finders[kind](contrast, better, worse, layouts) if kind else None


def _special_aim(evidence: Evidence, better: Action, worse: Action) -> Reason | None:
    view = evidence.view
    if view.contract:
        return {"mizere": NO_TRICKS(), "slam": ALL_TRICKS()}.get(view.contract.named or "")
    extra = evidence.lines(worse).points - evidence.lines(better).points
    more = float(evidence.trials.weights @ extra[:, view.standing.side(view.seat)])
    return POINTS_HURT(rival=worse.card, n=round(more)) if more >= 1 else None


def _result(evidence: Evidence, better: Action, worse: Action) -> Reason | None:
    """What the difference does to the contract, or that it risks a bolt."""
    view, high, low = evidence.view, evidence.contract(better), evidence.contract(worse)
    if view.contract is None:
        return None
    made, otherwise = percent(evidence.chance(better)), percent(evidence.chance(worse))
    if high and low and high != low:
        return (
            HIGHER_CONTRACT(more=high, less=low)
            if high >= low + LEAST_RAISE and made >= 50
            else None
        )
    declares = is_ours(view, view.contract.declarer)
    if declares and made - otherwise >= 100 * LEAST_CHANCE:
        return MADE_MORE(more=made, less=otherwise)
    if not declares and otherwise - made >= 100 * LEAST_CHANCE:
        return FAILS_MORE(more=100 - made, less=100 - otherwise)
    return _bolt(evidence, better, worse, declares)


def _bolt(evidence: Evidence, better: Action, worse: Action, declares: bool) -> Reason | None:
    view, bolts = evidence.view, evidence.view.rules.penalties.bolts
    if (
        not bolts
        or not view.contract
        or view.contract.named
        or (declares and bolts.declarer_exempt)
    ):
        return None
    if view.standing.of(view.seat).on_barrel and not bolts.on_barrel:
        return None
    side = view.standing.side(view.seat)
    safe, risky = (evidence.share(evidence.lines(a).tricks[:, side] == 0) for a in (better, worse))
    return RISKS_BOLT() if risky - safe >= LEAST_BOLT_RISK else None


def _winners_first(evidence: Evidence, better: Action, worse: Action) -> Reason | None:
    """The advice if the better card keeps the lead, and the worse is a marriage that loses it."""
    if (better.verb, worse.verb) != ("play", "marry") or not (better.card and worse.card):
        return None
    keeps = evidence.share(evidence.play(better).won[:, better.card.place])
    loses = evidence.share(~evidence.play(worse).won[:, worse.card.place])
    return WINNERS_FIRST(often=how_often(loses)) if keeps >= NEARLY_ALL and loses >= SMALL else None


def _marry_later(
    evidence: Evidence, better: Action, worse: Action, too_soon: Action | None
) -> Reason | None:
    """Why not to announce at once, if the marriage mostly comes later."""
    if not (too_soon and too_soon.card) or "marry" in (better.verb, worse.verb):
        return None
    card = too_soon.card
    loses_lead = evidence.share(~evidence.play(too_soon).won[:, card.place])
    announcers = evidence.lines(better).married[:, SUITS.index(card.suit)]
    later = evidence.share(announcers == evidence.view.seat)
    if card not in CARDS_OF[card.suit] or min(loses_lead, later) < MOST:
        return None
    return MARRY_LATER(card=card, often=how_often(loses_lead))


def _spare_marriage(evidence: Evidence, better: Action, worse: Action) -> Reason | None:
    """That the marriage which the better card breaks up would seldom score if it were kept."""
    view, card = evidence.view, better.card
    if view.trick or not card or card not in (pair := CARDS_OF[card.suit]):
        return None
    play = evidence.play(worse)
    if not view.hand.holds(pair) or not play.mine[:, [half.place for half in pair]].all():
        return None
    announced = evidence.share(play.lines.married[:, SUITS.index(card.suit)] == view.seat)
    return SPARE_MARRIAGE(suit=card.suit) if announced <= SMALL else None


def _small_risk(evidence: Evidence, better: Action) -> Reason | None:
    """That giving a king or a queen seldom completes a marriage, if so."""
    view, card = evidence.view, better.card
    if better.verb != "give" or not card or card not in CARDS_OF[card.suit]:
        return None
    announcers = evidence.lines(better).married[:, SUITS.index(card.suit)]
    risk = evidence.share(announcers == better.number)
    if is_ours(view, better.number) or not 0 < risk <= SMALL:
        return None
    return SMALL_RISK(who=Who(better.number), best=card, chance=percent(risk))
