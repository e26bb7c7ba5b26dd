"""The practice table: a game against bots or on a shared device."""
