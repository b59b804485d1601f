"""Palifico: the round after a player drops to one die."""

from collections.abc import Iterable
from dataclasses import dataclass

from ..options.declarations import Rules
from ..options.rulesets import CACHITO, AnyRules, as_rules
from ..values import seats
from ..values.arguments import as_dice_counts, as_seats, check_seat
from ..values.bids import Bid, BidContext
from ..values.seats import DiceCounts
from .counting import wild_faces
from .raising import may_change_face, may_open_with_aces


@dataclass(frozen=True, slots=True)
class Restrictions:
    """What holds in a round.

    `starter` and `may_open_with_aces` are known only where a loss decides who opens.
    """

    palifico: bool
    starter: int | None
    may_open_with_aces: bool | None
    wild_faces: tuple[int, ...]
    may_change_face: tuple[int, ...]
    locked_face: int | None


def starts_palifico(
    counts: DiceCounts, loser: int | None, played_with_one_die: tuple[int, ...], rules: Rules
) -> bool:
    """Whether the loss that left `counts` makes the next round palifico."""
    if loser is None or counts[loser] != 1 or rules.palifico_when == "never":
        return False
    if seats.players_left(counts) == 2 and not rules.palifico_with_two_players:
        return False
    return rules.palifico_when == "every_time" or loser not in played_with_one_die


def palifico_restrictions(
    dice_counts: Iterable[int],
    *,
    loser: int | None = None,
    played_with_one_die: Iterable[int] = (),
    previous: Bid | None = None,
    rules: AnyRules = CACHITO,
) -> Restrictions:
    """Whether the round after a loss is palifico, and what holds in it.

    `dice_counts` are those after the loss, and `previous` is the new round's last bid, if any.
    """
    counts = as_dice_counts(dice_counts)
    played = as_seats("played_with_one_die", played_with_one_die)
    if loser is not None:
        check_seat("loser", loser)
    rules = as_rules(rules)

    seats.require_within_allowance(counts, rules, "dice_counts")
    seats.require_game_in_play(counts, "dice_counts")
    if loser is not None:
        seats.require_seat(counts, loser, "loser")
    seats.require_seats(counts, played, "played_with_one_die")

    palifico = starts_palifico(counts, loser, played, rules)
    starter = None
    if loser is not None and (palifico or rules.next_starter == "loser"):
        starter = seats.starter_after(counts, loser)
    contexts = {
        seat: BidContext(previous, sum(counts), palifico, counts[seat], seat in played)
        for seat in seats.seats_with_dice(counts)
    }
    return Restrictions(
        palifico=palifico,
        starter=starter,
        may_open_with_aces=(
            None if starter is None else may_open_with_aces(contexts[starter], rules)
        ),
        wild_faces=wild_faces(palifico, rules),
        may_change_face=tuple(seat for seat in contexts if may_change_face(contexts[seat], rules)),
        locked_face=previous.face if palifico and previous else None,
    )
