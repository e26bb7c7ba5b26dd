"""The deals that the examples share. Seat 0 is the declarer until `by` names another."""

from __future__ import annotations

from dataclasses import replace

from thousand.variants.scenarios import Script

MADE = Script(
    hands=("AH 10H KH QH 9H 9C 9D", "AC 10C KC QC JH 9S JD", "AD 10D KD QD 10S KS JC"),
    talon="AS QS JS",
    gifts="JS 9D",
    contract=100,
    tricks="AH JH 9D / KH! JD QD / AS 9S KS / 9C AC JC / QC! KD 9H / QS JS 10S / AD QH KC / "
    "10C 10D 10H",
)
"""The declarer takes 44 and hearts, the left 61 and clubs, and the right 15."""

DEALT = MADE.as_dealt()
FAILED = MADE.at(150)
WRITTEN_OFF = MADE.until_talon().calling("write-off")

YOU_TAKE_15 = MADE.by(1)
YOU_TAKE_121 = MADE.by(2)

PORTABLE = Script(
    hands=("AH KH QH 9D 9C 10S JS", "10H 9H AD 10D KD QD KC", "JH JD 10C QC JC AS KS"),
    talon="AC QS 9S",
    gifts="JS 9S",
    contract=130,
    tricks="AH 9H JH / KH! 10H 9S / KD! JD 9D / KC 10C AC / 10S JS AS / QC 9C AD / 10D JC QS / "
    "QD KS QH",
)
"""The declarer takes 38 and hearts, the left 59 and diamonds, and the right 23. It plays the same
under every duty to beat or to trump, and whenever a marriage makes trump."""

SWEEP = Script(
    hands=("AH 10H KH QH AS 9S 9D", "JH 10D KD QD 10C KC KS", "9H JD QC JC 9C QS JS"),
    talon="AD AC 10S",
    gifts="9S 9D",
    contract=100,
    tricks="AH JH 9H / KH! 9S 9D / 10H QD 9C / QH KC JC / AS KS JS / 10S KD QS / AD 10D JD / "
    "AC 10C QC",
)
"""The declarer has four aces and the heart marriage, and takes every trick."""

YOU_TAKE_NOTHING = Script(
    hands=("AH 10H KH QH AS 9S 9D", "JH 10D KD QD AC KC KS", "9H JD QC JC 9C QS JS"),
    talon="AD 10C 10S",
    gifts="9S 9D",
    contract=100,
    tricks="AH JH 9H / KH! 9S 9D / 10H QD 9C / QH KC JC / AS KS JS / 10S KD QS / AD 10D JD / "
    "10C AC QC",
).by(1)
"""Boris takes 96 and hearts, and Clara the last trick, of 24."""

ROUT = Script(
    hands=("JH 9H JD 9D JC 9C 9S", "AH 10H KH 10D KD QD AC", "AD 10C KC QC AS 10S KS"),
    talon="QH QS JS",
    gifts="QH QS",
    contract=100,
    tricks="9H AH 10S / KD! AD 9D / KC! 9C AC / KH! 10C JH / KS! 9S 10H / 10D QS JD / "
    "AS JS QD / QC JC QH",
)
"""The declarer takes no trick. The left has 50 and the red marriages, the right 70 and the rest."""

RUFFED_LOW = Script(
    hands=("10H JH 9D AC 10C QS JS", "AH KH QH 9H JD AS KS", "AD 10D KD QD QC JC 10S"),
    talon="KC 9C 9S",
    gifts="9S 9C",
    contract=100,
    tricks="QS AS 10S / KH! 9C 10H / 9D JD AD / 10D JH",
).by(2)
"""Hearts are trump, Clara has trumped with J♥, and you are to play from A♥ Q♥ 9♥ K♠ 9♠."""

RUFFED_HIGH = replace(
    RUFFED_LOW,
    hands=("AH 10H 9D AC 10C QS JS", "KH QH JH 9H JD AS KS", "AD 10D KD QD QC JC 10S"),
    tricks="QS AS 10S / KH! 9C 10H / 9D JD AD / 10D AH",
)
"""The same with A♥ and J♥ exchanged, so that you cannot overtrump."""

OUTRUFFED = Script(
    hands=("KH QH 9H AC 10C KD 9D", "AH AS 10S KS QS 9S 9C", "10H JH KC QC 10D QD JD"),
    talon="JS JC AD",
    gifts="JS JC",
    contract=100,
    tricks="AC 9C JC / KH! AH JH / AS 10H",
)
"""Clara has trumped with 10♥, and you, the declarer, are to play."""

FOUR_JACKS = Script(
    hands=("AH JH QD JD JC KS JS", "10H KH QH AD 9D 10C 9S", "9H 10D KD AC KC AS QS"),
    talon="QC 9C 10S",
).as_dealt()

NINES_AND_TENS = Script(
    hands=("10H 9H 10D 9D 10C 9C 9S", "AH KH QH JD AC JC KS", "JH AD KD QC AS QS JS"),
    talon="QD KC 10S",
).as_dealt()

POOR_TALON = Script(hands=("AH 10H KH QH 9H AS QS", *MADE.hands[1:]), talon="9D 9C JS")

BLIND_BID = "blind 100, look, pass, look, pass"
"""The auction where the first to speak bids blind."""
