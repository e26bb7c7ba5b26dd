"""For each kind of cause, a question that points at it and the principle behind it."""

from __future__ import annotations

from typing import NamedTuple

from thousand.coach.reasons import forced
from thousand.engine import duties
from thousand.text.phrases import Phrase, Reason


class HintTopic(NamedTuple):
    """The question and the principle that lead a hint to one kind of cause.

    Each principle holds under all the rules in which that cause can be found.
    """

    question: Phrase
    principle: Phrase


ASK_TOTAL = Phrase("ask-total", "Look at the totals. What can this deal do to them?")
ASK_WINNER = Phrase("ask-winner", "Who is going to take this trick?")
ASK_LATER = Phrase("ask-later", "Which of your cards could become a winner later?")
ASK_SPARE = Phrase("ask-spare", "Which cards does your hand need, and which can it do without?")
ASK_CHOICE = Phrase("ask-choice", "Which moves do the rules leave you here?")
ASK_LED = Phrase("ask-led", "Which suit was led, and which card is winning so far?")

TIE = HintTopic(
    Phrase("ask-difference", "Would any choice here change what happens next?"),
    Phrase("mind-tie", "Some choices do not matter. Save your thought for those that do."),
)
MIXED = HintTopic(
    Phrase("ask-next", "How would the deal go on after each of your choices?"),
    Phrase("mind-mixed", "Sometimes no one rule decides, and small gains add up."),
)
AIM = HintTopic(
    Phrase("ask-aim", "What decides the score in this deal?"),
    Phrase("mind-aim", "This deal is not a race for points, so play for its own goal."),
)

KEEP_MARRIAGE = HintTopic(
    Phrase("ask-together", "Are any of your cards worth more together than apart?"),
    Phrase("mind-announce", "A marriage counts only if you announce it while you hold it whole."),
)
ENTRY = HintTopic(
    Phrase("ask-before-marriage", "What has to happen before you can announce a marriage?"),
    Phrase("mind-lead", "Only the player on lead may announce, so a marriage needs the lead."),
)
STOP_MARRIAGE = HintTopic(
    Phrase("ask-their-marriage", "Which marriages could an opponent still hold?"),
    Phrase(
        "mind-stop-marriage",
        "An opponent needs the lead to announce, and both cards. Deny them one or the other.",
    ),
)
CASH_FIRST = HintTopic(
    Phrase("ask-keep-lead", "If you lose the lead, are you sure to get it back?"),
    Phrase("mind-cash", "Take your winners while you have the lead. Later may be too late."),
)
TAKE_NOW = HintTopic(
    Phrase("ask-second-chance", "Which of your cards can win now, and might not later?"),
    Phrase("mind-take-now", "A card that waits may be trumped, or never get its turn."),
)
KEEP_WINNER = HintTopic(
    ASK_LATER,
    Phrase("mind-keep", "Keep a card that can win a later trick, and spend one that cannot."),
)
GUARD = HintTopic(
    Phrase("ask-guard", "Which of your high cards needs a low one beside it?"),
    Phrase("mind-guard", "A guard takes the blow from a higher card, so that yours survives."),
)
TRUMPS = HintTopic(
    Phrase("ask-trumps-out", "Could one of your winners be trumped?"),
    Phrase(
        "mind-draw", "A winner is safe only while the others must follow suit, or have no trump."
    ),
)
OWN_TRUMPS = HintTopic(
    Phrase("ask-own-trumps", "How could your low trumps win tricks?"),
    Phrase("mind-void", "You can trump a suit only when you have none of it left."),
)
PROMOTE = HintTopic(
    ASK_LATER,
    Phrase("mind-promote", "When the higher cards of a suit are gone, a lower one wins."),
)
TEAMWORK = HintTopic(
    Phrase("ask-team", "Who else could take a trick from your opponent?"),
    Phrase("mind-team", "A trick that your opponent loses helps you, whoever wins it."),
)
POINTS = HintTopic(
    ASK_WINNER,
    Phrase("mind-points", "A card's points go to whoever wins its trick, now or later."),
)
CATCH = HintTopic(
    Phrase("ask-catch", "Which aces and tens have not been played yet?"),
    Phrase("mind-catch", "Tricks differ in worth. Try to win those that a rich card falls on."),
)

