"""Bounds on one request. Handlers run on the event loop, so these keep each of them short."""

MAX_BODY_BYTES = 1024 * 1024
MAX_NESTING = 32
MAX_BATCH_ITEMS = 1_000
MAX_ODDS_BIDS = 1_200
MAX_MOVES = 5_000
MAX_FAULTS = 20
