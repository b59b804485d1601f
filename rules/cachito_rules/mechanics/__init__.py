"""The `Round`, and a module for each mechanic of the game."""
