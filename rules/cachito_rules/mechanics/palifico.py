"""Palifico: the round after a player drops to one die."""

from .rounds import Round
from .scoring import players_in


def starts_palifico(paid: Round, loser: int | None) -> bool:
    """Whether the loss that left the table as it is in `paid` makes the next round palifico."""
    rules, counts = paid.rules, paid.dice_counts
    if loser is None or counts[loser] != 1 or rules.palifico_when == "never":
        return False
    if not rules.loses_dice:
        return False
    if players_in(counts) == 2 and not rules.palifico_with_two_players:
        return False
    return rules.palifico_when == "every_time" or loser not in paid.played_with_one_die


def with_one_die_played(round_: Round) -> Round:
    """The round as it ends: each seat that held one die has now played with one."""
    held_one_die = (seat for seat, held in enumerate(round_.dice_counts) if held == 1)
    played = tuple(sorted({*round_.played_with_one_die, *held_one_die}))
    return round_._replace(played_with_one_die=played)
