"""The comparison of rule sets, and getting ready for another table."""
