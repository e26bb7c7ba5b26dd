"""The rules editor: the shelf, one rule set with its settings, and the questions."""
