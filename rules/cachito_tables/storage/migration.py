"""Turning the parts of a `table1` string into those of today's.

It had the state that began the round, the round's moves, the guesses, the state that began the
oldest round, that of the last round to be called, the finished rounds, and the setup. A round did
not say how it began, nor a move who made it. Seats never changed hands, and there was no `hints`.
"""

import re

from cachito_rules import play

from .encoding import read_state, read_text, write_text
from .log import AFTER_A_ROUND, check_size
from .notation import BEFORE_A_MOVE, read_round, write_numbers, write_start


def from_table1(
    round_start: str, moves: str, guesses: str, first: str, _: str, finished: str, setup: str
) -> list[str]:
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
    return [first, f"{log.count(BEFORE_A_MOVE)}-0", guesses, log, setup]
