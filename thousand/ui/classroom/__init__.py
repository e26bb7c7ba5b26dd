"""What a learner sees of a class."""
