"""Seeded request bodies."""

import random
from dataclasses import replace
from itertools import chain, islice

from cachito_bots import suggest
from cachito_rules import Bid, Move, current_turn, play, start_game
from cachito_rules.game.state_json import plain
from tests.support.games import random_game, roll


def bid_items(count, seed=0):
    """Bids in their contexts, from tables of 2 to 30 dice: a mix of legal and illegal."""
    rng = random.Random(seed)
    items = []
    for _ in range(count):
        total = rng.randint(2, 30)
        quantity = rng.randint(1, total // 2)
        item = {
            "bid": {"quantity": max(1, quantity + rng.randint(-2, 3)), "face": rng.randint(1, 6)},
            "total_dice": total,
        }
        if rng.random() < 0.9:
            item["previous"] = {"quantity": quantity, "face": rng.randint(1, 6)}
        if rng.random() < 0.1:
            item["palifico"] = True
        items.append(item)
    return items


def bids_of_a_game(seed):
    """What an app would ask about each bid of a game between computers, at 2 to 6 seats."""
    rng, name = random.Random(seed), ("cachito", "perudo")[seed % 2]
    state, items = start_game(rng.choice((2, 2, 2, 4, 4, 6)), name), []
    while turn := current_turn(state):
        if state.last_bid is None:
            cups = roll(state, rng)
        move = suggest(state, cups[turn.seat], level="normal", seed=rng.randrange(2**31)).move
        if move.bid:
            item = {"ruleset": name, "bid": plain(move.bid), "total_dice": sum(state.dice_counts)}
            item |= {"previous": plain(state.last_bid.bid)} if state.last_bid else {}
            items.append(item | ({"palifico": True} if state.palifico else {}))
        state = play(state, [move.with_cups(cups)]).state
    return items


def batch(size, seed=0):
    return {"items": bid_items(size, seed)}


def odds(size):
    bids = [{"quantity": index // 6 + 1, "face": index % 6 + 1} for index in range(size)]
    return {"bids": bids, "total_dice": size // 6, "known_dice": [1, 3, 3, 4, 6]}


def replay(size, keep_record=False):
    """The first `size` moves of a game at the largest table, with a dudo every 30 moves."""
    rng = random.Random(0)
    state = start_game(20, house_rules={"dice_per_player": 10}, keep_record=keep_record)
    opening = plain(state)
    moves = []
    while len(moves) < size:
        turn = current_turn(state)
        if len(moves) % 30 == 29 or not turn.raises:
            cups = [[rng.randint(1, 6) for _ in range(count)] for count in state.dice_counts]
            move = Move("dudo", turn.seat, cups=cups)
            moves.append({"action": "dudo", "seat": turn.seat, "cups": cups})
        else:
            least = min(turn.raises, key=lambda each: each.minimum_quantity)
            bid = {"quantity": least.minimum_quantity, "face": least.face}
            move = Move("bid", turn.seat, Bid(**bid))
            moves.append({"action": "bid", "seat": turn.seat, "bid": bid})
        state = play(state, [move]).state
    return {"state": opening, "moves": moves}


def single_moves(count):
    """Bodies of one move each, from random games of four, as a live table sends them."""
    games = (random_game(start_game(4, keep_record=False), seed) for seed in range(count))
    return [
        {"state": plain(state), "moves": [plain(move)]}
        for state, move, _ in islice(chain.from_iterable(games), count)
    ]


def long_round(size):
    """One game's first `size` moves, in rounds as long as a record allows: 1,200 bids."""
    state = start_game(20, house_rules={"dice_per_player": 10})
    opening, moves = plain(state), []
    while len(moves) < size:
        turn, made = current_turn(state), len(state.record.history)
        if turn.raises:
            move = Move("bid", turn.seat, Bid(2, 4) if made % 2 else Bid(3, 3))
        else:
            move = Move("dudo", turn.seat, cups=[[2] * count for count in state.dice_counts])
        moves.append(plain(move))
        state = play(state, [move]).state
    return {"state": opening, "moves": moves}


def hosted_moves(tables=200):
    """What a host asks for each move of `strong`: odds, suggest and play. The tables take turns.

    Half have 2 seats, a third 4 and the rest 6.
    """
    return chain.from_iterable(zip(*map(_moves_at, range(tables)), strict=False))


def _moves_at(table):
    rng, name = random.Random(table), ("cachito", "perudo")[table % 2]
    opening = start_game((2, 2, 2, 4, 4, 6)[table // 2 % 6], name)
    # Each table is somewhere in its game when it is first seen.
    steps = list(islice(random_game(opening, table), rng.randrange(10 * len(opening.dice_counts))))
    state = steps[-1][0] if steps else opening
    cups = roll(state, rng)
    while True:
        cup = cups[current_turn(state).seat]
        move = replace(suggest(state, cup, seed=table).move, turn_id=None).with_cups(cups)
        yield {
            "odds": {"state": plain(state), "known_dice": cup},
            "suggest": {"state": plain(state), "cup": cup},
            "play": {"state": plain(state), "moves": [plain(move)]},
        }
        state = play(state, [move]).state
        state = opening if state.winner is not None else state
        if state.last_bid is None:
            cups = roll(state, rng)
