"""Games at tables, with stray input on the way."""

from random import Random

from cachito_bots import LEVELS
from cachito_rules import LANGUAGES, MAX_ROUND

from .games import TEXTS, offered_move
from .recording import Json, Recorder

_SIDE_CALLS = 0.2
_TIMEOUTS = 0.1
_CALLS_BY_THE_CLOCK = 16
_SOME_TIME = 1_800_000_000.125


def play_at_a_table(recorder: Recorder, rules: Json, random: Random) -> None:
    people = [{"name": "North", "language": random.choice(sorted(LANGUAGES))}, {}]
    seats = [*people, {"name": "东", "computer": random.choice(LEVELS)}]
    secret = random.randbytes(16).hex()
    reply = recorder.post("tables/open", rules | {"seats": seats, "secret": secret})
    while turn := reply["public"].get("turn"):
        table, seat = {"table": reply["table"]}, turn["seat"]
        if random.random() < _SIDE_CALLS:
            since = random.choice((None, random.randint(0, reply["public"]["moves_played"] + 1)))
            recorder.post("tables/view", table | {"since": since, "seat": random.choice((None, 0))})
            recorder.post("tables/act", table | {"text": random.choice(("status", *TEXTS))})
            table = _drop_out_and_return(recorder, table, random)
            stray = random.choice(({"text": random.choice(TEXTS)}, {"timeout": "late"}))
            recorder.post("tables/act", table | {"seat": random.randrange(len(people))} | stray)
        if reply["computer_to_move"]:
            sent = {}
        elif random.random() < _TIMEOUTS:
            sent = {"seat": seat, "timeout": turn["id"]}
        else:
            move = offered_move(turn, reply["views"][seat]["cup"], random)
            if (mover := move.pop("seat")) >= len(people):
                continue
            sent = {"seat": mover, "move": move | {"turn_id": turn["id"]}}
        reply = recorder.post("tables/act", table | sent)
    recorder.post("tables/act", {"table": reply["table"]})
    recorder.post("tables/view", {"table": reply["table"], "since": MAX_ROUND})
    recorder.post("tables/seat", {"table": reply["table"], "seat": 0, "away": True})
    recorder.post("tables/review", {"table": reply["table"], "seat": 0})
    recorder.post("games/play", reply["replay"])
    recorder.post("games/review", reply["replay"] | {"seat": random.randrange(len(seats))})


def play_by_the_clock(recorder: Recorder, rules: Json, random: Random) -> None:
    """One person has not arrived, and the other now and then lets the time run out."""
    seats = [{"language": random.choice(sorted(LANGUAGES))}, {"away": True}, {"computer": "easy"}]
    now, clock = _SOME_TIME, {"turn_seconds": 20, "computer_seconds": 0.75}
    opening = {"seats": seats, "secret": random.randbytes(16).hex(), "clock": clock, "now": now}
    reply = recorder.post("tables/open", rules | opening)
    for _ in range(_CALLS_BY_THE_CLOCK):
        table, wake_in = {"table": reply["table"]}, reply.get("wake_in")
        if wake_in is None or random.random() < _SIDE_CALLS:
            now, seat = now + 0.25, random.randrange(2)
            route, sent = random.choice(
                (
                    ("act", {"seat": seat, "move": {"action": "resume"}}),
                    ("act", {"seat": seat, "text": random.choice(TEXTS)}),
                    ("seat", {"seat": seat, "away": True}),
                    ("view", {"since": 0}),
                    ("act", {}),
                )
            )
        else:
            now, route, sent = now + wake_in, "act", {}
        reply = recorder.post(f"tables/{route}", table | sent | {"now": now})
    recorder.post("tables/act", {"table": reply["table"], "now": now * 1000})


def _drop_out_and_return(recorder: Recorder, table: Json, random: Random) -> Json:
    away = recorder.post("tables/seat", table | {"seat": 1, "computer": random.choice(LEVELS)})
    back = {"computer": "nobody", "name": "South", "language": random.choice(sorted(LANGUAGES))}
    return {
        "table": recorder.post("tables/seat", {"table": away["table"], "seat": 1} | back)["table"]
    }
