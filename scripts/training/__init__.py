"""Self-play, and fitting the coach's networks to it. It needs PyTorch, which the app does not."""
