"""Generated table talk. Text goes in and text comes out: nothing here knows a game or a move."""
