"""Rows that give only each side's score. They count as written, if some deal could give them."""

from thousand.scorekeeping.written_scores.settling import WHO_DECLARED, settle_written

__all__ = ["WHO_DECLARED", "settle_written"]
