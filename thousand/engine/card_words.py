"""What people call the ranks and suits, in English, Polish, Russian and Ukrainian.

These are patterns for reading input, matched whole against a word in lower case.
"""

from __future__ import annotations

# A Latin T is the ten and a Cyrillic one the ace. Other letters that look the same in both
# alphabets mean the same in both.
RANK_LETTERS = {"A": "aат", "10": "t", "K": "kк", "Q": "qdд", "J": "jwвb", "9": "9"}
SUIT_LETTERS = {"H": "hчн", "D": "dб", "C": "cтхс", "S": "sп"}
SUIT_SYMBOLS = {"H": "♥♡❤❣", "D": "♦♢◆◇", "C": "♣♧", "S": "♠♤"}
AS_CYRILLIC = str.maketrans("abcehikmoptxy", "авсенікмортху")
"""The Cyrillic look-alike of each Latin letter that may stray into a Cyrillic word."""

LONGEST_WORD = 16
RANK_WORDS = {
    "A": r"aces?|as(a|em|y|ie|owi|ów|ami)?|туз\w{0,3}",
    "10": r"tens?|dziesi[aąeę]\w*|dych\w+|dyszk\w+|десят\w+",
    "K": r"kings?|kr[oó]l(a|em|e|u|owi|[oó]w|ami)?|корол(ь|я|ю|ем|ём|і|и|е|ей|ів|ями)",
    "Q": r"queens?|dam(a|ę|e|y|ą|ie|k[aęiąe]|ami)|kr[oó]low(a|ą|ej)"
    r"|дам(а|у|ы|и|е|і|ой|ою|ами|к[ауи])|крал(я|ю|і|ею)|королев(а|у|ы|и|е|ой|ою)",
    "J": r"jacks?|knaves?|walet\w*|walecie|jop(ek|k\w+)|валет\w*|вальт\w+",
    "9": r"nines?|dziewi[aąeę]\w*|девят\w+",
}
SUIT_WORDS = {
    "H": r"hearts?|kier\w*|czerwie\w+|serc\w*|ч[еёиі]рв\w*|серд?ц\w+|сердец\w?",
    "D": r"diamonds?|kar[oa]\w*|dzwon\w+|буб\w+|дзвін\w+",
    "C": r"clubs?|trefl\w*|[zż]o[lł][aąeę]d\w+|треф\w*|[кх]рест\w*|жир\w*",
    "S": r"spades?|pik\w*|win(o|a|n\w+)|п[иі]к\w*|вин(и|а|о|ей|ов\w+|н\w+)?",
}
NUMERAL = r"(10|9)(-?к[ауиіе]|-t?k[aeęiąy])"
"""A number with the ending of its name, as in `10-ка`."""
AMBIGUOUS = r"[Тт][НнСс]|(?i:dt)|Dk|(10|9)t?ka"
"""Text that is refused because it has two readings.

That is an ace that looks like `TH`; a Polish queen and a suit's initial; a numeral, or more ranks.
"""
FILLERS = {"of", "the", "an", "and", "i", "oraz", "и", "і", "й", "та"}
IN_SUIT = r"(?i)(?<!\w)[wву]\s(?=\w+(ach|ах|ях)(?!\w))"
"""The preposition in `10 w pikach`, which is no jack."""

PLAIN_WORDS = (
    *("ace", "ten", "king", "queen", "jack", "nine", "hearts", "diamonds", "clubs", "spades"),
    *("as", "dziesiątka", "król", "dama", "walet", "dziewiątka", "kier", "karo", "trefl", "pik"),
    *("туз", "десятка", "король", "дама", "валет", "девятка", "черви", "бубны", "трефы", "пики"),
    *("дев'ятка", "чирва", "бубна", "трефа", "піка"),
)
"""One spelling of each rank and suit in each language, to suggest for a mistyped word."""
