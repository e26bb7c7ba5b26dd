"""The habits that a report can name, and which of them cost a person most."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from thousand.rules import Rules
from thousand.rules.table_words import worded
from thousand.storage.grades import DealGrades, GradedDecision
from thousand.text.phrases import N_

MOST_NAMED = 2
LEAST_COST = 12
"""The points that a habit must cost to be named: the least that one mistake costs."""


class Habit(NamedTuple):
    """Something that a player does and can stop doing."""

    title: str
    advice: str
    """What to do instead. It holds under any rules in which the habit can be found."""
    lesson: str
    """The lesson that teaches that advice."""
    drill: str
    """The skill whose drill practises it."""


HABITS = {
    "bidding-high": Habit(
        N_("Bidding too high"),
        N_("Count your hand to find your limit, and do not bid beyond it."),
        "09-hand-value",
        "hand-value",
    ),
    "bidding-low": Habit(
        N_("Bidding too low"),
        N_("With a strong hand, bid high enough that nobody takes the contract from you."),
        "09-hand-value",
        "hand-value",
    ),
    "passing": Habit(
        N_("Passing too soon"),
        N_("Count your masters and your marriage before you pass, and stay in up to your limit."),
        "09-hand-value",
        "hand-value",
    ),
    "passing-with-bomba": Habit(
        N_("Passing when a bomba is a cheap way out"),
        N_("While a bomba costs you little, you can bid on a hand that needs the talon's help."),
        "03-the-talon",
        "hand-value",
    ),
    "contract-high": Habit(
        N_("Naming too high a contract"),
        N_("Count the cards that you kept, and promise only what they are likely to take."),
        "09-hand-value",
        "hand-value",
    ),
    "contract-low": Habit(
        N_("Naming too low a contract"),
        N_("You score only what you name, so count your hand again and raise to match it."),
        "09-hand-value",
        "hand-value",
    ),
    "writing-off": Habit(
        N_("Writing off too soon"),
        N_("Before you give up, count what the hand could take, and check what a write-off costs."),
        "10-gifts",
        "gifts",
    ),
    "playing-on": Habit(
        N_("Playing on when a write-off is cheaper"),
        N_("If you are likely to fail, set the price of a write-off against that of playing."),
        "10-gifts",
        "gifts",
    ),
    "ignoring-totals": Habit(
        N_("Not playing to the score"),
        N_("Look at the totals before your cards. They can change what a hand is worth risking."),
        "13-barrel",
        "barrel-tactics",
    ),
    "ignoring-truck": Habit(
        N_("Overlooking the dump truck"),
        N_("Before you choose, work out where each result would leave the totals."),
        "06-scoring",
        "barrel",
    ),
    "giving-marriage": Habit(
        N_("Giving away part of your own marriage"),
        N_("Look for marriages again after the talon, and keep them whole."),
        "03-the-talon",
        "talon",
    ),
    "giving-half": Habit(
        N_("Giving away half a marriage"),
        N_("A lone king or queen may complete an opponent's marriage. Look for a safer gift."),
        "10-gifts",
        "gifts",
    ),
    "giving-guard": Habit(
        N_("Giving away a guard"),
        N_("Before you part with a low card, see whether a higher one needs it as a guard."),
        "10-gifts",
        "gifts",
    ),
    "giving-tricks": Habit(
        N_("Giving away the wrong cards"),
        N_("Keep your masters and your long suit. As a rule, give from short, weak suits."),
        "10-gifts",
        "gifts",
    ),
    "breaking-marriage": Habit(
        N_("Breaking up a marriage"),
        N_("Keep both cards of a marriage until you can announce it, and play something else."),
        "04-marriages",
        "marriages",
    ),
    "not-announcing": Habit(
        N_("Missing the moment to announce"),
        N_("A marriage scores only when it is announced. Do it while you still can."),
        "04-marriages",
        "marriages",
    ),
    "losing-entry": Habit(
        N_("Missing the lead that a marriage needs"),
        N_("A marriage is announced only on lead. Plan which card will win that lead, or keep it."),
        "04-marriages",
        "endings",
    ),
    "announcing-early": Habit(
        N_("Announcing before taking your winners"),
        N_("Take your sure tricks first, while you can keep the lead. Then announce."),
        "08-first-deal",
        "endings",
    ),
    "losing-lead": Habit(
        N_("Giving up the lead too soon"),
        N_("Take your sure tricks before you lead a card that can lose."),
        "08-first-deal",
        "endings",
    ),
    "holding-back": Habit(
        N_("Holding a winner back too long"),
        N_("Take the trick now if your card may not get another chance."),
        "08-first-deal",
        "endings",
    ),
    "wasting-winner": Habit(
        N_("Wasting a card that could win later"),
        N_("Watch the aces and tens go, and you will know which of your cards can still win."),
        "11-counting",
        "counting",
    ),
    "unguarding": Habit(
        N_("Leaving a high card unguarded"),
        N_("Keep a low card beside it as a guard, while a higher card of that suit is out."),
        "12-defending",
        "defence",
    ),
    "getting-trumped": Habit(
        N_("Letting your winners be trumped"),
        N_("Count the trumps that are out, and notice who has run out of a suit."),
        "11-counting",
        "counting",
    ),
    "idle-trumps": Habit(
        N_("Missing tricks with your trumps"),
        N_("Ask how your low trumps could win. Empty a weak suit, and you can trump it."),
        "08-first-deal",
        "endings",
    ),
    "allowing-marriage": Habit(
        N_("Letting an opponent's marriage through"),
        N_("Work out who may hold one. Keep that player off the lead, or force out one half."),
        "12-defending",
        "defence",
    ),
    "losing-points": Habit(
        N_("Letting rich cards fall to an opponent"),
        N_("Ask who will take the trick, and give an opponent's trick as little as you can."),
        "12-defending",
        "defence",
    ),
    "playing-alone": Habit(
        N_("Not playing as a team"),
        N_("Look for tricks that the other defender, or your partner, can take from an opponent."),
        "12-defending",
        "defence",
    ),
}
"""The habits by name. The names are stored with a deal's grades, so none may change."""


def habits_under(rules: Rules) -> dict[str, Habit]:
    """The habits by name, in the words of these rules."""
    return {
        name: habit._replace(title=worded(habit.title, rules), advice=worded(habit.advice, rules))
        for name, habit in HABITS.items()
    }


class HabitCost(NamedTuple):
    """What one habit cost in a game."""

    name: str
    times: int
    points: float
    worst: GradedDecision
    """Its costliest example."""
    deal: int
    """The number of the deal that has that example."""


def costliest_habits(deals: Mapping[int, DealGrades], seat: int) -> list[HabitCost]:
    """The seat's habits that are worth naming, the costliest first. `deals` are by number."""
    examples = defaultdict(list)
    for number, deal in sorted(deals.items()):
        for each in deal.decisions:
            if each.seat == seat and (name := deal.habits.get(each.move, "")) in HABITS:
                examples[name].append((each, number))
    costs = [
        HabitCost(
            name,
            len(found),
            sum(fault.cost for fault, _number in found),
            *max(found, key=lambda example: example[0].cost),
        )
        for name, found in examples.items()
    ]
    costly = [each for each in costs if each.points >= LEAST_COST]
    return sorted(costly, key=lambda each: -each.points)[:MOST_NAMED]
