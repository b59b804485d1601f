"""A seat's chance of winning the game, from what each seat has left.

The constants are fitted to games between computers, on seeds from a million up.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import exp, sqrt
from operator import add

from cachito_rules import Round, Rules

_STEEPNESS_FOR_DICE, _STEEPNESS_FOR_LIVES = 3.5, 2.75
# A seat with fewer dice sees less, and loses rounds in proportion to its dice to this power.
_LOSING_POWER = -0.8
# Where two seats play palifico, whoever drops to one die last opens with the face locked, and
# nearly always wins. These come off the log-odds of a seat with one die, by whether it opens.
_LAST_DIE_OPENING, _OPENING_WITH_ONE_EACH, _LAST_DIE_SECOND = 0.9, 0.3, 2.1


def chance_of_winning(round_: Round, seat: int) -> float:
    """Seats that share first place each get their part of it."""
    if first := [each.seat for each in round_.standings if each.place == 1]:
        return (seat in first) / len(first)
    # With one die each, only palifico favours the opener.
    is_level = round_.total_dice == 2 and not round_.palifico
    unchanged = (0,) * len(round_.dice_counts)
    return chance_after(round_, unchanged, seat, None if is_level else round_.starter)


def chance_after(round_: Round, gains: Sequence[int], seat: int, starter: int | None) -> float:
    """Once each seat is that many dice or lives nearer to winning, and `starter` is to open."""
    rules, held = round_.rules, round_.lives or round_.dice_counts
    if not round_.dice_counts[seat]:
        return 0.0
    if rules.sheds_dice:
        left = {s: max(0, dice - gains[s]) for s, dice in enumerate(held) if dice}
        return _sheds_first(left.pop(seat), tuple(sorted(left.values())))
    return _lasts_longest(rules, tuple(map(add, held, gains)), seat, starter)


@lru_cache(maxsize=4096)
def _lasts_longest(rules: Rules, held: tuple[int, ...], seat: int, starter: int | None) -> float:
    if not held[seat]:
        return 0.0
    # The time that a seat lasts varies about as the square root of what it holds.
    steepness = _STEEPNESS_FOR_LIVES if rules.has_lives else _STEEPNESS_FOR_DICE
    strengths = {each: steepness * sqrt(left) for each, left in enumerate(held) if left}
    if len(strengths) == 2 and _two_play_palifico(rules):
        for each in [each for each in strengths if held[each] == 1]:
            opening = _OPENING_WITH_ONE_EACH
            if (rival := sum(held) - 1) > 1:
                # Opening is never worth more than one of the rival's dice.
                one_die = steepness * (sqrt(rival) - sqrt(rival - 1))
                opening = max(_LAST_DIE_OPENING, _LAST_DIE_SECOND - one_die)
            strengths[each] -= opening if each == starter else _LAST_DIE_SECOND
    return exp(strengths[seat]) / sum(map(exp, strengths.values()))


def _two_play_palifico(rules: Rules) -> bool:
    return rules.loses_dice and rules.palifico_with_two_players and rules.palifico_when != "never"


@lru_cache(maxsize=4096)
def _sheds_first(own: int, others: tuple[int, ...]) -> float:
    """Each round, one seat loses and all the others shed a die."""
    if not own or not others[0]:
        return (not own) / (1 + others.count(0))
    shed = tuple(dice - 1 for dice in others)
    outcomes = [(own**_LOSING_POWER, _sheds_first(own, shed))]
    for dice in set(others):
        at = others.index(dice)
        left = tuple(sorted((*shed[:at], dice, *shed[at + 1 :])))
        outcomes.append((others.count(dice) * dice**_LOSING_POWER, _sheds_first(own - 1, left)))
    total = sum(weight for weight, _ in outcomes)
    return float(sum(weight * chance for weight, chance in outcomes) / total)
