"""What house rules change, in words, examples and figures, and a learner's own rule sets."""
