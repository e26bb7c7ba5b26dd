"""The card table that several features draw: the scene, the felt, choices and coaching."""
