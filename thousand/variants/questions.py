"""The questions of “How does your table play?”, and what each answer sets."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

from thousand.rules.settings import CATALOGUE
from thousand.text.phrases import N_


class RulesAnswer(NamedTuple):
    """One answer to a question, with the settings that it sets."""

    id: str
    text: str
    changes: Mapping[str, Any]


class RulesQuestion(NamedTuple):
    """A question about a table's rules, with an example and the answers to choose from."""

    id: str
    text: str
    example: str
    answers: tuple[RulesAnswer, ...]
    cards: tuple[tuple[str, str], ...] = ()
    """Rows of cards for the example, each with its label. `?` is a card face down."""
    figures: tuple[int, ...] = ()
    """Bids or scores for the example."""
    is_rare: bool = False
    """Whether it is asked only of those who want more questions after the usual ones."""

    @property
    def settings(self) -> list[str]:
        return list(dict.fromkeys(name for answer in self.answers for name in answer.changes))


def _layout(layout: str, text: str, *, partners: bool = False) -> RulesAnswer:
    name = f"{layout}-pairs" if partners else layout
    return RulesAnswer(name, text, {"table.layout": layout, "table.partners": partners})


def _write_off(choice: str) -> RulesAnswer:
    return RulesAnswer(
        choice, CATALOGUE["talon.write_off"].choices[choice], {"talon.write_off": choice}
    )


def _duty(choice: str, text: str) -> RulesAnswer:
    return RulesAnswer(choice, text, {"tricks.beat": choice, "tricks.overtrump": choice})


def _barrel_or_lock(
    name: str,
    text: str,
    barrel: int | None = None,
    lock: int | None = None,
    stop: int | None = None,
) -> RulesAnswer:
    return RulesAnswer(
        name, text, {"barrel.at": barrel, "game.lock": lock, "game.defence_stop": stop}
    )


