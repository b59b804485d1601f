"""Scoring the reader on labelled messages: `python -m tests.support.typed FILE` prints its rates.

Each line has a `text`, its table, the round's bids so far and what is wanted: a move, an intent,
`nothing` for silence, or `ask` where nothing may be played unconfirmed.
"""

import json
import sys
from collections import Counter
from pathlib import Path

from cachito_rules import Bid, Move, current_turn, parse_move, play, start_game


def after(ruleset, players, *bids, **house_rules):
    state = start_game(players, ruleset, house_rules=house_rules)
    for quantity, face, *zhai in bids:
        move = Move("bid", current_turn(state).seat, Bid(quantity, face, bool(zhai)))
        result = play(state, [move])
        assert result.valid, bids
        state = result.state
    return state


def is_wanted(move, want):
    if move is None or move.action != want["action"]:
        return False
    if move.bid is None:
        return True
    is_zhai = bool(move.bid.zhai) == want.get("zhai", False) or move.bid.face == 1
    return is_zhai and (move.bid.quantity, move.bid.face) == (want["quantity"], want["face"])


def outcome(line):
    """What kind of message it is, and what became of it."""
    state = after(line["ruleset"], line["players"], *line["before"], **line.get("house_rules", {}))
    read, want = parse_move(state, line["text"]), line["want"]
    is_silent = read.code == "not_a_move" and not read.intent
    if "action" in want:
        if read.move:
            return "move", "read" if is_wanted(read.move, want) else "misread"
        missed = "ignored" if is_silent else "missed"
        return "move", "guessed" if is_wanted(read.guess, want) else missed
    kind = "request" if "intent" in want else want
    if read.move:
        return kind, "misread"
    if kind == "request":
        return kind, "read" if read.intent == want["intent"] else "missed"
    return kind, "silent" if is_silent else "answered"


def outcomes(path):
    lines = map(json.loads, Path(path).read_text(encoding="utf-8").splitlines())
    return [(line["text"], outcome(line)) for line in lines]


if __name__ == "__main__":
    results = outcomes(sys.argv[1])
    for text, (kind, result) in results:
        if result not in ("read", "silent") and (kind, result) != ("ask", "answered"):
            print(f"{kind:8}{result:9}{text}")
    for (kind, result), count in sorted(Counter(each for _, each in results).items()):
        print(f"{count:4} {kind} {result}")
