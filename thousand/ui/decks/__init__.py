"""The page on which decks are imported and previewed."""
