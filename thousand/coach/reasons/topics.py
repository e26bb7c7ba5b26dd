"""For each kind of fact, a question that points at it and the principle behind it."""

from __future__ import annotations

from typing import NamedTuple

from thousand.coach.reasons import (
    auction,
    forced,
    gifts,
    marriages,
    offers,
    playing,
    strength,
    totals,
)
from thousand.coach.reasons import trick as tricks
from thousand.coach.reasons.joining import parts
from thousand.engine import duties
from thousand.text.phrases import Phrase, Reason


class HintTopic(NamedTuple):
    """A kind of fact, with the question and the principle that a hint gives for it.

    Each principle holds under all the rules in which one of its facts can be stated.
    """

    facts: tuple[Phrase, ...]
    question: Phrase
    principle: Phrase


ASK_AIM = Phrase("ask-aim", "What decides the score in this deal?")
ASK_HAND = Phrase("ask-hand", "Where would your points come from with these cards?")
ASK_TOTAL = Phrase("ask-total", "Look at your total. What can this deal do for it?")
ASK_BEATEN = Phrase("ask-beaten", "Which of your cards could still be beaten, and by what?")
ASK_WINNER = Phrase("ask-winner", "Who is going to take this trick?")
ASK_SPARE = Phrase("ask-spare", "Which cards does your hand need, and which can it do without?")
ASK_CHOICE = Phrase("ask-choice", "Which moves do the rules leave you here?")
ASK_LED = Phrase("ask-led", "Which suit was led, and which card is winning so far?")

FORCED = (
    HintTopic(
        (duties.FOLLOW_SUIT,),
        ASK_LED,
        Phrase("mind-follow", "A player who holds a card of the suit led must play that suit."),
    ),
    HintTopic(
        (duties.BEAT, duties.BEAT_HIGHEST),
        ASK_LED,
        Phrase(
            "mind-beat", "When you follow suit, these rules make you beat the trick if you can."
        ),
    ),
    HintTopic(
        (duties.TRUMP, duties.OVERTRUMP, duties.TRUMP_HIGHEST, duties.OVERTRUMP_DECLARER),
        ASK_LED,
        Phrase(
            "mind-trump", "With none of the suit led, the rules about trumps limit your choice."
        ),
    ),
    HintTopic(
        (duties.LEAD_TRUMP,),
        Phrase("ask-last-trick", "What happened in the last trick?"),
        Phrase("mind-lead-trump", "After a marriage, the next lead must be a trump if possible."),
    ),
    HintTopic(
        (forced.LAST_CARD, forced.LAST_GIFT),
        ASK_CHOICE,
        Phrase("mind-last", "With one card left, there is nothing to weigh."),
    ),
    HintTopic(
        (forced.NOTHING_TO_ANNOUNCE,),
        ASK_CHOICE,
        Phrase("mind-asked", "Everyone is asked about marriages, even with none to announce."),
    ),
    HintTopic(
        (
            *(forced.NO_HIGHER_CONTRACT, forced.NO_HIGHER_BID, forced.NO_BID),
            *(forced.BELOW_ZERO, forced.MARRIAGE_NEEDED),
        ),
        ASK_CHOICE,
        Phrase("mind-limits", "The rules limit who may name a number, and how high it may be."),
    ),
)

AIMS = (
    HintTopic(
        (playing.POINTS_HURT,),
        ASK_AIM,
        Phrase(
            "mind-raspasy", "When nobody bids, each card point that you take counts against you."
        ),
    ),
    HintTopic(
        (playing.NO_TRICKS,),
        ASK_AIM,
        Phrase("mind-mizere", "In a mizère only tricks count, and the declarer must take none."),
    ),
    HintTopic(
        (playing.ALL_TRICKS,),
        ASK_AIM,
        Phrase("mind-slam", "In a slam only tricks count, and the defence needs just one."),
    ),
)

