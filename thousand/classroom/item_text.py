"""An item of a plan in words: its title, and the notes for its teacher."""

from __future__ import annotations

from thousand.classroom.plan import PlanItem
from thousand.teaching.course import Course
from thousand.text import words
from thousand.text.phrases import N_
from thousand.text.words import _

OFFLINE = {
    "welcome": (
        N_("Welcome"),
        N_(
            "Show the projector page. Everyone joins your Wi-Fi, scans the code with the "
            "camera app and types a name. "
            "Seat anyone without a phone beside a neighbour. Say that a wrong answer costs nothing."
        ),
    ),
    "welcome-back": (
        N_("Welcome back"),
        N_(
            "Anyone who is asked for a code needs their personal one, from the Learners tab. "
            "Meanwhile, have the room name the ranks in order, and what each marriage is worth."
        ),
    ),
    "break": (
        N_("Break"),
        N_("Use the grid to find whoever has fallen behind, and sit with them."),
    ),
    "real-cards": (
        N_("Play with real cards"),
        N_(
            "Give each table a deck, a rule card and a score sheet. Play the first deal with every "
            "hand face up. The scorekeeper settles any doubt about a score."
        ),
    ),
    "until-next-time": (
        N_("Until next time"),
        N_("Ask everyone to write down their personal code. Keep the class for the next evening."),
    ),
    "farewell": (
        N_("Take your progress home"),
        N_(
            "Everyone exports their progress from the class page. Then export the results, and "
            "delete the class."
        ),
    ),
}
"""The title and the note of each ready offline item. The keys are stored in plans."""

KINDS = {
    "question": (
        N_("A question for the room"),
        N_(
            "Let everyone answer alone, then lock it. Before you reveal the answers, ask two "
            "learners for their reasons."
        ),
    ),
    "deals": (
        N_("Same deals"),
        N_(
            "Everyone holds the same cards, so compare choices. Points still have luck in them: "
            "praise the best decisions, and go through the commonest mistakes."
        ),
    ),
    "practice": (
        N_("Play a game"),
        N_("Suggest choosing a move first, and only then asking for a hint."),
    ),
    "tables": (
        N_("Play each other"),
        N_(
            "Seat the room from the Tables tab, and have each table sit together. Walk round, and "
            "put one finished deal on the projector to talk through."
        ),
    ),
    "differences": (
        N_("How our rules differ"),
        N_("The lessons leave out whatever is untrue under your rules. This fills those gaps."),
    ),
    "offline": (N_("Away from the screens"), ""),
}
"""The title and the note of each kind of item, other than a lesson."""

_LESSON_NOTES = {
    "01-the-cards": N_(
        "The order of the ranks surprises anyone who knows other games. Hold up a real suit in "
        "order, and add up its points together."
    ),
    "02-bidding": N_(
        "A bid is a promise of points, not of tricks. Act out an auction with volunteers, and "
        "then one in which nobody wants to bid."
    ),
    "03-the-talon": N_(
        "Lay out a real hand and a real talon. Ask the room what the new cards change, and what "
        "the declarer should do next."
    ),
    "04-marriages": N_(
        "Holding a marriage scores nothing until it is announced. Have the room say when that "
        "may be done, and when its suit becomes trump."
    ),
    "05-tricks": N_(
        "Have the room read the duties aloud from the rule card, in order. Then hold up a hand "
        "and a trick, and ask which cards may be played."
    ),
    "06-scoring": N_(
        "Score one deal on the board together. Newcomers need the contract and the defenders' "
        "points first; the rest is on the rule card."
    ),
    "07-variations": N_(
        "Ask who has played at home, and how. No table's rules are wrong, but agree on them "
        "before the first deal."
    ),
    "08-first-deal": N_(
        "This suits follow-me. Before each trick, ask the room which card to play, and why."
    ),
    "09-hand-value": N_(
        "Have learners count a hand aloud before they bid. Watch for bids that rest on what the "
        "talon might bring."
    ),
    "10-gifts": N_(
        "Ask two things of each gift: what will I miss, and what might it complete for a defender?"
    ),
    "11-counting": N_(
        "Start with one suit of six cards. Keep asking whether something is known, or only guessed."
    ),
    "12-defending": N_(
        "The defenders score separately, but both gain when the contract fails. Ask who is winning "
        "the trick before anyone plays a ten."
    ),
    "13-barrel": N_(
        "Near the finish, the totals matter as much as the cards. Compare the same hand in the "
        "middle of a game and at its end."
    ),
}


def lesson_title(course: Course, name: str) -> str:
    return course.title(name) or _("A lesson that is no longer here")


def _texts(item: PlanItem) -> tuple[str, str]:
    return OFFLINE.get(item.ready) or KINDS.get(item.kind) or ("", "")


def title_of(item: PlanItem, course: Course) -> str:
    if item.title:
        return item.title
    if item.kind == "lesson":
        return lesson_title(course, item.lesson)
    return words.translate(_texts(item)[0])


def ready_note(item: PlanItem) -> str:
    """The note for the teacher that comes with the item, translated."""
    is_lesson = item.kind == "lesson"
    return words.translate(_LESSON_NOTES.get(item.lesson, "") if is_lesson else _texts(item)[1])


def note_of(item: PlanItem) -> str:
    """The ready note, and then the teacher's own."""
    return " ".join(filter(None, (ready_note(item), item.note)))
