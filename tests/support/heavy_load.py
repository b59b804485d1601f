"""The costliest requests and crowds of clients that we know of, as bytes to send."""

import json
import socket
from contextlib import suppress

from cachito_rules import start_game, state_to_json
from tests.support.examples import EXAMPLES, LEGAL, VALIDATE
from tests.support.serving import raw_post

MEBIBYTE = 2**20
BATCH, PLAY = "/v1/bids/validate-batch", "/v1/games/play"
_STATE = next(body["state"] for path, body, _ in EXAMPLES if path == PLAY)
_BODY = json.dumps(LEGAL).encode()
LARGE = raw_post(VALIDATE, _BODY.ljust(MEBIBYTE))
SCRIPT = b"GET /swagger/swagger-ui-bundle.js HTTP/1.1\r\nHost: a\r\n\r\n"

# By name: how many clients, and what each sends before it stalls.
CROWDS = {
    "unfinished bodies of 1 MiB": (300, LARGE[:-1]),
    "unread copies of Swagger's script": (200, SCRIPT * 5),
    "unknown keys of 1 MiB": (50, raw_post(VALIDATE, b'{"%b": 1}' % (b"a" * (MEBIBYTE - 9)))),
    "unfinished bodies of 15 kB": (10_000, raw_post(VALIDATE, _BODY.ljust(15_000))[:-1]),
    "heads of 60 kB": (
        3000,
        raw_post(VALIDATE, _BODY, *[f"H{n}: {'a' * 600}" for n in range(98)])[:-1],
    ),
}


def connect_deaf(stack, server, sending):
    """A client that takes almost nothing of its replies."""
    connection = stack.enter_context(socket.socket())
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    connection.connect(("127.0.0.1", server.port))
    with suppress(ConnectionError):
        connection.sendall(sending)


def _post(path, body):
    return raw_post(path, json.dumps(body, separators=(",", ":")).encode())


def _calls(cup, count):
    moves = [{"action": "dudo", "seat": 0, "cups": [cup] * 20}] * count
    return _post(PLAY, {"state": _STATE, "moves": moves})


def _deep_arrays(count):
    return raw_post(BATCH, b"[%b]" % b",".join([b"[" * 30 + b"]" * 30] * count))


def chunked(body, size):
    head = f"POST {VALIDATE} HTTP/1.1\r\nHost: test\r\nTransfer-Encoding: chunked\r\n\r\n"
    pieces = (body[at : at + size] for at in range(0, len(body), size))
    return head.encode() + b"".join(b"%x\r\n%b\r\n" % (len(p), p) for p in [*pieces, b""])


def costly_requests():
    """By name: the bytes, and the status of the first reply."""
    languages = ["Accept-Language: " + "xx;q=0.5," * 880]
    return {
        "1 MiB in one-byte chunks": (chunked(_BODY.ljust(MEBIBYTE), 1), 200),
        "440,000 dice": (_calls([1] * 10, 2200), 200),
        "400,000 dice, with a `1.0` in each cup": (_calls([1.0] + [1] * 9, 2000), 200),
        "440,000 bad dice": (_calls([0] * 10, 2200), 422),
        "90,000 unknown fields": (_post(BATCH, {f"k{n}": 0 for n in range(90_000)}), 422),
        "250,000 empty items": (_post(BATCH, {"items": [{}] * 250_000}), 422),
        "258,000 arrays, 30 deep": (_deep_arrays(8_600), 422),
        "1 MiB of them": (_deep_arrays(17_000), 400),
        "8 long `Accept-Language` lines": (raw_post(VALIDATE, _BODY, *languages * 8), 200),
        "96 of them": (raw_post(VALIDATE, _BODY, *languages * 96), 431),
        "2,000 pipelined errors": (raw_post(VALIDATE, b"{}") * 2000, 422),
    }


def narrated_replay():
    """5,000 moves with the longest story: twenty long names, and a reveal at every other."""
    rules = {"dice_per_player": 2, "scoring": "lose_lives", "lives": 100, "calza_by": "any_player"}
    rules |= {"calza_reward": "nothing", "next_starter": "after_caller"}
    state = state_to_json(start_game(20, house_rules=rules))
    bid = {"action": "bid", "seat": 0, "bid": {"quantity": 40, "face": 2}}
    moves = [bid, {"action": "calza", "seat": 19, "cups": [[2, 2]] * 20}] * 2500
    names = [chr(0x1F600 + seat) * 40 for seat in range(20)]
    return _post(PLAY, {"state": state, "moves": moves, "names": names})
