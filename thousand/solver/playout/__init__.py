"""Compiled playouts: a learnt player that sees only its own cards plays each layout to the end."""
