"""Why one move is better than another, found by comparing their play on the same layouts."""
