"""Why a call failed. A failure is a code, since the service's own words may quote the key."""

from __future__ import annotations

from thousand.text.phrases import Phrase, Problem, Reason

REST_SECONDS = 30
"""How long no call is made after a failure, unless the service asks for longer."""

CAUSES = {
    "slow": Phrase("chat-slow", "The model did not answer in time."),
    "unreachable": Phrase("chat-unreachable", "The service could not be reached."),
    "key": Phrase("chat-key", "The service refused the key, or needs one."),
    "missing": Phrase("chat-missing", "The service has no such model, or its address is wrong."),
    "busy": Phrase("chat-busy", "The service asked for fewer calls."),
    "quota": Phrase("chat-quota", "The account at the service has run out of credit."),
    "garbled": Phrase("chat-garbled", "The answer was not in the chat protocol."),
    "empty": Phrase(
        "chat-empty", "The model said nothing. One that reasons first is of no use here."
    ),
}
STATUS = Phrase("chat-status", "The service answered with error {status}.")


def cause_of(code: str) -> Reason:
    """A failure in words. Its code is a key of `CAUSES`, or an HTTP status."""
    return CAUSES[code]() if code in CAUSES else STATUS(status=code)


class ChatFailed(Problem):
    """A call that gave no line."""

    def __init__(self, code: str, rest_seconds: float = REST_SECONDS) -> None:
        super().__init__(cause_of(code))
        self.code, self.rest_seconds = code, rest_seconds
