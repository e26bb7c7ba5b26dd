"""Workshops: a teacher's classes, the learners in them, and what the room does together."""
