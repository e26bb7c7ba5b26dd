"""Which habit a fault shows, from its phase, its direction and the cause that the coach finds.

The names are those of `habits.HABITS`. It loads the coach, so only a worker imports it.
"""

from __future__ import annotations

from collections.abc import Mapping

from thousand.coach.reasons import marriage_causes, motives, roles, topics
from thousand.coach.reasons.explanation import Explanation
from thousand.coach.reasons.joining import parts
from thousand.engine.actions import PASS, WRITE_OFF, Action
from thousand.engine.marriages import CARDS_OF, marriages_in
from thousand.engine.view import View
from thousand.text.phrases import Phrase

Chances = Mapping[Action, float | None]
"""Each action's `Option.chance`."""

LIKELY, SAFE = 0.5, 0.8
"""The chances of making a bid from which it is worth making on the cards, and is not too high."""

_ABOUT_THE_TRUCK = (
    motives.FAILS_ON_PURPOSE,
    motives.FAILING_HITS,
    motives.MAKING_HITS,
    motives.WRITING_OFF_HITS,
    motives.RISKS_TRUCK,
    motives.SEEKS_TRUCK,
    motives.PUSHES_TRUCK,
)
_IN_PLAY = {
    topics.ENTRY: "losing-entry",
    topics.CASH_FIRST: "losing-lead",
    topics.TAKE_NOW: "holding-back",
    topics.KEEP_WINNER: "wasting-winner",
    topics.PROMOTE: "wasting-winner",
    topics.GUARD: "unguarding",
    topics.TRUMPS: "getting-trumped",
    topics.OWN_TRUMPS: "idle-trumps",
    topics.STOP_MARRIAGE: "allowing-marriage",
    topics.POINTS: "losing-points",
    topics.CATCH: "losing-points",
    topics.TEAMWORK: "playing-alone",
}


def habit_of(
    view: View, made: Action, best: Action, why: Explanation, chances: Chances
) -> str | None:
    """The habit behind a move that is worse than the best for that reason, if there is one."""
    if why.topic == topics.TOTALS:
        return "ignoring-truck" if _mentions(why, *_ABOUT_THE_TRUCK) else "ignoring-totals"
    if why.topic == topics.AIM:
        return None
    if WRITE_OFF in (made, best):
        return "writing-off" if made == WRITE_OFF else "playing-on"
    if view.phase == "play":
        return _in_play(view, made, best, why)
    if made.card and best.card:
        return _in_gifts(view, made, why)
    if best.verb == "announce" and made.verb != "announce":
        return "not-announcing"
    return _in_numbers(made, best, why, chances)


def _in_numbers(made: Action, best: Action, why: Explanation, chances: Chances) -> str | None:
    """The habit in a bid or a contract. Blind and named bids have none.

    Nor has a fault that a count of the hand would not have prevented, as when a sound bid takes
    the contract from a player who would have failed.
    """
    if made.verb == best.verb == "contract":
        return "contract-high" if made.number > best.number else "contract-low"
    if not all(a == PASS or (a.verb == "bid" and isinstance(a.value, int)) for a in (made, best)):
        return None
    if made == PASS and why.topic == topics.BOMBA:
        return "passing-with-bomba"
    if made == PASS or (best != PASS and made.number < best.number):
        timid = "passing" if made == PASS else "bidding-low"
        return timid if (chances[best] or 0) >= LIKELY else None
    return "bidding-high" if (chances[made] or 0) < SAFE else None


def _in_gifts(view: View, made: Action, why: Explanation) -> str | None:
    if why.topic == topics.KEEP_MARRIAGE and _is_in_marriage(view, made):
        return "giving-marriage"
    if _mentions(why, marriage_causes.COMPLETES):
        return "giving-half"
    if why.topic == topics.DISCARD:
        # The lessons teach gifts, and not that a discard's points may count for the declarer.
        return None
    return "giving-guard" if why.topic == topics.GUARD else "giving-tricks"


def _in_play(view: View, made: Action, best: Action, why: Explanation) -> str | None:
    if why.topic == topics.KEEP_MARRIAGE:
        if made.verb == "marry":
            return None
        breaks = _is_in_marriage(view, made) and Action("marry", made.card) not in view.actions
        return "breaking-marriage" if breaks else "not-announcing"
    too_soon = made.verb == "marry" and best.verb != "marry"
    if too_soon and why.topic in (topics.CASH_FIRST, topics.TRUMPS):
        return "announcing-early"
    if why.topic in (topics.POINTS, topics.CATCH) and _mentions(why, roles.DEFENDER):
        # These points go to the other defender, which the lessons mostly recommend.
        return None
    return _IN_PLAY.get(why.topic)


def _is_in_marriage(view: View, action: Action) -> bool:
    return any(action.card in CARDS_OF[name] for name in marriages_in(view.hand, view.rules))


def _mentions(why: Explanation, *phrases: Phrase) -> bool:
    return any(part.id == phrase.id for part in parts(why.flaw) for phrase in phrases)