PLAY = (
    HintTopic(
        (marriages.MARRY, marriages.MARRY_PLAIN, marriages.MARRY_DRY, marriages.MARRY_DRY_TRUMP),
        Phrase("ask-together", "Are any of your cards worth more together than apart?"),
        Phrase(
            "mind-announce", "A marriage counts only if you announce it while you hold it whole."
        ),
    ),
    HintTopic(
        (marriages.MARRY_FOR_TRUMP, playing.NAMES_TRUMP),
        Phrase("ask-trump", "Which suit would you like to be trump?"),
        Phrase("mind-trumps", "A trump beats every card of the other suits."),
    ),
    HintTopic(
        (marriages.MARRY_IDLE, marriages.UNANNOUNCED),
        Phrase("ask-announce", "What would announcing change in this deal?"),
        Phrase("mind-optional", "Announcing is a choice, and it shows those cards to everyone."),
    ),
    HintTopic(
        (playing.EARNS,),
        Phrase("ask-before-marriage", "What has to happen before you can announce a marriage?"),
        Phrase("mind-earn", "You can announce only on your own lead, after you have won a trick."),
    ),
    HintTopic(
        (playing.LEADS_NEXT,),
        Phrase("ask-next-lead", "What could you do if the next lead were yours?"),
        Phrase("mind-lead", "The winner of a trick leads, and only the leader may announce."),
    ),
    HintTopic(
        (playing.MAKES_IT,),
        Phrase("ask-contract", "How many points does the contract still need?"),
        Phrase(
            "mind-contract", "A contract is made or failed as a whole, so its last points matter."
        ),
    ),
    HintTopic(
        (playing.PROMOTES,),
        Phrase("ask-later", "Which of your cards could become a winner later?"),
        Phrase(
            "mind-promote", "When the highest card of a suit is played, the next takes its place."
        ),
    ),
    HintTopic(
        (tricks.DRAWS, playing.PULLS_TRUMPS),
        Phrase("ask-trumps-out", "Which trumps might the others still hold?"),
        Phrase("mind-draw", "A trump that has had to follow suit cannot take your winners later."),
    ),
    HintTopic(
        (tricks.TAKE_LAST, tricks.TRUMPS_IT, tricks.WINS),
        Phrase("ask-last", "Nobody plays after you. What is this trick worth to you?"),
        Phrase("mind-take", "The winner of a trick takes every card in it, their own included."),
    ),
    HintTopic(
        (
            *(tricks.TAKE_SURE, tricks.TOP_NO_TRUMP, tricks.TOP_UNRUFFED),
            *(tricks.UNBEATABLE, tricks.LAST_TRUMPS),
        ),
        ASK_BEATEN,
        Phrase(
            "mind-sure",
            "A winning card falls only to a higher one of its suit or a trump. Count what is left.",
        ),
    ),
    HintTopic(
        (tricks.CAN_TRUMP, tricks.MAY_TRUMP, tricks.ONLY_A_TRUMP, tricks.FREE_TO_TRUMP),
        ASK_BEATEN,
        Phrase("mind-ruff", "Even the highest card of a plain suit loses to a trump."),
    ),
    HintTopic(
        (tricks.HOLDS_HIGHER, tricks.HIGHER_OUT, tricks.MAY_HOLD_HIGHER, tricks.HIGHER_UNSEEN),
        Phrase("ask-cost", "If this trick is lost, what would each of your cards cost you?"),
        Phrase(
            "mind-risk",
            "A card that is beaten takes its points with it. A card that you keep may win later.",
        ),
    ),
    HintTopic(
        (tricks.GOES_TO, tricks.PAST_DECLARER, tricks.GOES_ON),
        ASK_WINNER,
        Phrase(
            "mind-points",
            "Your card's points go to the trick's winner. Weigh who that is, and what you keep.",
        ),
    ),
    HintTopic(
        (tricks.GOES_FREE, tricks.LOSES_FREE, tricks.LOSES),
        ASK_WINNER,
        Phrase(
            "mind-cheap", "A trick that you do not win gets only the points that are put on it."
        ),
    ),
)

