"""What the expert's network sees of a duel. The trainer calls this too, with arrays for numbers."""

from collections.abc import Callable
from typing import Any, NamedTuple

# The rulesets that it was trained on. Palifico counts as one more game.
GAMES = ("cachito", "perudo", "liars_dice")
MOST_DICE = 5
RAISES_OF_A_FACE = 3


class Side(NamedTuple):
    """How one seat has bid a face in this round. Each is 0 if it has not."""

    times: Any
    quantity: Any
    age: Any
    """1 for its latest bid, 2 for the one before, and so on."""
    led: Any
    """Whether its first bid was on this face."""


class View(NamedTuple):
    """One face, as the seat to move sees it."""

    game: Any
    own_dice: Any
    rival_dice: Any
    bids_made: Any
    face: Any
    wilds: Any
    held: Any
    least: Any
    """The least quantity that it would bid, or 0 if there is none."""
    own: Side
    rival: Side


def rows_of(view: View, clip: Callable[[Any, int], Any]) -> tuple[list[Any], int]:
    """The rows of weights that describe a face, and how many rows there are in all."""
    own, rival, held = view.own, view.rival, view.held
    game, wilds = (view.game, len(GAMES) + 1), (view.wilds, 2)
    own_dice, rival_dice = (view.own_dice - 1, MOST_DICE), (view.rival_dice - 1, MOST_DICE)

    def lacking(quantity: Any, spare: int, values: int) -> tuple[Any, int]:
        return (quantity > 0) * (1 + clip(quantity - held + spare, values - 2)), values

    crosses = (
        (wilds, rival_dice, lacking(view.least, 2, 9)),
        (wilds, rival_dice, lacking(rival.quantity * (rival.age == 1), 0, 8)),
        (wilds, own_dice, (held, 6)),
        (game, (view.face - 1, 6), (view.least, 8)),
        ((rival.times, 3), (own.times, 3), (held, 4), (rival.led, 2), (own.led, 2)),
        (lacking(rival.quantity, 0, 6), (rival.age, 4), (own.age, 4)),
        (lacking(own.quantity, 1, 5), (rival.quantity, 6), rival_dice),
        (game, own_dice, rival_dice),
        (game, (view.bids_made, 8)),
    )
    rows, start = [], 0
    for cross in crosses:
        row, size = 0, 1
        for value, values in cross:
            row, size = row * values + clip(value, values - 1), size * values
        rows.append(start + row)
        start += size
    return rows, start
