"""The settings page and dialog."""
