"""Saved games: their list, and the report on one."""
