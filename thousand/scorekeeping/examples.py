"""For each `offences` setting, an incident at a real table and what the rules make of it."""

from __future__ import annotations

from typing import NamedTuple

from thousand.engine.contracts import Contract
from thousand.engine.deal import Ending
from thousand.engine.outcome import Haul, Offence, Outcome
from thousand.engine.scoring import settle
from thousand.engine.scoring.offences import ending_after
from thousand.engine.scoring.sheet import Line
from thousand.engine.standing import opening
from thousand.rules import Rules
from thousand.text.phrases import Phrase, Reason, Who

DECLARER, DEFENDER = 0, 1

_MISDEAL = Phrase("example-misdeal", "{who} is dealing, and makes a misdeal.")
_REVOKE = Phrase("example-revoke", "{who} revokes while defending against a contract of {bid}.")
_LATE = Phrase(
    "example-late-revoke",
    "{who} revokes while defending against a contract of {bid}. It is called after the next lead.",
)
_LOOK = Phrase("example-look", "{who} looks at the talon while the bid stands at {bid}.")
_SHOWING = Phrase("example-showing", "{who} shows a hand while the contract is {bid}.")

_INCIDENTS = {
    "offences.misdeal": (_MISDEAL, Offence("misdeal", DEFENDER)),
    "offences.misdeal_passes": (_MISDEAL, Offence("misdeal", DEFENDER)),
    "offences.revoke": (_REVOKE, Offence("revoke", DEFENDER)),
    "offences.lazy_revoke": (_LATE, Offence("revoke", DEFENDER, late=True)),
    "offences.talon_look": (_LOOK, Offence("talon-look", DEFENDER)),
    "offences.showing_hand": (_SHOWING, Offence("showing-hand", DEFENDER)),
}


NEEDS = {"offences.misdeal_passes": {"offences.misdeal": 120}}
"""The changes to the base game without which a setting would make no difference."""


class OffenceExample(NamedTuple):
    """An offence by seat 1 in the first deal of a game, and how it is scored."""

    entry: Reason
    """What happened. It needs the players' names, as in `words.say(entry, names)`."""
    lines: tuple[Line, ...]
    totals: tuple[int, ...]
    """The total of each seat after the deal."""
    next_dealer: int

    @property
    def effect(self) -> tuple[tuple[int, ...], int]:
        """What two sets of rules may differ in, without any wording."""
        return self.totals, self.next_dealer


def offence_example(setting: str, rules: Rules) -> OffenceExample:
    """The example for one `offences` setting, scored by `rules`.

    Where the deal goes on, seat 0 declares and the card points are shared evenly.
    """
    phrase, offence = _INCIDENTS[setting]
    before = opening(rules, dealer=DEFENDER if offence.kind == "misdeal" else None)
    ending, bid = ending_after(offence, rules) or Ending.PLAYED, rules.auction.minimum
    playing = before.playing_sides(rules)
    share = Haul(rules.cards.total // len(playing), tricks=1)
    hauls = tuple(share if side in playing else Haul() for side in range(rules.sides))
    declarer = offence.seat if offence.kind == "talon-look" else DECLARER
    contract = None if ending is Ending.STOPPED else Contract(declarer, bid, bid)
    score = settle(rules, before, Outcome(ending, contract, hauls, offences=(offence,)))
    after = score.standing
    entry = phrase(who=Who(offence.seat), bid=bid)
    return OffenceExample(entry, score.lines, after.totals(rules), after.dealer)
