"""What a computer's move costs a worker: the whole of `games/suggest`, but for the socket."""

import json
import tracemalloc
from itertools import cycle, islice, product
from random import Random
from statistics import mean, median, quantiles
from time import process_time

from cachito_api.app import build_service
from cachito_api.schemas.resolutions import ResolutionSchema, worded
from cachito_api.server.dispatch import Dispatcher
from cachito_api.server.framing import Request
from cachito_api.server.runner import tune_interpreter
from cachito_api.settings import AppSettings
from cachito_rules import (
    MAX_BIDS,
    Bid,
    Move,
    current_round,
    current_turn,
    play,
    start_game,
    state_to_json,
)
from tests.support.games import random_game, roll
from training.arena.matches import play_out, player_named

DISPATCHER = Dispatcher(build_service(AppSettings()))
TEN_DICE = {"dice_per_player": 10}


def request_for(state, random):
    seat = current_turn(state).seat
    shown = current_round(state).shown_by(seat)
    cup = [*shown, *roll(state, random)[seat][len(shown) :]]
    body = json.dumps({"state": state_to_json(state), "cup": cup}, separators=(",", ":"))
    return Request("POST", b"/v1/games/suggest", body.encode())


def from_games(seats, count, house_rules=None, name="cachito"):
    """States from games of a fixed rival, so that making them warms no cache of the player's."""
    opening = start_game(seats, name, house_rules=house_rules or {})
    games = (play_out(opening, [player_named("reader")] * seats, seed) for seed in range(count))
    return islice((each.state for game in games for each in game if each.turn), count)


def with_every_rule(count):
    """Bids that `reader` would not make, as they are the ones that show dice."""
    rules = {"show_dice": "any_dice", "dudo_stakes": "margin", "straight": "staircase"}
    opening = start_game(20, "dahua", house_rules=rules)
    return (state for state, *_ in islice(random_game(opening, 0), count))


def with_full_histories(count):
    """The largest table, one bid short of the limit, with the last bids on varied faces."""
    loop = [
        Move("bid", at % 20, Bid(59, 4) if at % 2 else Bid(60, 3)) for at in range(MAX_BIDS - 13)
    ]
    start = play(start_game(20, house_rules=TEN_DICE), loop).state
    for seed in range(count):
        state, random = start, Random(seed)
        for _ in range(12):
            turn = current_turn(state)
            offer = random.choice(turn.raises)
            bid = Bid(offer.minimum_quantity, offer.face)
            state = play(state, [Move("bid", turn.seat, bid)]).state
        yield state


def filling_requests():
    """Enough, and varied enough, to replace all that the players' caches hold."""
    random = Random(1)
    for dice, seats, name in product((4, 5, 6, 8, 10), (2, 3, 6), ("cachito", "dahua", "snyd")):
        for state in from_games(seats, 60, {"dice_per_player": dice}, name):
            yield request_for(state, random)


def with_earlier_rounds(seats, count, level):
    """Requests that each carry 30 whole resolutions, from games at such a table."""
    opening, random = start_game(seats), Random(2)
    games = (play_out(opening, [player_named("bluffer")] * seats, seed) for seed in range(9))
    ended = [each for game in games for result in game for each in result.resolutions][:30]
    earlier = [ResolutionSchema().dump(worded(each, "en", "cachito")) for each in ended]
    for state in from_games(seats, count):
        body = json.loads(request_for(state, random).body) | {"level": level, "earlier": earlier}
        yield Request("POST", b"/v1/games/suggest", json.dumps(body).encode())


def milliseconds(request):
    started = process_time()
    status, *_ = DISPATCHER.answer(DISPATCHER.route_of(request), request, None, False)
    assert status == 200
    return (process_time() - started) * 1000


def main():
    tune_interpreter()
    random = Random(0)
    tables = {f"{seats} seats": from_games(seats, 1500) for seats in (2, 4, 6)}
    tables["20 seats of ten dice"] = from_games(20, 1500, TEN_DICE)
    tables["the same, after 1,199 bids"] = with_full_histories(100)
    tables["20 seats, with zhai, special cups, shows and `margin`"] = with_every_rule(300)
    print("\n| table | median ms | 99th percentile |\n|---|---|---|")
    for name, states in tables.items():
        times = [milliseconds(request_for(state, random)) for state in states]
        slow = quantiles(times, n=100, method="inclusive")[-1]
        print(
            f"| {name} | {median(times):.1f} | {slow:.1f} |",
            flush=True,
        )

    print("\n| with 30 earlier rounds | `strong`, mean ms | `expert` |\n|---|---|---|")
    for seats in (2, 4, 6):
        both = (with_earlier_rounds(seats, 600, level) for level in ("strong", "expert"))
        # Each goes first in turn, as the second finds the caches warm.
        times = [
            list(map(milliseconds, pair[::order]))[::order]
            for pair, order in zip(zip(*both, strict=True), cycle((1, -1)))
        ]
        print(f"| {seats} seats |", *(f"{mean(each):.1f} |" for each in zip(*times, strict=True)))

    requests = list(filling_requests())
    tracemalloc.start()
    for request in requests:
        milliseconds(request)
    print(f"\nThe full caches hold {tracemalloc.get_traced_memory()[0] / 1e6:.0f} MB.")


if __name__ == "__main__":
    main()
