"""Workshops: a teacher's classes, the learners in them, and what a class does together."""
