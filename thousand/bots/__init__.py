"""Computer players. A bot is one method over one seat's view."""

from thousand.bots.arena import play_match
from thousand.bots.players import create

__all__ = ["create", "play_match"]