RISKY_GIFT = HintTopic(
    Phrase("ask-gift", "What could each card do for the player who gets it?"),
    Phrase(
        "mind-gift", "In its new hand a gift may win a trick, carry points or complete a marriage."
    ),
)
DISCARD = HintTopic(
    ASK_SPARE, Phrase("mind-bank", "The points of a discard are yours without winning a trick.")
)
GIVING_UP = HintTopic(
    Phrase("ask-prospects", "Can these cards make the bid, and what happens if they do not?"),
    Phrase(
        "mind-give-up",
        "Giving up has a known price. Set it against what playing would win or lose.",
    ),
)
COUNT = HintTopic(
    Phrase("ask-hand", "Count your masters and your marriage. What do they come to?"),
    Phrase(
        "mind-promise", "A number is a promise: make it and you score it, fail and you lose it."
    ),
)
TOTALS = HintTopic(
    ASK_TOTAL,
    Phrase("mind-landing", "Where the totals land can matter more than how much you add."),
)
BOMBA = HintTopic(
    Phrase("ask-way-out", "If the talon does not help you, what will that cost?"),
    Phrase(
        "mind-bomba", "With a cheap way out, you can bid on a hand that needs the talon's help."
    ),
)
BLIND = HintTopic(
    Phrase("ask-blind", "What do you know about your cards, and how much is at stake?"),
    Phrase("mind-blind", "A blind bid multiplies the stake before you know what you hold."),
)
NAMED = HintTopic(
    Phrase("ask-named", "Which kind of contract do these cards suit?"),
    Phrase("mind-named", "A special bid outranks every number, and has a goal of its own."),
)
REDEAL = HintTopic(
    Phrase("ask-redeal", "Are these cards better or worse than a new hand is likely to be?"),
    Phrase("mind-redeal", "A redeal costs nothing, but it throws in the good cards with the bad."),
)
TALON = HintTopic(
    Phrase("ask-talon", "What do you know about each talon?"),
    Phrase("mind-talon", "A talon helps by the winners and marriages that it adds to your hand."),
)
STAKE = HintTopic(
    Phrase("ask-stake", "What do your cards say about whether the contract will be made?"),
    Phrase("mind-stake", "A higher stake multiplies the declarer's win as well as the loss."),
)

_FORCED = {
    (duties.FOLLOW_SUIT,): HintTopic(
        ASK_LED,
        Phrase("mind-follow", "A player who holds a card of the suit led must play that suit."),
    ),
    (duties.BEAT, duties.BEAT_HIGHEST): HintTopic(
        ASK_LED,
        Phrase(
            "mind-beat", "When you follow suit, these rules make you beat the trick if you can."
        ),
    ),
    (duties.TRUMP, duties.OVERTRUMP, duties.TRUMP_HIGHEST, duties.OVERTRUMP_DECLARER): HintTopic(
        ASK_LED,
        Phrase(
            "mind-trump", "With none of the suit led, the rules about trumps limit your choice."
        ),
    ),
    (duties.LEAD_TRUMP,): HintTopic(
        Phrase("ask-last-trick", "What happened in the last trick?"),
        Phrase("mind-lead-trump", "After a marriage, the next lead must be a trump if possible."),
    ),
    (forced.LAST_CARD, forced.LAST_GIFT): HintTopic(
        ASK_CHOICE, Phrase("mind-last", "With one card left, there is nothing to weigh.")
    ),
    (forced.NOTHING_TO_ANNOUNCE,): HintTopic(
        ASK_CHOICE,
        Phrase("mind-asked", "Everyone is asked about marriages, even with none to announce."),
    ),
}
_LIMITS = HintTopic(
    ASK_CHOICE,
    Phrase("mind-limits", "The rules limit who may name a number, and how high it may be."),
)


def topic_of_forced(reason: Reason) -> HintTopic:
    """The topic of a reason from `forced.why_forced`."""
    return next((topic for facts, topic in _FORCED.items() if reason.phrase in facts), _LIMITS)
