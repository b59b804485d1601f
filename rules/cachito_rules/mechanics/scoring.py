"""What is played for, who is still in, who has won, and who is placed where."""

from collections import Counter
from collections.abc import Mapping
from operator import add

from ..options.declarations import Rules
from ..values.contradictions import ContradictionError, impossible
from ..values.limits import MAX_CUP_DICE, MAX_LIVES, MAX_ROUND
from ..values.seats import DiceCounts, Standing, starter_after
from .rounds import Round


def seats_in(round_: Round) -> tuple[int, ...]:
    return tuple(seat for seat, count in enumerate(round_.dice_counts) if count)


def players_in(counts: DiceCounts) -> int:
    return len(counts) - counts.count(0)


def is_over(counts: DiceCounts) -> bool:
    return players_in(counts) < 2


def winner_of(round_: Round) -> int | None:
    if not is_over(round_.dice_counts):
        return None
    return round_.standings[0].seat if round_.rules.sheds_dice else seats_in(round_)[0]


def seats_placed(round_: Round, place: int) -> tuple[int, ...]:
    return tuple(each.seat for each in round_.standings if each.place == place)


def first_lives(players: int, rules: Rules) -> tuple[int, ...] | None:
    return (rules.lives,) * players if rules.has_lives else None


def changes_for(
    round_: Round, paying: Mapping[int, int], gainer: int | None, is_a_gift: bool
) -> tuple[tuple[int, ...], tuple[int, ...] | None]:
    """What becomes of each seat's dice, and of any lives, when some seats pay and one gains.

    Nobody pays more than they have. Only a gift takes a seat above what it started with.
    """
    rules, counts = round_.rules, round_.dice_counts
    if rules.sheds_dice:
        shedding = [seat for seat in seats_in(round_) if seat not in paying] if paying else [gainer]
        return tuple(-(seat in shedding) for seat in range(len(counts))), None
    for_lives = rules.has_lives
    held = round_.lives if for_lives else counts
    first, most = (rules.lives, MAX_LIVES) if for_lives else (rules.dice_per_player, MAX_CUP_DICE)
    changes = [0] * len(counts)
    for seat, amount in paying.items():
        changes[seat] = -min(amount, held[seat])
    if gainer is not None and held[gainer] < (most if is_a_gift else first):
        changes[gainer] = 1
    if not for_lives:
        return tuple(changes), None
    lives = map(add, held, changes)
    return tuple(0 if left else -dice for dice, left in zip(counts, lives, strict=True)), tuple(
        changes
    )


def after_paying(
    round_: Round, dice_changes: tuple[int, ...], life_changes: tuple[int, ...] | None
) -> Round:
    """The table once a call has been paid for."""
    counts = tuple(map(add, round_.dice_counts, dice_changes))
    lives = tuple(map(add, round_.lives, life_changes or ()))
    return _with_places(round_._replace(dice_counts=counts, lives=lives), by_finishing=True)


def after_forfeit(round_: Round, seat: int) -> Round:
    counts, lives = (
        tuple(0 if each == seat else held for each, held in enumerate(amounts))
        for amounts in (round_.dice_counts, round_.lives)
    )
    left = round_._replace(dice_counts=counts, lives=lives)
    return rolled_again(_with_places(left, by_finishing=False), seat)


def rolled_again(ended: Round, due_to_start: int, palifico: bool = False) -> Round:
    """The round that follows. A finished game keeps its last round's number."""
    counts = ended.dice_counts
    number = ended.number if is_over(counts) else min(ended.number + 1, MAX_ROUND)
    starter = starter_after(counts, due_to_start)
    return ended.before_any_bid()._replace(starter=starter, palifico=palifico, number=number)


def _with_places(round_: Round, by_finishing: bool) -> Round:
    """Place the seats that have just left the game and, if that ends it, the last one."""
    sheds = round_.rules.sheds_dice
    if not (round_.has_record or sheds):
        return round_
    standings = _placed(round_.standings, round_.dice_counts, sheds and by_finishing)
    return round_._replace(standings=standings)


def _placed(
    standings: tuple[Standing, ...], counts: DiceCounts, at_the_top: bool
) -> tuple[Standing, ...]:
    """Seats that leave together share the first of the best free places, or of the worst."""
    taken = Counter(each.place for each in standings)
    best_free = 1
    while best_free in taken:
        best_free += taken[best_free]
    placed = {each.seat for each in standings}
    leaving = [seat for seat, held in enumerate(counts) if not held and seat not in placed]
    place = best_free if at_the_top else best_free + players_in(counts)
    new = [Standing(seat, place) for seat in leaving]
    if is_over(counts):
        new.append(Standing(counts.index(max(counts)), best_free + len(leaving) * at_the_top))
    return tuple(sorted((*standings, *new), key=lambda each: (each.place, each.seat)))


def require_game_in_play(counts: DiceCounts, *path: str) -> None:
    if is_over(counts):
        detail = "The game is over: fewer than two seats have dice."
        raise ContradictionError("game_over", detail, path)


def require_within_allowance(counts: DiceCounts, rules: Rules, argument: str) -> None:
    for seat, count in enumerate(counts):
        if count > rules.most_dice:
            detail = (
                f"Seat {seat} has {count} dice, but dice_per_player is {rules.dice_per_player}."
            )
            raise ContradictionError("too_many_dice", detail, (argument, seat))


def require_possible_lives(round_: Round) -> None:
    rules, counts, lives = round_.rules, round_.dice_counts, round_.lives
    if len(lives) != (len(counts) if rules.has_lives else 0):
        raise impossible(
            "There are lives for each seat under lose_lives, and otherwise none.", "lives"
        )
    for seat, left in enumerate(lives):
        if counts[seat] != (rules.dice_per_player if left else 0):
            detail = f"Seat {seat}'s lives and dice disagree: its cup is full until it has no life."
            raise impossible(detail, "lives", seat)
        if left > rules.lives and rules.exact_bid_costs != "caller_gives_one":
            raise impossible(
                f"Seat {seat} has {left} lives, but lives is {rules.lives}.", "lives", seat
            )


def require_possible_standings(round_: Round) -> None:
    """Rebuild them as a game would have: finishers from the top, and the rest from the bottom."""
    standings, counts = round_.standings, round_.dice_counts
    if not standings and all(counts):
        return
    sheds = round_.rules.sheds_dice
    out = [each for each in standings if each.seat < len(counts) and not counts[each.seat]]
    seats_at = {
        each.place: {other.seat for other in out if other.place == each.place} for each in out
    }
    finishes: list[int] = []
    while sheds and (place := 1 + sum(len(seats_at[each]) for each in finishes)) in seats_at:
        finishes.append(place)
    rebuilt: tuple[Standing, ...] = ()
    left = [1] * len(counts)
    for place in (*finishes, *sorted(seats_at.keys() - finishes, reverse=True)):
        # Where dice are shed, only a forfeit goes to the bottom, and that is one seat at a time.
        is_possible = not sheds or place in finishes or len(seats_at[place]) == 1
        left = [0 if is_possible and seat in seats_at[place] else n for seat, n in enumerate(left)]
        rebuilt = _placed(rebuilt, tuple(left), place in finishes)
    if rebuilt != standings or left.count(0) != counts.count(0):
        detail = (
            "The standings must hold each seat that has no dice, and at the end every seat, by "
            "place and then seat. Each must have the place that it would have been given."
        )
        raise impossible(detail, "standings")
