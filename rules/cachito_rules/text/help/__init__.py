"""How to play, labels, hints and coaching."""
