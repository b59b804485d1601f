"""The game's words. A language is one catalogue in this folder, and nothing else."""
