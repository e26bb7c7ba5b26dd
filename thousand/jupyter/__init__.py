"""What needs IPython or a notebook: a lesson's outputs, simulations, and tables of rules."""
