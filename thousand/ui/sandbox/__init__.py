"""The sandbox: one deal, set up at will and played in any order."""
