"""Choosing a move."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import exp
from random import Random, SystemRandom

from cachito_rules import FACES, ContradictionError, GameState, current_turn, round_so_far

from .beliefs import Beliefs
from .choices import weigh_moves
from .endgame import solved_moves
from .estimate import reported_chance
from .levels import DEFAULT_LEVEL, SKILLS
from .moves import SuggestedMove

MAX_SEED = 2**31 - 1


@dataclass(frozen=True, slots=True)
class Suggestion:
    move: SuggestedMove
    chance: float
    """The player's own estimate that its bid or paso is true, or that its call is right."""


def suggest(
    state: GameState, cup: Iterable[int], level: str = DEFAULT_LEVEL, seed: int | None = None
) -> Suggestion:
    """A move for the seat whose turn it is, from that seat's `cup` alone.

    With a `seed`, the same arguments give the same move. Without one the choice is fresh.
    """
    steps, turn, dice = round_so_far(state), current_turn(state), tuple(cup)
    _check_arguments(dice, level, seed)
    if turn is None:
        detail = "The game is over: fewer than two seats have dice."
        raise ContradictionError("game_over", detail, ("state", "dice_counts"))
    if len(dice) != (held := state.dice_counts[turn.seat]):
        detail = f"It is seat {turn.seat}'s turn, and its cup holds {held}, not {len(dice)}."
        raise ContradictionError("cups_do_not_match", detail, ("cup",))

    # One seed kept for a whole game must not mean one and the same draw at every turn.
    now = steps[-1]
    place = f"{seed} {now.number} {now.bids_made} {turn.seat} {now.last_bid} {sorted(dice)}"
    random = SystemRandom() if seed is None else Random(place)

    skill = SKILLS[level]
    if skill.looks_ahead and (solved := solved_moves(steps, dice)):
        [(move, _, chance)] = random.choices(solved, [weight for _, weight, _ in solved])
    else:
        choices = weigh_moves(Beliefs(steps, dice, skill.bids_read), turn, dice, skill.looks_ahead)
        best = max(choice.worth for choice in choices)
        weights = [exp((choice.worth - best) / skill.temperature) for choice in choices]
        [choice] = random.choices(choices, weights)
        move, chance = choice.move, reported_chance(choice, Beliefs([now], dice, bids_read=0))
    return Suggestion(move, round(min(1.0, max(0.0, chance)), 4))


def _check_arguments(dice: tuple[int, ...], level: str, seed: int | None) -> None:
    if any(type(value) is not int for value in (*dice, 0 if seed is None else seed)):
        raise TypeError("cup must hold ints, and seed must be an int or None")
    if not set(dice) <= set(FACES):
        raise ValueError(f"each of cup must be from {FACES[0]} to {FACES[-1]}")
    if level not in SKILLS:
        raise ValueError(f"level must be one of {', '.join(SKILLS)}, not {level!r}")
    if not 0 <= (seed or 0) <= MAX_SEED:
        raise ValueError(f"seed must be from 0 to {MAX_SEED}, not {seed}")
