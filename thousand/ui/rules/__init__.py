"""The rules editor: the library of rule sets, one rule set's settings, and the questions."""
