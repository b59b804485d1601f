"""Seeded games between players, with win rates. Run `python -m cachito_bots.arena --help`."""

import argparse
import json
import sys
from collections import ChainMap
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field, replace
from functools import partial
from importlib import import_module
from itertools import cycle, islice
from math import sqrt
from random import Random

from cachito_rules import (
    FACES,
    GameState,
    OptionValue,
    PlayResult,
    Resolution,
    current_round,
    current_turn,
    describe,
    play,
    start_game,
)

from .best_response import best_response
from .bluffers import BLUFFERS
from .habits import MAX_EARLIER
from .levels import DEFAULT_LEVEL, LEVELS
from .moves import SuggestedMove
from .player import MAX_SEED, suggest
from .rivals import RIVALS, Player

_Z_FOR_95_PERCENT = 1.96
_FIXED = ChainMap(BLUFFERS, RIVALS)
_SMALL_DUELS = ((1, 1), (2, 1), (2, 2))


class IllegalMoveError(Exception):
    pass


def player_named(name: str, earlier: Sequence[Resolution] = ()) -> Player:
    """A level, a fixed rival, or `module:function`. A level sees `earlier` as it grows."""
    if name in LEVELS:
        return partial(_at_level, name, earlier)
    if name in _FIXED:
        return _FIXED[name]
    module, colon, function = name.partition(":")
    if not colon:
        raise ValueError(
            f"{name!r} is not module:function, nor one of {', '.join([*LEVELS, *_FIXED])}"
        )
    player: Player = getattr(import_module(module), function)
    return player


def _at_level(
    level: str, earlier: Sequence[Resolution], state: GameState, cup: Sequence[int], random: Random
) -> SuggestedMove:
    seed = random.randint(0, MAX_SEED)
    return suggest(state, cup, level, seed, earlier=earlier[-MAX_EARLIER:]).move


def _without_record(
    player: Player, state: GameState, cup: Sequence[int], random: Random
) -> SuggestedMove:
    return replace(player(replace(state, record=None), cup, random), turn_id=None)


def play_out(state: GameState, players: Sequence[Player], seed: object) -> Iterator[PlayResult]:
    """The result of each move of a game."""
    dice, choices = Random(f"dice {seed}"), Random(f"choices {seed}")
    cups: list[list[int]] = []
    while turn := current_turn(state):
        if state.last_bid is None:
            cups = [dice.choices(FACES, k=held) for held in state.dice_counts]
        move = players[turn.seat](state, tuple(cups[turn.seat]), choices)
        result = play(state, [move.with_cups(cups)])
        if result.violation:
            raise IllegalMoveError(f"{move} is illegal. {describe(result.violation)}")
        yield result
        if move.show:
            shown = current_round(result.state).shown_by(move.seat)
            cups[move.seat] = [*shown, *dice.choices(FACES, k=len(cups[move.seat]) - len(shown))]
        state = result.state


@dataclass(frozen=True)
class Match:
    """One player at a table of rivals. Its seat moves round from game to game."""

    player: str
    rival: str
    """Names joined by + take the other seats in turn."""
    ruleset: str = "cachito"
    seats: int = 2
    house_rules: Mapping[str, OptionValue] = field(default_factory=dict)
    sees_record: bool = True
    """The table keeps one either way, or the fixed rivals would bid in a loop."""
    sees_earlier: bool = True

    def opening(self) -> GameState:
        return start_game(self.seats, self.ruleset, house_rules=self.house_rules, keep_record=True)

    def is_won(self, seed: int) -> bool:
        """Whether the player takes first place, which it may share where dice are shed."""
        earlier: list[Resolution] = []
        seat, names = seed % self.seats, islice(cycle(self.rival.split("+")), self.seats - 1)
        players = [player_named(name, earlier) for name in names]
        own = player_named(self.player, earlier if self.sees_earlier else ())
        players.insert(seat, own if self.sees_record else partial(_without_record, own))
        for result in play_out(self.opening(), players, seed):
            earlier += result.resolutions
            assert result.state.record is not None
            for standing in result.state.record.standings:
                if standing.seat == seat:
                    return standing.place == 1
        raise AssertionError("a game ends with every seat placed")


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a win rate."""
    square = _Z_FOR_95_PERCENT**2
    middle = (wins + square / 2) / (games + square)
    reach = sqrt(square * (wins * (games - wins) / games + square / 4)) / (games + square)
    return middle - reach, middle + reach


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "python -m cachito_bots.arena", description="Measure a player."
    )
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
                wins = sum(processes.map(match.is_won, seeds, chunksize=25))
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
