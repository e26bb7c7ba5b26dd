"""The game's words in every language, with what they mean, and a forgiving search."""

from thousand.glossary.model import Term, TermExample, Topic, Word
from thousand.glossary.reading import Glossary, shipped_glossary

__all__ = ["Glossary", "Term", "TermExample", "Topic", "Word", "shipped_glossary"]
