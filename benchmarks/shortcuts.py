"""What each shortcut saves of a request, against its plain form. Undo one that saves under 10%."""

import json
from dataclasses import replace
from multiprocessing import Pipe, get_context
from time import process_time

from cachito_api.contract.fields import Integer
from cachito_api.routes import OPERATIONS, bids
from cachito_api.schemas import verdicts
from cachito_api.server.fast_path import _Route
from cachito_bots.reasoning import outcomes
from cachito_rules import Bid, BidContext, LastBid, Round
from cachito_rules.game import playing
from cachito_rules.game.state_json import plain
from cachito_rules.mechanics import odds, rounds
from cachito_rules.text.narration import sentences
from tests.support import workload
from training.arena.coaching import game

RUNS = 5
UNCHECKED_STATE = playing.unchecked_state


def plain_after_bid(self, bid, reverse=False, show=None):
    """For the workload's moves, none of which reverses, shows or is zhai."""
    made = LastBid(self.seat_to_move, rounds.as_made(bid, self.palifico, self.rules))
    wild = self.wild_was_bid or bool(self.rules.option_that_ends_wilds)
    said = {"bids_made": self.bids_made + 1, "wild_was_bid": wild, "reversed": self.reversed}
    return self._replace(last_bid=made, passer=None, shown=self.shown, **said)


def uncached(module, name):
    return module, name, getattr(module, name).__wrapped__


def shortcuts():
    """Each with the request that it helps most, and what to put in its place."""
    hosted = [each for each, _ in zip(workload.hosted_moves(), range(100), strict=False)]
    batch = "bids/validate-batch", [workload.batch(1000, seed) for seed in range(10)]
    long_round = "games/play", [workload.long_round(3000)]
    games = (game(["normal"] * (2 + seed % 3), seed, "cachito") for seed in range(8))
    reviews = [
        {"state": plain(opening), "moves": list(map(plain, moves)), "seat": 0}
        for opening, moves, _ in games
    ]
    dudo = {"action": "dudo", "seat": 1, "cups": [[2] * 10] * 20}
    many_dice = workload.replay(1) | {"moves": [dudo] * 100}
    play, game_odds = (
        ("games/" + name, [each[name] for each in hosted] * 3) for name in ("play", "odds")
    )
    return {
        "`Round.after_bid` builds by position": (long_round, (Round, "after_bid", plain_after_bid)),
        "`unchecked_state` skips a state's checks": (
            play,
            (playing, "unchecked_state", lambda *given: replace(UNCHECKED_STATE(*given))),
        ),
        "Plain odds are remembered": (game_odds, uncached(odds, "_plain_odds")),
        "What a call is worth is remembered": (
            ("games/review", reviews),
            uncached(outcomes, "_call_value"),
            uncached(outcomes, "_round_of"),
        ),
        "Refusals' sentences are remembered": (batch, uncached(sentences, "_refusal")),
        "Their verdicts are remembered": (batch, uncached(verdicts, "_illegal")),
        "What the schema checked of a bid is not checked again": (
            batch,
            (bids._SentBid, "__post_init__", Bid.__post_init__),
            (bids._BidInContext, "__post_init__", BidContext.__post_init__),
        ),
        "marshmallow reads a list of dice at once": (
            ("games/play?", [many_dice]),
            (Integer, "read_all", lambda *_: None),
        ),
    }


def fewest_seconds(target, bodies, plain_forms):
    """In a process of its own, as msgspec remembers each class's checks."""
    for each in plain_forms:
        setattr(*each)
    path, has_query, _ = target.partition("?")
    route = _Route(next(each for each in OPERATIONS if each.path == f"/v1/{path}"))
    read, times = route.operation.read if has_query else route.read, []
    raws = [json.dumps(body).encode() for body in bodies]
    for _ in range(RUNS):
        started = process_time()
        for raw in raws:
            route.encode(route.operation.answer(read(raw), "es"))
        times.append(process_time() - started)
    return min(times)


def in_a_fork(*arguments):
    ours, theirs = Pipe()
    child = get_context("fork").Process(target=lambda: theirs.send(fewest_seconds(*arguments)))
    child.start()
    child.join()
    return ours.recv()


def main():
    print("\n| shortcut | request | CPU saved |\n|---|---|---|")
    for name, (work, *plain_forms) in shortcuts().items():
        pairs = [(in_a_fork(*work, []), in_a_fork(*work, plain_forms)) for _ in range(RUNS)]
        short, unaided = map(min, zip(*pairs, strict=True))
        print(f"| {name} | `{work[0].rstrip('?')}` | {1 - short / unaided:.0%} |", flush=True)


if __name__ == "__main__":
    main()
