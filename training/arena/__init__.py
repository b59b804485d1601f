"""Matches against fixed rivals, to measure a player. Run `python -m training.arena`."""
