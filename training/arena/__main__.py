"""The arena's command: a table of win rates."""

import argparse
import json
import sys
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace

from cachito_bots.levels import DEFAULT_LEVEL, LEVELS
from cachito_rules import current_turn

from .best_response import best_response
from .matches import IllegalMoveError, Match, interval, player_named
from .rivals import RIVALS

_SMALL_DUELS = ((1, 1), (2, 1), (2, 2))


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("python -m training.arena", description="Measure a player.")
    add = parser.add_argument
    add("--player", default=DEFAULT_LEVEL, help="a level, a rival, or your own module:function")
    add("--rivals", nargs="+", default=list(RIVALS), help="the same; a+b for a mixed table")
    add("--rulesets", nargs="+", default=["cachito", "perudo"])
    add("--seats", nargs="+", type=int, default=[2, 4])
    add("--house-rules", type=json.loads, default={}, help="as JSON")
    add("--no-record", action="store_true", help="hide the game's record from the player")
    add("--no-earlier", action="store_true", help="hide the earlier rounds from the player")
    add("--best-response", action="store_true", help="measure how far a level can be read instead")
    add("--games", type=int, default=2000, help="for each cell (default: 2000)")
    add("--first-seed", type=int, default=0)
    return parser


def main(arguments: Sequence[str] | None = None) -> None:
    parser = _parser()
    flags = parser.parse_args(arguments)
    tables = [(ruleset, seats) for seats in flags.seats for ruleset in flags.rulesets]
    rows = [
        [
            Match(
                flags.player,
                rival,
                *t,
                flags.house_rules,
                not flags.no_record,
                not flags.no_earlier,
            )
            for t in tables
        ]
        for rival in flags.rivals
    ]
    try:
        if flags.games < 1:
            raise ValueError("--games must be at least 1")
        for name in (flags.player, *"+".join(flags.rivals).split("+")):
            player_named(name)
        for match in rows[0]:
            opening = match.opening()
            if flags.no_record:
                current_turn(replace(opening, record=None))
    except (ValueError, TypeError, ImportError, AttributeError) as error:
        parser.error(str(error))

    if flags.best_response:
        if flags.player not in LEVELS:
            parser.error("--best-response needs a level as its --player")
        for dice in _SMALL_DUELS:
            wins = best_response(flags.player, "perudo", dice)
            print(f"In perudo with {dice[0]} v {dice[1]} dice, a best response wins {wins:.1%}")
        return
    print(f"Wins of {flags.player}, in % of {flags.games:,} games, with 95% intervals\n")
    print("| against |", *(f"{name}, 1 v {seats - 1} |" for name, seats in tables))
    print("|---" * (len(tables) + 1) + "|")
    seeds = range(flags.first_seed, flags.first_seed + flags.games)
    with ProcessPoolExecutor() as processes:
        for row in rows:
            cells = []
            for match in row:
                wins = sum(processes.map(match.share_won, seeds, chunksize=25))
                low, high = interval(wins, flags.games)
                cells.append(
                    f"{100 * wins / flags.games:.1f} ({100 * low:.1f} to {100 * high:.1f}) |"
                )
            print(f"| `{row[0].rival}` |", *cells, flush=True)


if __name__ == "__main__":
    try:
        main()
    except IllegalMoveError as error:
        sys.exit(str(error))
