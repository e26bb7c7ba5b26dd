"""For each rare kind of reason, a position and two moves whose difference is often of that kind."""

from tests.support.claims.games import AT_ONCE, ONE_ENTRY, contract_with, with_totals
from tests.support.tables import GIFTS, WON_AUCTION, dealt, position

_NAMED = {"auction.slam": 240, "auction.mizere": 120, "auction.open_hand": 200}
_EXCHANGED = f"{WON_AUCTION}, {GIFTS}"
_TWO_MARRIAGES = contract_with("KH QH KD QD AS 9S 9C 9D")
_NO_ENTRY = contract_with("KH QH 10D KD 10S KS 10C KC")
_LONG_SUIT = contract_with("AS 10S JS 9S KH QH 9D 9C")
_WEAK = ("10H JH 9H QD 9D KC 9C", "AH KH QH AD 10D JS 9S", "KD JD AC 10C QC AS 10S")
_PARTNERS = ("9S 9D 9C", "AS AH 10D", "9H JD JC", "JS QD QC")

SET_PAIRS = {
    "unguards-marriage": (
        position("russian", ("AC AH 9S JS 9C", "KH QH 9H AS JD", "10C JC JH QS KD"), "play AC"),
        "play JD, play 9H",
        1,
    ),
    "ducks-lead-for-marriage gains-lead": (
        position({"tricks.beat": "no"}, ("JS AC 10C AH", "AS 9S KH QH", "QS 9C JC 9H"), "play JS"),
        "play AS, play 9S",
        1,
    ),
    "new-trump-hurts": (
        position(AT_ONCE, ("KH QH AS 9C", "JH 9H 9D JD", "9S JS KD AC")),
        "play AS, marry KH",
        1,
    ),
    "never-marries": (
        position(
            {**AT_ONCE, "tricks.beat": "no", "tricks.lead_trump_after_marriage": True},
            ("KH QH KD QD", "AD 9D AH 10H", "JS 9S JC 9C"),
        ),
        "marry KH, marry KD",
        1,
    ),
    "guards-card": (
        position("russian", ("AC AS KS", "10S 9S 9D", "9C JD QD"), "play AC"),
        "play 9D, play 9S",
        1,
    ),
    "seeks-truck": (
        with_totals(
            position({"tricks.beat": "no"}, ("KS 10S", "AS JS", "9S JD"), "play KS"), (0, -570, 0)
        ),
        "play AS, play JS",
        1,
    ),
    "all-tricks-wanted": (dealt(_NAMED, f"bid slam, pass, pass, {GIFTS}"), "play AH, play 9C", 1),
    "no-tricks-wanted": (dealt(_NAMED, f"bid mizere, pass, pass, {GIFTS}"), "play 9C, play AH", 1),
    "overkill": (
        position("russian", ("9S AD KS", "AS QS 9D", "JS JD QD"), "play 9S"),
        "play QS, play AS",
        1,
    ),
    "no-ruff shortens-suit": (
        position(
            {"tricks.trump": "no"}, ("AS AD AC", "9D 9C JH", "JS JD 9H"), "play AS", trump="C"
        ),
        "play 9D, play JH",
        1,
    ),
    "friend-trumps": (
        position("four-player-a", _PARTNERS, trump="H", declarer=1),
        "play 9S, play 9D",
        1,
    ),
    "extra-trick": (
        position(
            "four-player-a",
            ("9S 9D 9C JC", "AS AD KS KD", "10S 10D AC QS", "JS JD QC KC"),
            declarer=1,
        ),
        "play 9C, play 9D",
        6,
    ),
    "banks-points banks-less": (
        dealt("two-player-b", "bid 100, pass, give JS 1", hands=ONE_ENTRY[:2]),
        "discard QS, discard 9C",
        1,
    ),
    "small-gift-risk": (dealt("russian", WON_AUCTION, hands=ONE_ENTRY), "give QS 2, give KH 2", 8),
    "kept-trump": (
        position("russian", ("AC AS AD", "KC 9C 9H", "JC QC JH"), "play AC", trump="C"),
        "play 9C, play KC",
        1,
    ),
    "kept-for-trump": (dealt("russian", WON_AUCTION), "give 9C 1, give 9H 1", 1),
    "may-pair": (
        dealt(
            "two-player-a",
            "bid 100, pass",
            talon="QH JD JC QS KS QD",
            hands=("AH 10H KH 9H AS 10S AD 9C 9D", "AC 10C KC QC JH KD 10D 9S JS"),
        ),
        "play AS, play KH",
        1,
    ),
    "also-announced": (_TWO_MARRIAGES, "contract 120, contract 100", 2),
    "count-no-master": (_NO_ENTRY, "contract 105, contract 100", 2),
    "poor-masters": (_LONG_SUIT, "contract 120, contract 150", 1),
    "made-three": (dealt("russian", _EXCHANGED), "contract 100, contract 160", 5),
    "fails-on-purpose": (dealt(totals=(-455, 0, 0)), "bid 100, pass", 1),
    "barrel-waits": (dealt("russian-common", totals=(0, 880, 0)), "pass, bid 105", 1),
    "only-as-declarer": (dealt("polish-kurnik", totals=(0, 820, 0)), "bid 110, pass", 1),
    "shuts-out": (dealt(), "bid 120, bid 100", 1),
    "win-and-keep": (
        position({"tricks.beat": "no"}, ("JS AC 10C", "AS 9S AH", "QS 9C JC"), "play JS"),
        "play AS, play 9S",
        1,
    ),
    "jump-shuts-out": (dealt(), "bid 110, bid 100", 1),
    "write-off-pays-less": (dealt("russian", WON_AUCTION), "write-off, give AH 1", 1),
    "making-hits-truck": (
        dealt("russian", _EXCHANGED, totals=(435, 0, 0)),
        "contract 125, contract 120",
        1,
    ),
    "failing-hits-truck": (
        dealt("russian", _EXCHANGED, totals=(655, 0, 0)),
        "contract 105, contract 100",
        1,
    ),
    "rival-makes": (dealt(hands=_WEAK, talon="JC KS QS"), "bid 100, pass", 1),
    "pushes-rival": (dealt(hands=_WEAK, talon="JC KS QS"), "bid 100, pass", 1),
    "rival-fails": (dealt(), "pass, bid 100", 1),
    "partner-holds-bid": (
        dealt("four-player-b", "bid 100, pass", hands=(*_WEAK, ""), talon="JC KS QS"),
        "pass, bid 105",
        1,
    ),
    "save-bomba": (dealt("polish-kurnik", "pass, pass"), "give 9C 1, write-off", 1),
    "write-off-free-but-pays": (
        dealt({"talon.write_off": "first-free"}, WON_AUCTION),
        "give 9C 1, write-off",
        1,
    ),
    "count-too-low": (contract_with("AH 10H KH QH JH 9H AS AD"), "contract 190, contract 100", 1),
    "bids-to-block": (dealt(hands=_WEAK, talon="JC KS QS", totals=(0, 880, 0)), "bid 100, pass", 1),
    "stakes-mizere": (dealt(_NAMED), "bid 100, bid mizere", 1),
    "stakes-open-hand": (dealt(_NAMED), "bid 100, bid open-hand", 1),
}
"""By the ids that it gives: the game, the better and the worse move, and the ways to play on."""
