"""Computer players. A bot is one method over one seat's view."""

from thousand.bots.players import create

__all__ = ["create"]
