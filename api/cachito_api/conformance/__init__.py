"""A seeded set of requests with their replies, against which to test a port of the rules."""

from collections.abc import Iterator
from random import Random

from cachito_rules import LANGUAGES, OPTIONS, RULESETS

from ..routes import OPERATIONS
from .games import play_a_game
from .questions import ask_about_many_lives, ask_about_the_bid_limit, ask_about_the_table
from .recording import Json, Recorder
from .refusals import provoke_problems, provoke_violations
from .rule_choices import random_table, table_with
from .tables import play_at_a_table, play_by_the_clock

_MIXED_TABLES = 20
_SHORT_GAME = {"dice_per_player": 2, "lives": 2}
# More bids or lives than this are put as questions, since few games would reach them.
_HIGHEST_LIMIT_PLAYED = 4


def cases(seed: int = 0) -> Iterator[Json]:
    random, recorder = Random(seed), Recorder()
    recorder.send("GET", "/healthz")
    recorder.send("GET", "/v1/rulesets")
    for name in RULESETS:
        recorder.send("GET", f"/v1/rulesets/{name}")
    for operation in OPERATIONS:
        route = operation.path.removeprefix("/v1/")
        for example in operation.examples:
            recorder.post(route, example.request | example.pinned)
        if operation.conflicts:
            recorder.post(route, operation.conflicts.example)
    for recorder.language in LANGUAGES:
        provoke_violations(recorder)
    provoke_problems(recorder)
    for name in RULESETS:
        play_at_a_table(recorder, {"ruleset": name, "house_rules": _SHORT_GAME}, random)
        play_by_the_clock(recorder, {"ruleset": name, "house_rules": _SHORT_GAME}, random)

    tables: list[Json] = [{"ruleset": name} for name in RULESETS]
    for name, option in OPTIONS.items():
        for value in option.values:
            if name == "bids_per_round" and value > _HIGHEST_LIMIT_PLAYED:
                ask_about_the_bid_limit(recorder, value)
            elif name == "lives" and value > _HIGHEST_LIMIT_PLAYED:
                ask_about_many_lives(recorder, value)
            else:
                tables.append(table_with(name, value, random))
    tables += [random_table(random) for _ in range(_MIXED_TABLES)]
    for table in tables:
        recorder.language = random.choice(sorted(LANGUAGES))
        ask_about_the_table(recorder, table, random)
        play_a_game(recorder, table, random)
        yield from recorder.take()
    for table in tables[-_MIXED_TABLES::4]:
        play_at_a_table(recorder, table, random)
        yield from recorder.take()
