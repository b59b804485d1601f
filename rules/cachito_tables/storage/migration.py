"""Turning the parts of an older string into those of today's."""

import re
from collections.abc import Callable

from cachito_rules import play

from .encoding import read_state, read_text, write_text
from .log import AFTER_A_ROUND, check_size
from .notation import BEFORE_A_MOVE, read_round, write_numbers, write_start


def _from_table2(opening: str, counts: str, guesses: str, rounds: str, setup: str) -> list[str]:
    """It had no clock, and remembered no change of seat."""
    return [opening, counts, guesses, rounds, "0", "", setup]


def _from_table1(
    round_start: str, moves: str, guesses: str, first: str, _: str, finished: str, setup: str
) -> list[str]:
    """`first` is the state that began the oldest round, and `_` that of the last to be called.

    A round did not say how it began, nor a move who made it. Seats never changed hands, and there
    was no `hints`.
    """
    check_size(finished)
    state, rounds = read_state(first), []
    for text in finished.split(AFTER_A_ROUND)[:-1]:
        rounds.append(write_start(state) + text.removeprefix("P"))
        state = play(state, [each.move for each in read_round(rounds[-1]).moves]).state
    if state != read_state(round_start):
        raise ValueError("the log does not lead to this round")
    log = AFTER_A_ROUND.join([*rounds, write_start(state) + moves])

    language, *lines = read_text(setup).split("\n")
    people = [
        seat for seat, line in enumerate(lines[: len(state.dice_counts)]) if line[-1:] == "\t"
    ]
    log = re.sub(r"_(\d+)[^_~]*", lambda move: move[0] + "C" * (int(move[1]) not in people), log)
    setup = write_text("\n".join([f"{language}\t\t{write_numbers(people)}", *lines]))
    return _from_table2(first, f"{log.count(BEFORE_A_MOVE)}-0", guesses, log, setup)


MIGRATIONS: dict[str, Callable[..., list[str]]] = {"table1": _from_table1, "table2": _from_table2}
