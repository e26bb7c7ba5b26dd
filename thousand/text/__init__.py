"""Text for people: phrases, their translations, and cards and scores in words."""