QUESTIONS = (
    RulesQuestion(
        "players",
        N_("How many of you play, and what lies in the middle?"),
        N_("Most often three play, and three cards lie face down for the highest bidder."),
        (
            _layout("three", N_("Three players, and a talon of three cards")),
            _layout(
                "three-short-talon", N_("Three players, and a talon of two that is given away")
            ),
            _layout("four-dealer-out", N_("Four, each for themselves, and the dealer sits out")),
            _layout("four-dealer-out", N_("Two pairs, and the dealer sits out"), partners=True),
            _layout("four-no-talon", N_("Two pairs, and no talon"), partners=True),
            _layout("two-talons", N_("Two players, and two talons to choose from")),
            _layout("two-fixed", N_("Two players, and a talon of three cards")),
            _layout("two-stock", N_("Two players, and a stock to draw from")),
        ),
        cards=((N_("Talon"), "? ? ?"),),
    ),
    RulesQuestion(
        "forced",
        N_("Who has to play when nobody wants to bid?"),
        N_("Everyone has a poor hand like this one, and would rather pass."),
        (
            RulesAnswer(
                "forehand", N_("The player on the dealer's left"), {"auction.forced": "forehand"}
            ),
            RulesAnswer("dealer", N_("The dealer"), {"auction.forced": "dealer"}),
            RulesAnswer("none", N_("Nobody: everyone may pass"), {"auction.forced": "none"}),
        ),
        cards=((N_("Your hand"), "KH 9H JD 9C QS"),),
    ),
    RulesQuestion(
        "step",
        N_("Do the bids go up in fives or in tens?"),
        N_("Someone has bid 100. Could you say 105, or must it be 110?"),
        (
            RulesAnswer("5", N_("In fives: 105 is a bid"), {"auction.step": 5}),
            RulesAnswer("10", N_("In tens: the next bid is 110"), {"auction.step": 10}),
        ),
        figures=(100, 105, 110),
    ),
    RulesQuestion(
        "write-off",
        N_("What if the declarer gives up after seeing the talon?"),
        N_("You won the auction at 110, but the talon is no help and you would rather not play."),
        tuple(map(_write_off, ("sixty", "first-free", "half", "split", "forfeit", "bomba", "off"))),
        cards=((N_("Talon"), "9D JC 9S"),),
    ),
    RulesQuestion(
        "first-lead",
        N_("May a marriage be announced on the very first lead?"),
        N_("You lead to the first trick, and you hold K♥ and Q♥."),
        (
            RulesAnswer("yes", N_("Yes, straight away"), {"marriages.needs_trick": False}),
            RulesAnswer(
                "no", N_("No, you must win a trick first"), {"marriages.needs_trick": True}
            ),
        ),
        cards=((N_("Your hand"), "KH QH AC 10S 9S"),),
    ),
    RulesQuestion(
        "beat",
        N_("Must you beat the best card in the trick if you can?"),
        N_("K♣ is led. Which of your clubs may you play?"),
        (
            _duty("no", N_("Any of the three. When trumping, any trump will do too")),
            _duty("yes", N_("A♣ or 10♣. When trumping, you must beat a trump if you can")),
            _duty("highest", N_("Only A♣, the highest. When trumping, your highest trump")),
        ),
        cards=((N_("Led"), "KC"), (N_("Your hand"), "AC 10C 9C")),
    ),
    RulesQuestion(
        "finish",
        N_("What happens when a total comes close to 1000?"),
        N_(
            "You have 870 and take 40 as a defender. A barrel stops you at its number. "
            "Once you have reached a lock, you gain only as declarer."
        ),
        (
            _barrel_or_lock("barrel-880", N_("A barrel at 880"), barrel=880),
            _barrel_or_lock("barrel-900", N_("A barrel at 900"), barrel=900),
            _barrel_or_lock("lock-800", N_("A lock at 800"), lock=800),
            _barrel_or_lock("lock-900", N_("A lock at 900"), lock=900),
            _barrel_or_lock(
                "stop-990", N_("Defenders stop at 990, so only a declarer can win"), stop=990
            ),
            _barrel_or_lock("open", N_("Nothing: all points count to the end")),
        ),
        figures=(800, 880, 900, 1000),
    ),
    RulesQuestion(
        "tries",
        N_("How many deals do you get to win from the barrel?"),
        N_("You are on the barrel, and two deals go by without a win. Are you still on it?"),
        (
            RulesAnswer("3", N_("Three deals, so there is one more"), {"barrel.tries": 3}),
            RulesAnswer("2", N_("Two deals, so you fall off"), {"barrel.tries": 2}),
            RulesAnswer("any", N_("There is no limit."), {"barrel.tries": None}),
        ),
    ),
    RulesQuestion(
        "bolts",
        N_("Is there a penalty for taking no trick?"),
        N_("Many tables mark a deal with no trick as a bolt, and take 120 off for the third."),
        (
            RulesAnswer("yes", N_("Yes, we count bolts"), {"penalties.bolts": {}}),
            RulesAnswer("no", N_("No, it costs nothing"), {"penalties.bolts": None}),
        ),
        figures=(0, 0, -120),
    ),
    RulesQuestion(
        "undertrump",
        N_("Must you play a trump that cannot win?"),
        N_("Hearts are trump. A♠ is led and trumped with 10♥. You have no spades."),
        (
            RulesAnswer("yes", N_("Yes, you must play 9♥"), {"tricks.trump": "yes"}),
            RulesAnswer("declarer", N_("Only the declarer must"), {"tricks.trump": "if-winning"}),
            RulesAnswer(
                "no", N_("No, you must trump only to win"), {"tricks.trump": "only-to-win"}
            ),
            RulesAnswer("never", N_("Nobody ever has to trump"), {"tricks.trump": "no"}),
        ),
        cards=((N_("Trick"), "AS 10H"), (N_("Your hand"), "9H KD JC")),
        is_rare=True,
    ),
    RulesQuestion(
        "rounding",
        N_("Can a defender's points be rounded up?"),
        N_("You take 29 card points as a defender. Do you write down 30?"),
        (
            RulesAnswer(
                "nearest",
                N_("Yes, we round to the nearest"),
                {"scoring.defenders_round_down": False},
            ),
            RulesAnswer(
                "down",
                N_("No, defenders always round down"),
                {"scoring.defenders_round_down": True},
            ),
        ),
        figures=(29, 30),
        is_rare=True,
    ),
    RulesQuestion(
        "failing",
        N_("What does a failed contract cost on the barrel?"),
        N_("You are on the barrel at 880, and fail a contract of 150 on your first try."),
        (
            RulesAnswer(
                "contract",
                N_("The contract: you have 730"),
                {"barrel.exit": "own-contract", "barrel.plain_fall": False},
            ),
            RulesAnswer("fall", N_("A plain fall: you have 760"), {"barrel.plain_fall": True}),
            RulesAnswer(
                "try",
                N_("Only a try: you still have 880"),
                {"barrel.exit": "any-points", "barrel.plain_fall": False},
            ),
        ),
        figures=(730, 760, 880),
        is_rare=True,
    ),
    RulesQuestion(
        "golden",
        N_("Does the game open with golden deals?"),
        N_("In a golden deal there is no auction: the dealer's left must play for 120."),
        (
            RulesAnswer("no", N_("No, every deal has an auction"), {"game.golden": None}),
            RulesAnswer(
                "yes", N_("Yes, and they score as usual"), {"game.golden": {"double_all": False}}
            ),
            RulesAnswer(
                "double",
                N_("Yes, and every score is doubled"),
                {"game.golden": {"double_all": True}},
            ),
        ),
        figures=(120, 240),
        is_rare=True,
    ),
    RulesQuestion(
        "blind",
        N_("May you bid blind, for double stakes?"),
        N_("You bid before looking at your cards, and make 120. A defender takes 30."),
        (
            RulesAnswer("no", N_("No, we have no blind bids"), {"auction.blind": None}),
            RulesAnswer(
                "declarer",
                N_("Yes: you score 240, and the defender 30"),
                {"auction.blind": {"defenders": False}},
            ),
            RulesAnswer(
                "all",
                N_("Yes: you score 240, and the defender 60"),
                {"auction.blind": {"defenders": True}},
            ),
        ),
        cards=((N_("Your hand"), "? ? ? ? ?"),),
        is_rare=True,
    ),
    RulesQuestion(
        "misdeal",
        N_("What follows a misdeal?"),
        N_("The dealer has given someone a card too many."),
        (
            RulesAnswer(
                "same", N_("The same dealer deals again."), {"offences.misdeal": "same-dealer"}
            ),
            RulesAnswer("next", N_("The next player deals."), {"offences.misdeal": "next-dealer"}),
            RulesAnswer(
                "fine",
                N_("The dealer loses 120, and deals again"),
                {"offences.misdeal": 120, "offences.misdeal_passes": False},
            ),
            RulesAnswer(
                "fine-next",
                N_("The dealer loses 120, and the next player deals"),
                {"offences.misdeal": 120, "offences.misdeal_passes": True},
            ),
        ),
        figures=(-120,),
        is_rare=True,
    ),
)
