"""Which sound goes with a position. `static/sounds.js` makes it."""

from __future__ import annotations

from thousand.engine.view import View

_CARD_VERBS = frozenset({"play", "give", "discard", "take", "look"})


def sound_for(view: View) -> str:
    """The name of the sound for the latest event that all saw, so every seat hears the same."""
    if view.ending:
        return "end"
    if not view.moves:
        return "deal"
    verb = view.moves[-1].action.verb
    if verb in ("marry", "announce"):
        return "marriage"
    if verb == "play" and view.tricks and not (view.trick and view.trick.cards):
        return "trick"
    return "card" if verb in _CARD_VERBS else "bid"
