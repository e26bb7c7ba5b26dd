"""Exercises and figures, as lessons and drills show them."""
