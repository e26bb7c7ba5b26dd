"""Setting up a position, the move shorthand, and positions as text and in links."""

from thousand.positions.position import Position

__all__ = ["Position"]
