"""Who is still in, who has won, and who is placed where."""

from operator import add

from ..options.declarations import Rules
from ..values.limits import MAX_ROUND
from ..values.refusals import ContradictionError, impossible
from ..values.seats import DiceCounts, Standing, starter_after
from .rounds import Round


def seats_in(round_: Round) -> tuple[int, ...]:
    return tuple(seat for seat, count in enumerate(round_.dice_counts) if count)


def players_in(counts: DiceCounts) -> int:
    return len(counts) - counts.count(0)


def is_over(counts: DiceCounts) -> bool:
    return players_in(counts) < 2


def winner_of(round_: Round) -> int | None:
    return seats_in(round_)[0] if is_over(round_.dice_counts) else None


def after_paying(round_: Round, dice_changes: tuple[int, ...]) -> Round:
    """The table once a call has been paid for."""
    counts = tuple(map(add, round_.dice_counts, dice_changes))
    standings = _placed(round_.standings, counts) if round_.has_record else ()
    return round_._replace(dice_counts=counts, standings=standings)


def after_forfeit(round_: Round, seat: int) -> Round:
    changes = (-held * (each == seat) for each, held in enumerate(round_.dice_counts))
    return rolled_again(after_paying(round_, tuple(changes)), seat)


def rolled_again(ended: Round, due_to_start: int, palifico: bool = False) -> Round:
    """The round that follows. A finished game keeps its last round's number."""
    counts = ended.dice_counts
    number = ended.number if is_over(counts) else min(ended.number + 1, MAX_ROUND)
    starter = starter_after(counts, due_to_start)
    return ended.before_any_bid()._replace(starter=starter, palifico=palifico, number=number)


def _placed(standings: tuple[Standing, ...], counts: DiceCounts) -> tuple[Standing, ...]:
    """`standings`, with the seats that have just gone out and any winner."""
    placed, place = {each.seat for each in standings}, 1 + players_in(counts)
    new = [Standing(s, place) for s, held in enumerate(counts) if not held and s not in placed]
    if is_over(counts):
        new.insert(0, Standing(counts.index(max(counts)), 1))
    return (*new, *standings)


def require_game_in_play(counts: DiceCounts, *path: str) -> None:
    if is_over(counts):
        detail = "The game is over: fewer than two seats have dice."
        raise ContradictionError("game_over", detail, path)


def require_within_allowance(counts: DiceCounts, rules: Rules, argument: str) -> None:
    for seat, count in enumerate(counts):
        if count > rules.dice_per_player:
            detail = (
                f"Seat {seat} has {count} dice, but dice_per_player is {rules.dice_per_player}."
            )
            raise ContradictionError("too_many_dice", detail, (argument, seat))


def require_possible_standings(round_: Round) -> None:
    """Rebuild them as a game would have, from the last place up."""
    standings, counts = round_.standings, round_.dice_counts
    rebuilt: tuple[Standing, ...] = ()
    out = {seat for seat, held in enumerate(counts) if not held}
    for place in sorted({each.place for each in standings} - {1}, reverse=True):
        gone = out & {each.seat for each in standings if each.place >= place}
        rebuilt = _placed(rebuilt, tuple(int(s not in gone) for s in range(len(counts))))
    if rebuilt != standings or not out <= {each.seat for each in standings}:
        detail = (
            "The standings must hold each seat that is out and any winner, by place and then "
            "seat. A place is 1 plus the seats that were still in."
        )
        raise impossible(detail, "standings")
