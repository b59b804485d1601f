"""The games for two seats that were trained, and which of them a round is most like.

Rounds are compared by how they play, and not by their options, so a house rule that cannot matter
between two players changes nothing.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from cachito_rules import (
    FACES,
    Bid,
    Round,
    Rules,
    call_stakes,
    current_turn,
    next_tallies,
    ruleset,
    seats_in,
)

from ..reasoning.bidding import Kind


class Game(NamedTuple):
    name: str
    rules: Rules
    palifico: bool = False

    def opening(self, dice: tuple[int, int]) -> Round:
        return Round(self.rules, dice, 0, self.palifico, has_record=True)

    def deals(self) -> list[tuple[int, int]]:
        """The dice that the opener and its rival can have."""
        most = self.rules.dice_per_player
        if self.rules.has_lives:
            return [(most, most)]
        sizes = range(1, most + 1)
        return [(own, rival) for own in sizes[: 1 if self.palifico else most] for rival in sizes]


_RULESETS = ("perudo", "cachito", "liars_dice", "dudo_chileno", "bluff", "dahua", "snyd")
GAMES = {name: Game(name, ruleset(name)) for name in _RULESETS}
GAMES["palifico"] = Game("palifico", ruleset("cachito"), palifico=True)


def kinds_of_bid(opening: Round) -> list[Kind]:
    """In the order of the network's scores. Each is one that the rules tell apart."""
    made = (opening.after_bid(Bid(1, *kind)).standing.bid for kind in next_tallies(opening))
    return list(dict.fromkeys((bid.face, bid.zhai) for bid in made))


def gain_of_doubting(round_: Round, count: int) -> int:
    """How far a dudo puts the caller ahead of the bidder, in dice or lives."""
    caller = round_.seat_to_move
    gains = call_stakes(round_, "dudo", caller, count).gains(round_.rules)
    return gains[caller] - gains[round_.standing.seat]


def nearest_game(round_: Round) -> Game | None:
    """None unless two seats are left, and some game counts their dice as this round does."""
    if len(seats_in(round_)) != 2:
        return None
    opener = round_.dice_counts[round_.starter]
    return _nearest(round_.rules, round_.palifico, (opener, round_.total_dice - opener))


def plays_as(game: Game, round_: Round) -> bool:
    """Whether a round between two seats is that very game."""
    opener = round_.dice_counts[round_.starter]
    dice = opener, round_.total_dice - opener
    return _profile(game.rules, game.palifico, dice) == _profile(
        round_.rules, round_.palifico, dice
    )


@lru_cache(maxsize=256)
def _nearest(rules: Rules, palifico: bool, dice: tuple[int, int]) -> Game | None:
    counting = next_tallies(Game("", rules, palifico).opening(dice))
    alike = [
        game
        for game in GAMES.values()
        if dice in game.deals() and next_tallies(game.opening(dice)) == counting
    ]
    # Its own ruleset comes first, as two may play alike.
    alike.sort(key=lambda game: (game.rules, game.palifico) != (rules, palifico))
    wanted, differences = _profile(rules, palifico, dice), {}
    for game in alike:
        pairs = zip(wanted, _profile(game.rules, game.palifico, dice), strict=True)
        differences[game] = sum(one != other for one, other in pairs)
        if not differences[game]:
            break
    return min(differences, key=differences.__getitem__, default=None)


@lru_cache(maxsize=512)
def _profile(rules: Rules, palifico: bool, dice: tuple[int, int]) -> tuple[int, ...]:
    """What may be done, what counts and what a dudo costs, in a fixed series of positions."""
    profile = []
    for position in _positions(Game("", rules, palifico).opening(dice)):
        turn = current_turn(position)
        assert turn is not None
        moves = turn.raises, turn.zhai_raises or (), turn.may_paso, turn.may_show or False
        counting = tuple(next_tallies(position).values())
        counts = range(position.total_dice + 1) if position.last_bid else ()
        stakes = tuple(gain_of_doubting(position, count) for count in counts)
        profile.append(hash((moves, turn.calza_seats, counting, stakes)))
    return (*profile, rules.bids_per_round)


def _positions(opening: Round) -> Iterator[Round]:
    yield opening
    for face in FACES[0], FACES[2]:
        yield (first := opening.after_bid(Bid(1, face)))
        yield from (first.after_bid(Bid(quantity, face)) for quantity in (2, 3))
        yield first.after_bid(Bid(2, face, opening.rules.has_zhai or None))
