"""Playing for lives, shedding dice, and a caller who gives one."""

from contextlib import suppress
from itertools import combinations, product

import pytest

from cachito_rules import (
    ContradictionError,
    GameState,
    Record,
    Standing,
    describe,
    resolve,
    ruleset,
    state_from_json,
    state_to_json,
)
from tests.support.games import CUPS, digits, script
from tests.support.strategies import bid

SNYD_CUPS = digits("213 1 4462")
SNYD = GameState(ruleset="snyd", dice_counts=(3, 1, 4), record=Record())
GIVING = {"exact_bid_costs": "caller_gives_one"}
CALZA = {"calza_by": "next_player"}
LIVES, SHED = {"scoring": "lose_lives"}, {"scoring": "shed_dice"}


def places(state):
    return [(each.seat, each.place) for each in state.record.standings]


def with_lives(lives, **house_rules):
    return GameState(
        house_rules=LIVES | house_rules, dice_counts=(5, 5, 5), record=Record(lives=lives)
    )


def test_a_staircase_counts_one_more_and_all_but_the_loser_shed():
    [ended] = script("8x4 dudo", SNYD, SNYD_CUPS).resolutions
    assert (ended.matches, ended.dice_counts, ended.gainer) == ((4, 2, 2), (2, 1, 3), None)
    assert "A run from 1" in describe(ended) and "counting" not in describe(ended)
    assert script("3x1 dudo", SNYD, SNYD_CUPS).resolutions[0].count == 2


def test_a_seat_that_finishes_has_the_best_place_and_play_goes_on():
    result = script("9x4 dudo", SNYD, SNYD_CUPS)
    assert (result.state.dice_counts, result.winner, result.turn.seat) == ((3, 0, 3), None, 0)
    assert result.resolutions[0].standings == result.state.record.standings == (Standing(1, 1),)
    over = script("forfeit@0", result.state)
    assert (over.winner, over.state.starter, places(over.state)) == (1, 2, [(1, 1), (2, 2), (0, 3)])
    assert state_from_json(state_to_json(over.state)) == over.state


def test_seats_that_finish_together_share_a_place_and_a_forfeit_takes_the_worst():
    state = script(
        "forfeit@3", GameState(house_rules=SHED, dice_counts=(2, 1, 1, 2, 2), record=Record())
    ).state
    assert places(state) == [(3, 5)]
    state = script("6x2 dudo", state, digits("33 3 3 - 33")).state
    assert places(state) == [(1, 1), (2, 1), (3, 5)]
    ended = script("3x2 dudo", state, digits("3 - - - 33"))
    assert (places(ended.state), ended.winner) == ([(1, 1), (2, 1), (0, 3), (4, 4), (3, 5)], 1)


@pytest.mark.parametrize(
    ("house_rules", "moves", "counts"),
    [
        ({"dudo_stakes": "margin"}, "9x3 dudo", (5, 4, 4)),
        ({"exact_bid_costs": "everyone_else"}, "5x3 dudo", (4, 5, 5)),
        (GIVING, "5x3 dudo", (4, 5, 4)),
        (CALZA, "5x3 calza", (5, 4, 5)),
        (CALZA | {"calza_reward": "others_lose_one"}, "5x3 calza", (5, 4, 5)),
        (CALZA | {"calza_reward": "bidder_loses_one"}, "5x3 calza", (5, 4, 4)),
        (CALZA | {"calza_reward": "nothing"}, "5x3 calza", (5, 5, 5)),
        (CALZA, "4x3 calza", (4, 5, 4)),
        ({"paso": True}, "2x3 paso dudo", (4, 5, 4)),
    ],
)
def test_who_sheds(house_rules, moves, counts):
    assert script(moves, **SHED, **house_rules).state.dice_counts == counts


@pytest.mark.parametrize(
    ("lives", "house_rules", "moves", "after", "gainer"),
    [
        ((3, 3, 3), {"dudo_stakes": "difference"}, "7x3 dudo", (1, 3, 3), None),
        ((3, 3, 3), {"dudo_stakes": "difference"}, "15x3 dudo", (0, 3, 3), None),
        ((3, 2, 3), CALZA, "5x3 calza", (3, 3, 3), 1),
        ((3, 3, 3), CALZA, "5x3 calza", (3, 3, 3), None),
        ((3, 4, 2), CALZA | GIVING, "5x3 calza", (3, 4, 2), None),
        ((3, 3, 3), GIVING, "5x3 dudo", (4, 2, 3), 0),
        ((100, 3, 3), GIVING, "5x3 dudo", (100, 2, 3), None),
        ((3, 3, 3), GIVING | {"siciliana": True}, "3x3 dudo", (3, 1, 3), None),
    ],
)
def test_all_is_paid_in_lives(lives, house_rules, moves, after, gainer):
    result = script(moves, with_lives(lives, **house_rules))
    [ended] = result.resolutions
    assert (ended.lives, result.state.record.lives, ended.gainer) == (after, after, gainer)
    assert ended.dice_counts == tuple(5 * bool(left) for left in after)
    assert ended.standings is None and not result.state.palifico


def test_a_forfeit_takes_all_of_a_seats_lives():
    state = script("forfeit@1", with_lives((3, 2, 1))).state
    assert (state.record.lives, state.dice_counts, places(state)) == (
        (3, 0, 1),
        (5, 0, 5),
        [(1, 3)],
    )


