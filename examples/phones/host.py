"""A game for friends in one room. Each opens their own link, on their own phone."""

import argparse
import json
import logging
import secrets
import socket
from threading import Lock
from time import monotonic
from typing import Any

from flask import Flask, abort, request, send_file

from cachito_api.offline import answer

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("people", nargs="+", help="a name each, with any language, as in Ana:es")
parser.add_argument("--computers", type=int, default=1, help="how many join in")
parser.add_argument("--rules", type=json.loads, default={}, help='as in {"ruleset": "perudo"}')
parser.add_argument("--turn", type=float, default=60, help="seconds for a person's turn")
parser.add_argument("--pause", type=float, default=2, help="seconds before a computer's move")
parser.add_argument("--host", help="this computer's address on the phones' network")
parser.add_argument("--port", type=int, default=8080)
flags, app, lock = parser.parse_args(), Flask(__name__), Lock()
people = [dict(zip(("name", "language"), each.split(":"), strict=False)) for each in flags.people]
seats = people + [{"name": f"🤖{n + 1}", "computer": "normal"} for n in range(flags.computers)]
tokens = [secrets.token_urlsafe(16) for _ in people]
game: dict[str, Any] = {}


def post(route: str, body: Any, language: str = "") -> Any:
    """This runs the API in this process. To use a server, send the same JSON to it."""
    status, _, content = answer("POST", f"/v1/{route}", json.dumps(body).encode(), language)
    return json.loads(content) if status == 200 else abort(status, json.loads(content)["detail"])


def keep(reply: Any) -> None:
    if reply.get("outcome") in (None, "played"):
        game["due"] = monotonic() + (flags.pause if reply["computer_to_move"] else flags.turn)
    for view in reply["views"]:
        game["stories"][view["seat"]] += view["events"]
    game.update(reply)


def start() -> None:
    game["stories"] = [[] for _ in people]
    keep(post("tables/open", {**flags.rules, "seats": seats}))


@app.get("/<token>/")
def page(token: str) -> Any:
    return send_file("page.html")


@app.post("/<token>/")
def act(token: str) -> Any:
    """Take whatever the phone sent, run the clock, and give that phone its own view."""
    seat, sent = tokens.index(token) if token in tokens else abort(404), request.get_json()
    with lock:
        table, turn = {"table": game["table"]}, game["public"].get("turn")
        if said := {name: sent[name] for name in ("move", "text", "turn_id") if name in sent}:
            keep(post("tables/act", table | said | {"seat": seat}))
        elif not turn and "rematch" in sent:
            start()
        elif not turn and "review" in sent:
            asked = game["replay"] | {"seat": seat, "names": [each["name"] for each in seats]}
            review = post("games/review", asked, people[seat].get("language", ""))
            game["stories"][seat].append({"kind": "review", "text": review["summary"]})
        elif turn and monotonic() > game["due"]:
            late = {} if game["computer_to_move"] else {"seat": turn["seat"], "timeout": turn["id"]}
            keep(post("tables/act", table | late))
        view = game["views"][seat] | {"events": game["stories"][seat]}
        return {"view": view, "terms": terms[seat], "seconds": game["due"] - monotonic()}


start()
terms = [post("rules/explain", flags.rules, each.get("language", ""))["terms"] for each in people]
if not flags.host:
    with socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect(("192.0.2.1", 9))  # This sends nothing. It only picks a network interface.
        flags.host = probe.getsockname()[0]
for person, token in zip(people, tokens, strict=True):
    print(f"{person['name']}: http://{flags.host}:{flags.port}/{token}/", flush=True)
logging.getLogger("werkzeug").setLevel(logging.ERROR)  # Its log would list the tokens.
app.run(flags.host, flags.port)
