"""A game in a terminal, and the model for a chat bot: it rolls dice and passes messages on."""

import json
import secrets
import sys
from collections import Counter
from typing import Any

from cachito_bots import MAX_EARLIER
from cachito_rules import MAX_TEXT

from .offline import answer

_YOU = 0


def play(ruleset: str, language: str, players: int, level: str) -> None:
    def post(route: str, **body: object) -> Any:
        status, _, content = answer("POST", f"/v1/{route}", json.dumps(body).encode(), language)
        reply = json.loads(content)
        return reply if status == 200 else sys.exit(f"cachito-api: {reply['detail']}")

    def typed_move() -> Any:
        print(turn["prompt"])
        while True:
            text = input(f"{sorted(cups[_YOU])} > ").encode(errors="replace").decode()
            read = post("moves/parse", state=state, text=text[:MAX_TEXT])
            if not read["understood"]:
                print(read["message"])
            elif lacking := Counter(read["move"].get("show", ())) - _hidden(cups, turn):
                print("✗", *lacking.elements())
            else:
                return read["move"]

    for section in post("rules/explain", ruleset=ruleset)["sections"]:
        print(section["text"], end="\n\n")
    game = post("games/start", ruleset=ruleset, players=players, viewer=_YOU, keep_record=True)
    cups: list[list[int]] = []
    earlier: list[Any] = []
    while True:
        for event in game["events"]:
            print("\n" * (event["kind"] == "round") + event["text"])
        state, turn = game["state"], game.get("turn")
        if not turn:
            return
        if any(event["kind"] == "round" for event in game["events"]):
            cups = [_roll(count) for count in state["dice_counts"]]
        if (seat := turn["seat"]) == _YOU:
            move = typed_move()
        else:
            asked = {"cup": cups[seat], "level": level, "earlier": earlier[-MAX_EARLIER:]}
            move = post("games/suggest", state=state, **asked)["move"]
        game = post("games/play", state=state, moves=[move], cups=cups, viewer=_YOU)
        earlier += game["resolutions"]
        if not game["valid"]:
            print(game["violation"]["message"])
        elif "show" in move:
            shown = game["turn"]["shown"][seat]
            cups[seat] = shown + _roll(len(cups[seat]) - len(shown))


def _hidden(cups: list[list[int]], turn: Any) -> Counter[int]:
    return Counter(cups[_YOU]) - Counter(turn["shown"][_YOU] if "shown" in turn else ())


def _roll(dice: int) -> list[int]:
    return [1 + secrets.randbelow(6) for _ in range(dice)]
