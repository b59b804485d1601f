"""A whole game: its state and record, its moves and turns, and playing them."""
