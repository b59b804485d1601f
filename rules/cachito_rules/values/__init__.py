"""Bids, seats, limits, refusals, and checks on arguments."""
