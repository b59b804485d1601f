"""A game for friends in one room. Each opens their own link, on their own phone.

game.py is the part that every host needs. room.py adds the people and the rematch, and this file
is the web server: it pushes views to each phone, and passes on what the phone sends.
"""

import argparse
import json
import logging
import socket
import sys
from collections.abc import Iterator
from queue import Empty

from flask import Flask, Response, abort, request, send_file
from game import Json, RefusedError, post
from room import Person, Phone, Room

from cachito_api.pages import ELEMENTS
from cachito_rules import LANGUAGES

# Writing is the only way to learn that a phone has gone.
HEARTBEAT_SECONDS = 3


def build_app(room: Room) -> Flask:
    app = Flask(__name__, static_folder=ELEMENTS, static_url_path="/embed")

    def person_with(token: str) -> Person:
        """The seat comes from the link, and never from what a phone says."""
        return next((each for each in room.people if each.token == token), None) or abort(404)

    @app.get("/<token>/")
    @app.get("/<token>/<any('page.js', 'page.css', 'words.js'):name>")
    def page(token: str, name: str = "page.html") -> Response:
        return send_file(name)

    @app.get("/<token>/views")
    def views(token: str) -> Response:
        """Server-sent events. A browser that loses them connects again by itself."""
        person, language = person_with(token), request.accept_languages.best_match(LANGUAGES, "en")

        def messages() -> Iterator[str]:
            phone = Phone()
            with room.lock:
                room.connect(person, phone, language)
            try:
                while True:
                    try:
                        message = phone.get(timeout=HEARTBEAT_SECONDS)
                    except Empty:
                        message = {}
                    yield f"data: {json.dumps(message)}\n\n"
            finally:
                with room.lock:
                    room.disconnect(person, phone)

        return Response(messages(), mimetype="text/event-stream")

    @app.post("/<token>/act")
    def act(token: str) -> Json:
        person, sent = person_with(token), request.get_json()
        if not isinstance(sent, dict):
            raise RefusedError("Send a JSON object.")
        said = {name: sent.get(name) for name in ("move", "text", "turn_id")}
        with room.lock:
            game = room.game_of[person.seat]
            # Leaving needs no turn's id, so this keeps a late one out of the next game.
            if sent.get("seal") != game.public["seal"]:
                return {"outcome": "refused"}
            return {"outcome": game.call("act", seat=person.seat, **said)["outcome"]}

    @app.post("/<token>/rematch")
    def rematch(token: str) -> Json:
        with room.lock:
            room.ask_for_a_rematch(person_with(token))
        return {}

    @app.get("/<token>/review")
    def review(token: str) -> Json:
        seat = person_with(token).seat
        return room.game_of[seat].ask("review", seat=seat)

    @app.get("/<token>/rules")
    def rules(token: str) -> Json:
        person = person_with(token)
        state = room.game_of[person.seat].public["state"]
        table = {"ruleset": state["ruleset"], "house_rules": state["house_rules"]}
        return post("rules/explain", table, person.language or "")

    @app.errorhandler(RefusedError)
    def refuse(error: RefusedError) -> tuple[Json, int]:
        return {"detail": str(error)}, 400

    return app


def read_flags() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, usage=argparse.SUPPRESS)
    parser.add_argument("people", nargs="+", help="a name each, with any language, as in East:es")
    parser.add_argument("--computers", type=int, default=1, help="how many join in")
    parser.add_argument("--ruleset", default="cachito")
    parser.add_argument("--house-rules", type=json.loads, default={}, help='as in {"paso": true}')
    parser.add_argument("--turn", type=float, default=60, help="seconds for a person's turn")
    parser.add_argument("--pause", type=float, default=2, help="seconds before a computer's move")
    parser.add_argument("--reveal", type=float, default=6, help="seconds that cups stay lifted")
    parser.add_argument("--rematch", type=float, default=20, help="seconds that a rematch waits")
    parser.add_argument("--host", help="this computer's address on the phones' network")
    parser.add_argument("--port", type=int, default=8080)
    return parser.parse_args()


def open_room(flags: argparse.Namespace) -> Room:
    named = (each.partition(":") for each in flags.people)
    people = [Person(seat, name, tag or None) for seat, (name, _, tag) in enumerate(named)]
    computers = [{"name": f"Robot {n + 1}", "computer": "normal"} for n in range(flags.computers)]
    clock = {
        "turn_seconds": flags.turn,
        "computer_seconds": flags.pause,
        "reveal_seconds": flags.reveal,
    }
    settings = {"ruleset": flags.ruleset, "house_rules": flags.house_rules, "clock": clock}
    return Room(people, computers, settings, flags.rematch)


def own_address() -> str:
    with socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect(("192.0.2.1", 9))  # This sends nothing. It only picks a network interface.
        return str(probe.getsockname()[0])


def main() -> None:
    flags = read_flags()
    try:
        room = open_room(flags)
    except RefusedError as error:
        sys.exit(str(error))
    host = flags.host or own_address()
    for person in room.people:
        print(f"{person.name}: http://{host}:{flags.port}/{person.token}/", flush=True)
    logging.getLogger("werkzeug").setLevel(logging.ERROR)  # Its log would list the tokens.
    build_app(room).run(host, flags.port)


if __name__ == "__main__":
    main()
