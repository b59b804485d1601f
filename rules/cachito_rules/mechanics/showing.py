"""Showing dice: laying some open with a bid, to roll the rest again."""

from collections import Counter
from collections.abc import Sequence

from ..values.bids import Bid
from ..values.violations import Violation
from .counting import tally_for
from .rounds import Round


def check_showing(round_: Round, dice: int) -> Violation | None:
    """What keeps the seat to move from showing this many dice, whatever their faces."""
    seat, rule = round_.seat_to_move, round_.rules.show_dice
    shown = len(round_.shown_by(seat))
    conditions = {
        "not_played": rule != "never",
        "once": not (shown and rule == "matching_once"),
        "one_hidden": shown + dice < round_.dice_counts[seat],
    }
    failing = next((name for name, holds in conditions.items() if not holds), None)
    return Violation("cannot_show", condition=failing) if failing else None


def check_show(round_: Round, bid: Bid, show: Sequence[int]) -> Violation | None:
    if violation := check_showing(round_, len(show)):
        return violation
    # As for a calza, since a siciliana takes nothing from what may be shown.
    matching = tally_for(round_.after_bid(bid), "calza").faces
    if round_.rules.show_dice == "matching_once" and not set(show) <= set(matching):
        return Violation("cannot_show", bid, condition="matching")
    return None


def holds_its_shown_dice(round_: Round, seat: int, cup: Sequence[int]) -> bool:
    shown = round_.shown_by(seat)
    return not shown or Counter(shown) <= Counter(cup)


def can_be_its_cup(round_: Round, seat: int, cup: Sequence[int]) -> bool:
    return len(cup) == round_.dice_counts[seat] and holds_its_shown_dice(round_, seat, cup)


def check_held(
    round_: Round, seat: int, show: Sequence[int] | None, cups: Sequence[Sequence[int]]
) -> Violation | None:
    """Whether a seat's cup has the dice that it would `show`, besides those that it has shown."""
    cup = cups[seat] if seat < len(cups) else ()
    if show and not Counter((*round_.shown_by(seat), *show)) <= Counter(cup):
        return Violation("cannot_show", condition="not_held")
    return None
