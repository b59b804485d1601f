"""Seeded games between players."""

from collections import ChainMap
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from importlib import import_module
from itertools import cycle, islice
from math import sqrt
from random import Random

from cachito_bots.levels import LEVELS
from cachito_bots.moves import SuggestedMove
from cachito_bots.player import MAX_SEED, suggest
from cachito_bots.reasoning.habits import MAX_EARLIER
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

from .adapting import ADAPTING
from .bluffers import BLUFFERS
from .rivals import RIVALS, Player

_Z_FOR_95_PERCENT = 1.96
_FIXED = ChainMap(BLUFFERS, RIVALS)


class IllegalMoveError(Exception):
    pass


def player_named(name: str, earlier: Sequence[Resolution] = ()) -> Player:
    """A level, a rival, or `module:function`. Some see `earlier` as it grows."""
    if name in LEVELS:
        return partial(_at_level, name, earlier)
    if name in ADAPTING:
        return partial(ADAPTING[name], earlier)
    if name in _FIXED:
        return _FIXED[name]
    module, colon, function = name.partition(":")
    if not colon:
        known = ", ".join([*LEVELS, *_FIXED, *ADAPTING])
        raise ValueError(f"{name!r} is not module:function, nor one of {known}")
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
        return start_game(self.seats, self.ruleset, house_rules=self.house_rules)

    def share_won(self, seed: int) -> float:
        """1 for first place and 0 for any other. Seats that share it each get their part."""
        earlier: list[Resolution] = []
        seat, names = seed % self.seats, islice(cycle(self.rival.split("+")), self.seats - 1)
        players = [player_named(name, earlier) for name in names]
        own = player_named(self.player, earlier if self.sees_earlier else ())
        players.insert(seat, own if self.sees_record else partial(_without_record, own))
        for result in play_out(self.opening(), players, seed):
            earlier += result.resolutions
            assert result.state.record is not None
            places = {each.seat: each.place for each in result.state.record.standings}
            if seat in places or 1 in places.values():
                return 1 / list(places.values()).count(1) if places.get(seat) == 1 else 0.0
        raise AssertionError("a game ends with every seat placed")


def interval(wins: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a win rate."""
    square = _Z_FOR_95_PERCENT**2
    middle = (wins + square / 2) / (games + square)
    reach = sqrt(square * (wins * (games - wins) / games + square / 4)) / (games + square)
    return middle - reach, middle + reach
