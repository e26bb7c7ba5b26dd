"""The example deck, which `scripts/make_example_deck.py` draws."""

from pathlib import Path

EXAMPLE = Path(__file__).with_name("example.zip")
