"""Decks that people import: pictures for the cards and the felt, and sounds."""
