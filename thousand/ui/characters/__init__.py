"""The page of characters, and what a table needs in order to let them talk."""
