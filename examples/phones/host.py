"""A game for friends in one room. Each opens their own link, on their own phone."""

import argparse
import json
import logging
import secrets
import socket
import sys
from threading import Lock
from time import monotonic
from typing import Any

from flask import Flask, abort, has_request_context, request, send_file

from cachito_api.offline import answer
from cachito_api.web.pages import EMBED
from cachito_rules import LANGUAGES

GONE_AFTER_SECONDS, TIMEOUTS_ALLOWED = 30, 2
parser = argparse.ArgumentParser(description=__doc__, usage=argparse.SUPPRESS)
parser.add_argument("people", nargs="+", help="a name each, with any language, as in East:es")
parser.add_argument("--computers", type=int, default=1, help="how many join in")
parser.add_argument("--ruleset", default="cachito")
parser.add_argument("--house-rules", type=json.loads, default={}, help='as in {"paso": true}')
parser.add_argument("--turn", type=float, default=60, help="seconds for a person's turn")
parser.add_argument("--pause", type=float, default=2, help="seconds before a computer's move")
parser.add_argument("--host", help="this computer's address on the phones' network")
parser.add_argument("--port", type=int, default=8080)
flags, lock = parser.parse_args(), Lock()
app = Flask(__name__, static_folder=EMBED, static_url_path="/embed")
people = [dict(zip(("name", "language"), each.split(":"), strict=False)) for each in flags.people]
seats = people + [{"name": f"CPU {n + 1}", "computer": "normal"} for n in range(flags.computers)]
tokens = [secrets.token_urlsafe(16) for _ in people]
last_seen: dict[int, float] = {}
game: dict[str, Any] = {}


def post(route: str, body: Any, language: str = "") -> Any:
    """This runs the API in this process. To use a server, send the same JSON to it."""
    status, _, content = answer("POST", f"/v1/{route}", json.dumps(body).encode(), language)
    reply = json.loads(content)
    if status != 200:
        abort(status, reply["detail"]) if has_request_context() else sys.exit(reply["detail"])
    return reply


def call(route: str, **body: Any) -> None:
    """Keep the reply, and for each seat the remarks that no later view would tell it again."""
    reply = post(f"tables/{route}", body if route == "open" else body | {"table": game["table"]})
    is_new_turn = reply.get("outcome") in (None, "played")
    if is_new_turn or reply["computer_to_move"] != game["computer_to_move"]:
        game["since"] = monotonic()
    for view in reply["views"]:
        remarks = (each for each in view["events"] if each["kind"] in ("answer", "seat"))
        game["remarks"][view["seat"]] += remarks
    game.update(reply)


def start() -> None:
    game.update(remarks=[[] for _ in people], timeouts=[0] * len(people), ready=set())
    call("open", seats=seats, ruleset=flags.ruleset, house_rules=flags.house_rules)


def run_the_clock() -> float | None:
    """The seconds that the person to move has left, once everyone has arrived."""
    turn, waited = game["public"].get("turn"), monotonic() - game["since"]
    if turn and game["computer_to_move"]:
        if waited >= flags.pause:
            call("act")
    elif len(last_seen) < len(people):
        game["since"] = monotonic()
    elif turn and waited < flags.turn:
        return float(flags.turn - waited)
    elif turn:
        call("act", seat=turn["seat"], timeout=turn["id"])
        game["timeouts"][turn["seat"]] += 1
        if game["timeouts"][turn["seat"]] >= TIMEOUTS_ALLOWED:
            call("seat", seat=turn["seat"], computer="normal")
    return None


def view_for(seat: int, sent: Any) -> Any:
    """A seat that a computer holds has no view, so its player looks as they would on taking it."""
    table = post("tables/seat", {"table": game["table"], "seat": seat, "computer": "nobody"})
    since = sent.get("since") if sent.get("seal") == game["public"]["seal"] else None
    [view] = post("tables/view", {"table": table["table"], "seat": seat, "since": since})["views"]
    view["events"], game["remarks"][seat] = view["events"] + game["remarks"][seat], []
    return view


@app.get("/<token>/")
@app.get("/<token>/<any('page.js'):name>")
def page(token: str, name: str = "page.html") -> Any:
    return send_file(name)


@app.post("/<token>/")
def act(token: str) -> Any:
    """Take whatever the phone sent, run the clock, and tell that phone what it has not heard."""
    seat, sent = tokens.index(token) if token in tokens else abort(404), request.get_json()
    with lock:
        now, review = monotonic(), None
        if not people[seat].get("language"):
            people[seat]["language"] = request.accept_languages.best_match(LANGUAGES, "en")
            call("seat", seat=seat, language=people[seat]["language"])
        said = {name: sent[name] for name in ("move", "text", "turn_id") if name in sent}
        if said or "back" in sent or now - last_seen.get(seat, now) > GONE_AFTER_SECONDS:
            game["timeouts"][seat] = 0
            call("seat", seat=seat, computer="nobody")
        last_seen[seat], is_over = now, "winner" in game["public"]
        is_this_game = sent.get("seal") == game["public"]["seal"]
        if said and is_this_game:
            call("act", seat=seat, **said)
        elif is_over and "review" in sent:
            names = [each["name"] for each in seats]
            asked = game["replay"] | {"seat": seat, "names": names}
            review = post("games/review", asked, people[seat]["language"])["summary"]
        elif is_over and is_this_game and "rematch" in sent:
            game["ready"].add(seat)
        here = {each for each, seen in last_seen.items() if now - seen < GONE_AFTER_SECONDS}
        if here <= game["ready"]:
            start()
        reply = {"seconds": run_the_clock(), "view": view_for(seat, sent), "review": review}
        absent = set(range(len(people))) - last_seen.keys()
        awaited = here - game["ready"] if seat in game["ready"] else absent
        waiting = [people[each]["name"] for each in sorted(awaited)]
        return reply | {"waiting": waiting, "away": "computer" in game["public"]["seats"][seat]}


start()
if not flags.host:
    with socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect(("192.0.2.1", 9))  # This sends nothing. It only picks a network interface.
        flags.host = probe.getsockname()[0]
for person, token in zip(people, tokens, strict=True):
    print(f"{person['name']}: http://{flags.host}:{flags.port}/{token}/", flush=True)
logging.getLogger("werkzeug").setLevel(logging.ERROR)  # Its log would list the tokens.
app.run(flags.host, flags.port)
