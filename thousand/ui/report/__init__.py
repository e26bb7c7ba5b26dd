"""The report on a saved game: what happened in it, and what the decisions cost."""