EXCHANGE = (
    HintTopic(
        (totals.COSTS, totals.COSTS_NOTHING, totals.BUYING_COSTS),
        Phrase("ask-prospects", "Can these cards make the bid, and what happens if they do not?"),
        Phrase(
            "mind-give-up",
            "Giving up has a known price. Set it against what playing would win or lose.",
        ),
    ),
    HintTopic(
        (gifts.EMPTIES,),
        ASK_SPARE,
        Phrase("mind-void", "You can trump a suit only when you have none of it left."),
    ),
    HintTopic(
        (gifts.BANKS,),
        ASK_SPARE,
        Phrase("mind-bank", "The points of a discard are yours without winning a trick."),
    ),
    HintTopic(
        (gifts.TO_LAST_TRICK, gifts.SETS_ASIDE),
        ASK_SPARE,
        Phrase("mind-discard", "A discard can no longer win a trick, or guard a card that could."),
    ),
    HintTopic(
        (gifts.GETS, gifts.GETS_BLANK),
        Phrase("ask-gift", "What could each card do for the player who gets it?"),
        Phrase(
            "mind-gift",
            "In its new hand a gift may win a trick, carry points or complete a marriage.",
        ),
    ),
)

BIDDING = (
    HintTopic(
        (auction.LOOKING, auction.BLIND),
        Phrase("ask-blind", "What do you know about your cards, and how much is at stake?"),
        Phrase("mind-blind", "A blind bid multiplies the stake before you know what you hold."),
    ),
    HintTopic(
        (auction.MIZERE, auction.SLAM, auction.OPEN_HAND),
        Phrase("ask-named", "Which kind of contract do these cards suit?"),
        Phrase("mind-named", "A special bid outranks every number, and has a goal of its own."),
    ),
    HintTopic(
        (offers.THROWS_IN, offers.KEEPS_CARDS),
        Phrase("ask-redeal", "Are these cards better or worse than a new hand is likely to be?"),
        Phrase(
            "mind-redeal", "A redeal costs nothing, but it throws in the good cards with the bad."
        ),
    ),
    HintTopic(
        (offers.FACE_DOWN, offers.FACE_UP),
        Phrase("ask-talon", "What do you know about each talon?"),
        Phrase(
            "mind-talon", "A talon helps by the winners and marriages that it adds to your hand."
        ),
    ),
    HintTopic(
        (offers.DOUBLES, offers.REDOUBLES, offers.STAKE_STAYS),
        Phrase("ask-stake", "What do your cards say about whether the contract will be made?"),
        Phrase("mind-stake", "A higher stake multiplies the declarer's win as well as the loss."),
    ),
    HintTopic(
        (totals.BARREL_POINTS, totals.BARREL_CONTRACT),
        ASK_TOTAL,
        Phrase(
            "mind-barrel", "On the barrel small gains add nothing: one deal must close the gap."
        ),
    ),
    HintTopic(
        (totals.LOCKED,),
        ASK_TOTAL,
        Phrase("mind-lock", "From this total only a contract takes you higher, and it can fail."),
    ),
    HintTopic(
        (totals.REACHES_TARGET, totals.REACHES_BARREL, totals.HITS_TRUCK),
        ASK_TOTAL,
        Phrase("mind-landing", "Where your total lands can matter more than how much you add."),
    ),
    HintTopic(
        (
            *(auction.PASS_ENDS, auction.PASS_LEAVES, auction.PASS_FORCES, auction.PASS_EARLY),
            *(auction.PASS_THROWS_IN, auction.PASS_TO_RASPASY, offers.STAYS_DECLARER),
            *(strength.NEEDS, strength.NEEDS_MORE, strength.COVERED),
            *(strength.BEYOND, strength.BEYOND_MORE),
        ),
        ASK_HAND,
        Phrase(
            "mind-promise",
            "A number is a promise: the declarer fails unless tricks and marriages reach it.",
        ),
    ),
)

TOPICS = (*FORCED, *AIMS, *PLAY, *EXCHANGE, *BIDDING)
"""Every topic, by priority: of those in one reason, the first is the one that matters."""


def topic_of(reason: Reason) -> HintTopic:
    stated = {part.phrase for part in parts(reason)}
    return next(topic for topic in TOPICS if not stated.isdisjoint(topic.facts))
