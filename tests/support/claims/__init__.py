"""Checking each sentence of the coach's against deals that the engine has played out."""
