"""One value of every public class, for a release: `python -m tests.support.stored_values`."""

import inspect
import json
import pickle
import sys
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import fields, is_dataclass
from importlib import import_module
from pathlib import Path

import cachito_rules as rules

FOLDER = Path(__file__).parent.parent / "rules/pickles"
CUPS = [[3, 3, 1, 5, 6], [3, 2, 2, 4, 4], [1, 6, 6, 5, 2]]


def contents(value):
    """All that a value holds, as JSON."""
    if isinstance(value, Exception):
        return {"is": type(value).__name__, **contents(vars(value))}
    if is_dataclass(value) or hasattr(value, "_fields"):
        names = getattr(value, "_fields", None) or [each.name for each in fields(value)]
        return {"is": type(value).__name__} | {n: contents(getattr(value, n)) for n in names}
    if isinstance(value, Mapping):
        return {name: contents(each) for name, each in value.items()}
    if isinstance(value, tuple | list):
        return list(map(contents, value))
    return "a function" if callable(value) else value


def public_names(package):
    """Each name with the parameters that it takes, if it is called."""

    def parameters(value):
        with suppress(TypeError, ValueError):
            if inspect.isfunction(value) or inspect.isclass(value):
                return [[p.name, p.kind.name] for p in inspect.signature(value).parameters.values()]
        return []

    return {name: parameters(getattr(package, name)) for name in package.__all__}


def _values():
    bid = rules.Bid(3, 3)
    moves = [rules.Move("bid", 0, bid), rules.Move("dudo", 1, cups=CUPS)]
    opening = rules.start_game(3, "perudo", house_rules={"calza_by": "any_player"})
    result = rules.play(opening, moves)
    yield from (moves, result, result.turn, rules.play(opening, moves[:1]))
    yield from (rules.RULESETS["dudo_chileno"], rules.BidContext(bid, 10, True, 1))
    yield from (rules.check_bid(bid, rules.BidContext(bid)), rules.bid_odds([bid], 10))
    yield rules.palifico_restrictions([1, 2], loser=0, previous=bid)
    yield rules.ContradictionError("own_bid", "A detail.", ("cups", 1))
    for option in rules.OPTIONS.values():
        with suppress(pickle.PicklingError, AttributeError):
            yield pickle.loads(pickle.dumps(option))
    table = {"paso": True, "direction": "opener_chooses"}
    moves = [rules.Move("bid", 0, bid, reverse=True), rules.Move("paso", 2)]
    state = rules.play(rules.start_game(3, house_rules=table), moves).state
    round_ = rules.current_round(state)
    yield from (moves, state, round_, rules.game_odds(state), rules.paso_stakes(round_, 1, True))
    yield rules.play(state, [rules.Move("dudo", 1, cups=CUPS), rules.Move("forfeit", 0)])
    yield rules.explain("perudo", house_rules=table, language="es")
    yield import_module("cachito_bots").suggest(state, CUPS[1], seed=1)
    moves = [rules.Move("bid", 0, rules.Bid(4, 3, zhai=True), show=[3, 3])]
    opening = rules.start_game(3, "dahua", house_rules={"show_dice": "any_dice"})
    result = rules.play(opening, moves)
    yield from (moves, result, result.turn, rules.narrate(opening, moves, viewer=0))
    yield rules.call_tally(rules.current_round(result.state), "dudo")
    yield from (rules.parse_move(result.state, "liar"), rules.introduce("snyd", "zh"))
    yield (result := rules.play(result.state, [rules.Move("dudo", 1)], CUPS))
    yield import_module("cachito_bots").EarlierRound(CUPS, result.resolutions[0].history)
    yield from _at_tables()


def _at_tables():
    tables, steps = import_module("cachito_tables"), []
    moves = [rules.Move("bid", 0, rules.Bid(5, 3)), rules.Move("dudo", 1)]
    result = rules.play(
        rules.start_game(3, "dahua"), moves, [*CUPS[:2], [2] * 5], on_step=steps.append
    )
    yield from (steps, rules.parse_move(result.state, "for fives zhai"))
    yield rules.resolve(
        "dudo", rules.Bid(5, 2), bidder=0, cups=[[2] * 5] * 2, lives=[1, 1], rules="dahua"
    )
    yield (seats := [tables.Seat("North", "es"), tables.Seat(computer="easy")])
    yield import_module("cachito_bots").review(
        rules.start_game(3), [moves[0], rules.Move("dudo", 1, cups=[[3] * 5] * 3)], 1
    )
    yield rules.Move("forfeit", 0, stand_in=True)
    shown = rules.Move("bid", 0, rules.Bid(5, 3), show=[3], cup_before=CUPS[0])
    yield rules.MoveOdds(shown, 0.5, rules.count_bid(steps[0].after, 0, CUPS[0]))
    yield (move := tables.TableMove("forfeit"))
    yield tables.act(tables.open_table(seats, secret="s" * 32).table, 0, move=move)
    yield (clock := tables.Clock(turn_seconds=30))
    house = {"starter_after_knockout": "winner", "opening_wild_ends_wilds": True}
    reply = tables.open_table(seats, house_rules=house, secret="s" * 32, clock=clock, now=0)
    reply = tables.act(reply.table, 0, text="nine fives", now=1)
    yield (reply := tables.act(reply.table, now=9))
    yield tables.review_table(reply.table, 0)


def main(release):
    values = list(_values())
    packages = [rules, *filter(None, map(sys.modules.get, ("cachito_bots", "cachito_tables")))]
    names = {package.__name__: public_names(package) for package in packages}
    with (FOLDER / f"{release}-every-class.pickle").open("xb") as file:
        pickle.dump(values, file)
    with (FOLDER / f"{release}-every-class.json").open("x", encoding="utf-8") as file:
        print(json.dumps({"names": names, "contents": contents(values)}), file=file)


if __name__ == "__main__":
    main(sys.argv[1])
