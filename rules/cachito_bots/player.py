"""Choosing a move."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from math import exp
from random import Random, SystemRandom

from cachito_rules import GameState, checked_cup, current_turn, round_so_far

from .beliefs import Beliefs, Hand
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
    state: GameState,
    cup: Iterable[int],
    level: str = DEFAULT_LEVEL,
    seed: int | None = None,
    *,
    blind: bool = False,
) -> Suggestion:
    """A move for the seat whose turn it is, from that seat's `cup` alone.

    With a `seed`, the same arguments give the same move. Without one the choice is fresh.
    A player that is `blind` may not look, and its `cup` is empty.
    """
    _check_arguments(level, seed)
    dice, steps, turn = checked_cup(state, cup, blind), round_so_far(state), current_turn(state)
    assert turn is not None

    # One seed kept for a whole game must not mean one and the same draw at every turn.
    now = steps[-1]
    place = f"{seed} {now.number} {now.bids_made} {turn.seat} {now.last_bid} {sorted(dice)}"
    random = SystemRandom() if seed is None else Random(place)

    skill = SKILLS[level]
    if skill.looks_ahead and not blind and (solved := solved_moves(steps, dice)):
        [(move, _, chance)] = random.choices(solved, [weight for _, weight, _ in solved])
    else:
        shown = now.shown_by(turn.seat)
        hand = Hand(shown, now.bidder_dice - len(shown)) if blind else Hand(tuple(sorted(dice)))
        beliefs = Beliefs(steps, hand, skill.bids_read)
        choices = weigh_moves(beliefs, turn, skill.looks_ahead)
        best = max(choice.worth for choice in choices)
        weights = [exp((choice.worth - best) / skill.temperature) for choice in choices]
        [choice] = random.choices(choices, weights)
        move, chance = choice.move, reported_chance(choice, beliefs)
    return Suggestion(replace(move, turn_id=turn.id), round(min(1.0, max(0.0, chance)), 4))


def _check_arguments(level: str, seed: int | None) -> None:
    if not isinstance(level, str) or not (seed is None or type(seed) is int):
        raise TypeError("level must be a str, and seed an int or None")
    if level not in SKILLS:
        raise ValueError(f"level must be one of {', '.join(SKILLS)}, not {level!r}")
    if not 0 <= (seed or 0) <= MAX_SEED:
        raise ValueError(f"seed must be from 0 to {MAX_SEED}, not {seed}")
