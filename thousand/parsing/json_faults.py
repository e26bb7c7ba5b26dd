"""Why some text is not JSON, in words that can be translated and acted on."""

from __future__ import annotations

from json import JSONDecodeError

from thousand.text.phrases import Phrase, Reason

EMPTY = Phrase("json-empty", "it is empty")
CUT_SHORT = Phrase("json-cut-short", "it ends too soon, and may have been cut short")
QUOTES = Phrase("json-quotes", "names and text must be in straight double quotes")
COMMENT = Phrase("json-comment", "comments are not allowed")
LAST_COMMA = Phrase("json-last-comma", "no comma may follow the last item")
UNSEEN = Phrase("json-unseen", "there is an unusual space or an invisible character")
NO_COMMA = Phrase("json-no-comma", "a comma or a closing bracket is missing")
NO_COLON = Phrase("json-no-colon", "a colon is missing")
NO_VALUE = Phrase("json-no-value", "expected text in double quotes, a number, true, false or null")
OPEN_TEXT = Phrase("json-open-text", "text in quotes must end on its line, and hold no tab")
BACKSLASH = Phrase("json-backslash", "a backslash in text must be written twice")
MORE = Phrase("json-more", "something follows the end of the data")

_BY_MESSAGE = {
    "Unterminated string": CUT_SHORT,
    "Invalid control": OPEN_TEXT,
    "Invalid \\": BACKSLASH,
    "Illegal trailing comma": LAST_COMMA,
    "Expecting ','": NO_COMMA,
    "Expecting ':'": NO_COLON,
    "Expecting property": QUOTES,
    "Extra data": MORE,
}


def explain_json_error(error: JSONDecodeError) -> Reason:
    phrase = next((p for start, p in _BY_MESSAGE.items() if error.msg.startswith(start)), NO_VALUE)
    if phrase is OPEN_TEXT:
        return phrase()
    return (_fault_at(error.doc[: error.pos].rstrip()[-1:], error.doc[error.pos :][:1]) or phrase)()


def _fault_at(before: str, here: str) -> Phrase | None:
    """The fault that the characters at the place show, which is often more than Python says."""
    if not here:
        return CUT_SHORT if before else EMPTY
    if here in "'‘’“”„«»":
        return QUOTES
    if here in "/#":
        return COMMENT
    if before == "," and here in "]}":
        return LAST_COMMA
    return None if here.isprintable() else UNSEEN
