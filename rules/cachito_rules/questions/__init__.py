"""The single questions. Each turns what the caller says into a round, and asks the mechanics."""
