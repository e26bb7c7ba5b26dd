"""Shared tables: opening one, its lobby, and the game from one seat."""
