"""The four built-in characters, in English. No written line speaks of the speaker's cards."""

from __future__ import annotations

from typing import Literal, NamedTuple

from thousand.text.phrases import N_

Level = Literal["easy", "normal", "hard"]
Character = Literal["stefan", "boris", "clara", "daria"]

CHARACTERS: tuple[Character, ...] = ("stefan", "boris", "clara", "daria")
"""The bots' characters, in the order of their default seats. Games store these keys."""


class TalkLines(NamedTuple):
    """What one character says on each kind of occasion. The fields' names are stored."""

    dealing: str
    on_the_barrel: str
    bidding: str
    declaring: str
    marrying: str
    rich_trick: str
    made: str
    failed: str
    answering: str


class BuiltIn(NamedTuple):
    """A built-in character. Its name and its face go by its key."""

    description: str
    voice: str
    bluffing: str
    prompt: str
    level: Level
    lines: TalkLines


BUILT_IN: dict[Character, BuiltIn] = {
    "stefan": BuiltIn(
        N_("A retired railwayman, who has played every evening for fifty years."),
        N_("Slow and dry, with old sayings."),
        N_("Sighs over his cards, whatever they are."),
        N_("You have seen it all before. Compare the game to trains and to the old days."),
        "normal",
        TalkLines(
            N_("No hurry, friends."),
            N_("I have sat on this barrel before."),
            N_("One more stop down the line."),
            N_("Let an old man try."),
            N_("Long may they live."),
            N_("Patience pays."),
            N_("Arrived on time."),
            N_("Well, trains run late too."),
            N_("Hm. We shall see."),
        ),
    ),
    "boris": BuiltIn(
        N_("A cook at weddings, who treats every deal as a feast."),
        N_("Loud and hearty, all exclamations."),
        N_("Boasts of a wonderful hand, every single time."),
        N_("You love food and company. Tease the others kindly, and laugh at your own defeats."),
        "normal",
        TalkLines(
            N_("Fresh cards for everyone!"),
            N_("What a view from this barrel!"),
            N_("Turn up the heat!"),
            N_("Stand back, here I come!"),
            N_("A wedding! You are all invited!"),
            N_("Ha! What a helping!"),
            N_("Cooked to perfection!"),
            N_("Burnt it! Ha!"),
            N_("Ha! Less talk, more cards!"),
        ),
    ),
    "clara": BuiltIn(
        N_("An accountant, who counts every card and forgets nothing."),
        N_("Precise, cool and very polite."),
        N_("Gives nothing away, and hints that she knows your cards."),
        N_("You like order and figures. Speak of the game as of a set of accounts."),
        "hard",
        TalkLines(
            N_("Shuffled exactly seven times."),
            N_("The barrel. Right on schedule."),
            N_("That is my offer."),
            N_("Let us check my sums."),
            N_("Kindly write that down."),
            N_("Counted and filed."),
            N_("The books balance."),
            N_("An error. It will be looked into."),
            N_("Duly noted."),
        ),
    ),
    "daria": BuiltIn(
        N_("A student, who learnt the game last week and loves it."),
        N_("Quick, warm and full of questions."),
        N_("Tries to bluff, and then giggles."),
        N_("Everything in the game delights or alarms you. Cheer for the others too."),
        "easy",
        TalkLines(
            N_("Good luck, everyone!"),
            N_("This barrel is wobbly!"),
            N_("Is that too much?"),
            N_("Oh! Wish me luck!"),
            N_("Such a lovely couple!"),
            N_("All that for me?"),
            N_("I did it? I did it!"),
            N_("Oh no! Next time!"),
            N_("Really? Do you think so?"),
        ),
    ),
}
