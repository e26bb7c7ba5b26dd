"""Endless exercises for each skill, under any rules."""

from thousand.teaching.drills.catalogue import NothingFound, drill, skills_under, why_not

__all__ = ["NothingFound", "drill", "skills_under", "why_not"]
