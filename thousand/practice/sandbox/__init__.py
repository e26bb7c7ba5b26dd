"""What the sandbox does with a deal: setting it up, completing it and moving through it."""
