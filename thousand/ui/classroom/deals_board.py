"""The class's results on the same deals, with no names: for the projector and the teacher."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

from thousand.classroom import same_deals
from thousand.classroom.class_editor import ClassEditor
from thousand.classroom.plan import PlanItem
from thousand.classroom.ranking import Mistake, Ranking, RankingEntry, commonest_mistakes
from thousand.engine.view import View
from thousand.storage.database import Database
from thousand.teaching.comparison import Comparison
from thousand.teaching.task import LEARNER
from thousand.text import words
from thousand.text.words import _
from thousand.ui.course.exercises import coach_jobs
from thousand.ui.kit.markup import render
from thousand.ui.review.grades import stage_in_words
from thousand.ui.table.choices import label
from thousand.ui.table.coaching.warning import cost_in_words
from thousand.ui.table.narration import bid_in_words, calls_made
from thousand.ui.table.scene import Pile, Spot, as_held, seat_names, trump_fact

MOST_BARS = 6


class MistakeText(NamedTuple):
    """A common mistake, in the words and the cards that show it."""

    mistake: Mistake
    when: str
    auction: str
    trick: Pile | None
    hand: Pile
    made: str
    better: str
    why: str
    """The coach's reason. It is empty until it is ready, or if the coach sees no mistake."""
    waiting: bool
    cost: str


def mistake_texts(entries: Sequence[RankingEntry]) -> list[MistakeText]:
    """The commonest mistakes of these entries, ready to be shown."""
    return [_mistake_text(mistake) for mistake in commonest_mistakes(entries)]


def _mistake_text(mistake: Mistake) -> MistakeText:
    view = mistake.before.view(LEARNER)
    names = seat_names(view.rules.layout.seats)
    marks = {mistake.made.card: ["wrong"], mistake.better.card: ["hint"]}
    hand = [Spot(card, marks=marks.get(card, [])) for card in as_held(view.hand, view.rules)]
    trick = [Spot(card) for card in view.trick.cards] if view.trick else []
    facts = [_("Deal {number}", number=mistake.number), stage_in_words(view)]
    if view.trump:
        facts.append("{0.label}: {0.value}".format(trump_fact(view.trump)))
    job = coach_jobs.compared(
        Comparison(mistake.before, (str(mistake.better),), (str(mistake.made),))
    )
    return MistakeText(
        mistake,
        " · ".join(facts),
        _auction(view, names),
        Pile(_("Trick"), trick) if trick else None,
        Pile("", hand),
        label(mistake.made, names, view.rules),
        label(mistake.better, names, view.rules),
        words.say(job.answer.reason, names) if job.answer and job.answer.worse else "",
        job.waiting,
        cost_in_words(mistake.cost),
    )


def _auction(view: View, names: Sequence[str]) -> str:
    """Who dealt, each call before the mistake, and then who plays for what."""
    parts = [(_("Dealer"), names[view.standing.dealer]), *calls_made(view, names)]
    if contract := view.contract:
        stake = f"{names[contract.declarer]}, {bid_in_words(contract.named or contract.value)}"
        parts.append((_("Contract") if view.phase == "play" else _("Bid"), stake))
    return " · ".join(f"{label}:\u00a0{value}" for label, value in parts)


_rankings: dict[tuple[Database, str], Ranking] = {}


def ranking_of(class_editor: ClassEditor, item: PlanItem) -> Ranking:
    """A round's ranking. It is the same one at each pulse, since it remembers its replays."""
    deals, key = (
        same_deals.shared_deals(class_editor.snapshot, item),
        (class_editor.database, item.id),
    )
    if key not in _rankings or _rankings[key].deals != deals:
        _rankings[key] = Ranking(class_editor.database, deals)
    return _rankings[key]


def _spread(entries: Sequence[RankingEntry]) -> list[tuple[str, int]]:
    """How many ended on each total, the best first. Neighbours are joined to keep it short."""
    counts = Counter(each.points for each in entries if each.finished)
    totals = sorted(counts, reverse=True)
    size = -(-len(totals) // MOST_BARS) or 1
    groups = [totals[at : at + size] for at in range(0, len(totals), size)]
    return [
        (
            " … ".join(map(words.signed, dict.fromkeys((group[-1], group[0])))),
            sum(counts[total] for total in group),
        )
        for group in groups
    ]


def render_for_projector(class_editor: ClassEditor, item: PlanItem) -> Markup:
    """A round on the projector: how many have finished, and the results once revealed."""
    entries = ranking_of(class_editor, item).entries(class_editor.members())
    revealed = class_editor.snapshot.focus.revealed == item.id
    return render(
        "classroom/deals_projected",
        finished=sum(each.finished for each in entries),
        count=len(entries),
        spread=_spread(entries) if revealed else None,
        mistakes=mistake_texts(entries) if revealed else None,
    )