def test_the_caller_gives_a_die_whatever_the_stakes_and_a_cup_may_grow_to_ten():
    [ended] = script("5x3 dudo", dudo_stakes="margin", **GIVING).resolutions
    assert (ended.dice_counts, ended.loser, ended.gainer) == ((6, 4, 5), 1, 0)
    full = GameState(house_rules=GIVING, dice_counts=(10, 2))
    assert script("12x3 dudo", full, digits("3333333333 33")).state.dice_counts == (10, 1)
    grown = GameState(house_rules=GIVING | CALZA, dice_counts=(2, 6, 2))
    assert script("10x3 calza", grown, digits("33 333333 33")).state.dice_counts == (2, 6, 2)


def standings(*entries):
    return Record(standings=[Standing(*entry) for entry in entries])


@pytest.mark.parametrize(
    ("house_rules", "counts", "more", "path"),
    [
        (LIVES, (5, 5), {"record": Record()}, ("record", "lives")),
        ({}, (5, 5), {"record": Record(lives=(3, 3))}, ("record", "lives")),
        (LIVES, (5, 5), {"record": Record(lives=(3, 3, 3))}, ("record", "lives")),
        (LIVES, (5, 5), {"record": Record(lives=(3, 0))}, ("record", "lives", 1)),
        (LIVES, (4, 5), {"record": Record(lives=(3, 3))}, ("record", "lives", 0)),
        (LIVES, (5, 5), {"record": Record(lives=(3, 4))}, ("record", "lives", 1)),
        (LIVES, (5, 5, 0), {"record": Record(lives=(3, 3, 0))}, ("record", "standings")),
        (LIVES, (5, 5), {"record": Record((), [Standing(1, 2)], (3, 3))}, ("record", "standings")),
        (SHED, (5, 5), {}, ("record",)),
        (SHED, (1, 5), {"record": Record(), "palifico": True}, ("palifico",)),
        (SHED, (5, 5, 0), {"record": standings((2, 2))}, ("record", "standings")),
        (SHED, (5, 5, 0, 0), {"record": standings((2, 3), (3, 3))}, ("record", "standings")),
        (SHED, (5, 5, 0, 0), {"record": standings((2, 1), (3, 3))}, ("record", "standings")),
        (SHED, (5, 0, 0), {"record": standings((1, 1), (2, 1))}, ("record", "standings")),
        (SHED, (5, 0), {"record": standings((1, 1), (2, 2))}, ("record", "standings")),
        (SHED, (5, 0), {"record": standings((0, 1), (1, 1))}, ("record", "standings")),
    ],
)
def test_a_score_that_could_not_have_arisen(house_rules, counts, more, path):
    with pytest.raises(ContradictionError) as caught:
        GameState(house_rules=house_rules, dice_counts=counts, **more)
    assert (caught.value.code, caught.value.path) == ("impossible_state", path)


def every_score(free, playing, sheds, placed=()):
    """Who is in, and who is placed where, however seats can leave a table."""
    if len(playing) == 1:
        yield playing, (*placed, (free[0], *playing))
        return
    yield playing, placed
    for size in range(1, len(playing)):
        for leaving in combinations(playing, size):
            worst, best = (free[-size], free[:-size]), (free[0], free[size:])
            # Where dice are shed, seats finish together, but forfeit alone.
            for place, rest in [worst] if not sheds else [best, worst] if size == 1 else [best]:
                now = (*placed, *((place, seat) for seat in leaving))
                yield from every_score(rest, playing - set(leaving), sheds, now)


@pytest.mark.parametrize("scoring", ["lose_dice", "shed_dice"])
def test_exactly_the_standings_that_a_game_can_reach_are_accepted(scoring):
    seats, places = range(4), range(1, 5)
    scores = every_score(places, frozenset(seats), scoring == "shed_dice")
    reachable = {(playing, tuple(sorted(placed))) for playing, placed in scores}
    accepted = set()
    for playing in {playing for playing, _ in reachable}:
        table = {"dice_counts": [int(seat in playing) for seat in seats], "starter": min(playing)}
        out = [seat for seat in seats if seat not in playing or len(playing) == 1]
        for given in product(places, repeat=len(out)):
            placed = tuple(sorted(zip(given, out, strict=True)))
            record = standings(*((seat, place) for place, seat in placed))
            with suppress(ContradictionError):
                GameState(house_rules={"scoring": scoring}, record=record, **table)
                accepted.add((playing, placed))
    assert accepted == reachable


@pytest.mark.parametrize(
    ("house_rules", "told", "code", "path"),
    [
        (LIVES, {}, "context_needed", ("lives",)),
        (LIVES, {"lives": [3, 0, 3]}, "impossible_state", ("lives", 1)),
        (SHED, {"cups": [*CUPS, []]}, "context_needed", ("standings",)),
        (SHED, {"standings": [Standing(1, 1)]}, "impossible_state", ("standings",)),
    ],
)
def test_a_single_call_must_be_told_the_score(house_rules, told, code, path):
    with pytest.raises(ContradictionError) as caught:
        resolve("dudo", bid("2x3"), bidder=0, rules=ruleset(**house_rules), **{"cups": CUPS} | told)
    assert (caught.value.code, caught.value.path) == (code, path)
