"""Whole games at random, with stray moves and side questions on the way."""

from random import Random

from cachito_bots import LEVELS, MAX_SEED
from cachito_rules import ACTIONS, FACES

from .questions import ask_about_the_round, random_bid
from .recording import Json, Recorder

_STRAY_MOVES = 0.15
_SIDE_QUESTIONS = 0.1
_CALLS = 0.4


def play_a_game(recorder: Recorder, table: Json, random: Random) -> None:
    players = random.randint(2, 4)
    start = {"players": players, "starter": random.randrange(players)}
    game = recorder.post("games/start", table | start | {"keep_record": random.random() < 0.5})
    opening, moves = game["state"], []
    cups: list[list[int]] = []
    while turn := game.get("turn"):
        state = game["state"]
        if "last_bid" not in state:
            cups = [random.choices(FACES, k=count) for count in state["dice_counts"]]
        if random.random() < _STRAY_MOVES:
            recorder.post("games/play", {"state": state, "moves": [_stray(state, cups, random)]})
        if random.random() < _SIDE_QUESTIONS:
            cup = cups[turn["seat"]]
            player = {"level": random.choice(LEVELS), "seed": random.randint(0, MAX_SEED)}
            recorder.post("games/suggest", {"state": state, "cup": cup, **player})
            recorder.post("games/odds", {"state": state, "known_dice": cup})
            ask_about_the_round(recorder, table, state, cups, random)
        move = _offered(turn, random) | {"turn_id": turn["id"]}
        game = recorder.post("games/play", {"state": state, "moves": [move], "cups": cups})
        moves.append(move | {"cups": cups} if game["resolutions"] else move)
    recorder.post("games/play", {"state": opening, "moves": moves})


def _offered(turn: Json, random: Random) -> Json:
    if turn["may_paso"] and random.random() < _CALLS:
        return {"action": "paso", "seat": turn["seat"]}
    calls = [
        {"action": call, "seat": seat}
        for call in ("dudo", "calza")
        for seat in turn[f"{call}_seats"]
    ]
    if calls and (not turn["raises"] or random.random() < _CALLS):
        return random.choice(calls)
    offer = random.choice(turn["raises"])
    quantity = min(offer["minimum_quantity"] + random.randrange(3), offer["maximum_quantity"])
    reverse = turn["may_reverse"] and random.random() < 0.5
    bid = {"quantity": quantity, "face": offer["face"]}
    return {"action": "bid", "seat": turn["seat"], "bid": bid, "reverse": reverse}


def _stray(state: Json, cups: list[list[int]], random: Random) -> Json:
    """Any move by any seat, legal or not."""
    move: Json = {"action": random.choice(ACTIONS), "seat": random.randrange(len(cups))}
    if move["action"] == "bid":
        move["bid"] = random_bid(sum(state["dice_counts"]), random)
    elif move["action"] in ("dudo", "calza"):
        move["cups"] = cups
    return move
