"""Choosing a move."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from math import exp
from random import Random, SystemRandom

from cachito_rules import (
    GameState,
    Resolution,
    Round,
    Turn,
    checked_cup,
    current_round,
    current_turn,
    round_so_far,
)

from .levels import DEFAULT_LEVEL, SKILLS, Skill
from .moves import SuggestedMove, bid_move, call_move
from .reasoning.beliefs import Beliefs, Hand
from .reasoning.choices import Weigher
from .reasoning.doubling import weigh_stakes
from .reasoning.estimate import chance_from_the_cup, reported_chance
from .reasoning.habits import EarlierRound, evidence_in, honesty_by_seat
from .trained.balanced import balanced_policy
from .trained.solved import solved_policy

MAX_SEED = 2**31 - 1
# Against a rival whose honesty is beyond these, reading its cup pays more than hiding one's own.
_PLAINLY_HONEST, _PLAINLY_BLUFFING = 0.7, -0.3
# One that has ever seemed less honest than this is not trusted again, so trust is abused only once.
_CAUGHT = -0.1
# How often it doubles though the odds say not to, unless its chance is this low.
_BLUFFED_DOUBLES, _HOPELESS = 0.1, 0.3

_Weighted = tuple[SuggestedMove, float, Callable[[], float]]
_Policy = list[_Weighted]


@dataclass(frozen=True, slots=True)
class Suggestion:
    """A computer player's move."""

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
    earlier: Iterable[EarlierRound | Resolution] = (),
) -> Suggestion:
    """A move for the seat whose turn it is, from that seat's `cup` alone.

    With a `seed`, the same arguments give the same move. Without one the choice is fresh.
    A player that is `blind` may not look, and its `cup` is empty. From the game's `earlier`
    rounds, oldest first, `expert` learns how each rival bids.
    """
    _check_arguments(level, seed)
    dice, now = checked_cup(state, cup, blind), current_round(state)

    # One seed kept for a whole game must not mean one and the same draw at every turn.
    place = f"{seed} {now.number} {now.bids_made} {now.seat_to_move} {now.last_bid} {sorted(dice)}"
    random = SystemRandom() if seed is None else Random(place)
    turn = current_turn(state)
    assert turn is not None
    policy = policy_of(state, turn, dice, level, earlier)
    [(move, _, chance)] = random.choices(policy, [weight for _, weight, _ in policy])
    return Suggestion(replace(move, turn_id=turn.id), round(min(1.0, max(0.0, chance())), 4))


def policy_of(
    state: GameState,
    turn: Turn,
    dice: tuple[int, ...],
    level: str,
    earlier: Iterable[EarlierRound | Resolution] = (),
) -> _Policy:
    """Each move that it may make, with its weight and a way to get its chance. No dice is blind."""
    steps, skill = round_so_far(state), SKILLS[level]
    now, seat = steps[-1], steps[-1].seat_to_move
    seen = honesty_by_seat(evidence_in(earlier, now), now, seat) if skill.learns else {}
    honesties = {rival: by_round[-1] for rival, by_round in seen.items()}
    shown = now.shown_by(seat)
    hand = Hand(tuple(sorted(dice))) if dice else Hand(shown, now.bidder_dice - len(shown))
    beliefs = cache(partial(Beliefs, steps, hand, skill.bids_read, honesties))

    policy: _Policy = []
    if skill.looks_ahead and dice and not now.doubles:
        is_balanced = skill.learns and not any(map(_is_predictable, seen.values()))
        policy = _trained_policy(steps, turn, hand, is_balanced)
    policy = policy or _reasoned_policy(beliefs(), turn, skill)
    return list(_with_doubles(policy, beliefs())) if seat in (turn.double_seats or ()) else policy


def _trained_policy(steps: Sequence[Round], turn: Turn, hand: Hand, is_balanced: bool) -> _Policy:
    """With one die each, every level that looks ahead plays the solved game."""
    now = steps[-1]
    policy = solved_policy(steps, hand.seen) if now.total_dice == 2 else {}
    if is_balanced and not policy:
        policy = {play: [each] for play, each in balanced_policy(steps, turn, hand.seen).items()}
    weighted: _Policy = []
    for (bid, show), (probability, *solved) in policy.items():
        move = bid_move(now, bid, show=show) if bid else call_move(now, "dudo")
        chance = partial(chance_from_the_cup, move, steps, hand)
        weighted.append((move, probability, partial(float, *solved) if solved else chance))
    return weighted


def _reasoned_policy(beliefs: Beliefs, turn: Turn, skill: Skill) -> _Policy:
    misleads = skill.learns and not beliefs.is_duel
    choices = Weigher(beliefs).likely_moves(turn, skill.looks_ahead, misleads)
    best = max(choice.value for choice in choices)
    return [
        (
            each.move,
            exp((each.value - best) / skill.temperature),
            partial(reported_chance, each, beliefs),
        )
        for each in choices
    ]


def _with_doubles(policy: _Policy, beliefs: Beliefs) -> Iterator[_Weighted]:
    """Where it would lift the cups, it doubles if that is worth more, and now and then if not."""
    double = weigh_stakes(beliefs, "double")
    for move, weight, chance in policy:
        probability = 0.0
        if move.action in ("dudo", "accept"):
            is_worth_it = double.value > Weigher(beliefs).value(move)
            probability = 1 if is_worth_it else _BLUFFED_DOUBLES * (double.chance > _HOPELESS)
            yield double.move, weight * probability, partial(float, double.chance)
        yield move, weight * (1 - probability), chance


def _is_predictable(honesty_by_round: list[float]) -> bool:
    """Whether a rival is plainly honest or plainly a bluffer, and has never seemed the other."""
    if honesty_by_round[-1] >= _PLAINLY_HONEST:
        return min(honesty_by_round) > _CAUGHT
    # One round is not enough: a rival may bluff only until it is caught.
    lately = [each <= _PLAINLY_BLUFFING for each in honesty_by_round[-2:]]
    return lately == [True, True] and max(honesty_by_round) < _PLAINLY_HONEST


def _check_arguments(level: str, seed: int | None) -> None:
    if not isinstance(level, str) or not (seed is None or type(seed) is int):
        raise TypeError("level must be a str, and seed an int or None")
    if level not in SKILLS:
        raise ValueError(f"level must be one of {', '.join(SKILLS)}, not {level!r}")
    if not 0 <= (seed or 0) <= MAX_SEED:
        raise ValueError(f"seed must be from 0 to {MAX_SEED}, not {seed}")
