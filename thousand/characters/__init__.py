"""The bots' characters: the four that are built in, and people's own. None affects a move."""
