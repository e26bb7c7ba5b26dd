"""What the coach shows during a deal: hints, options, warnings and what can be known."""
