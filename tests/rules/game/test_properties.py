"""Seeded games under random combinations of every option."""

import json
from itertools import product

from hypothesis import given
from hypothesis import strategies as st

from cachito_rules import (
    LANGUAGES,
    Bid,
    Move,
    current_turn,
    describe,
    game_odds,
    legal_raises,
    play,
    state_from_json,
    state_to_json,
)
from tests.support import strategies
from tests.support.games import offers_in, random_game
from tests.support.strategies import examples

openings = strategies.openings(most_seats=5)
seeds = st.integers(0, 999)


@examples(200)
@given(openings, seeds)
def test_a_game_adds_up_and_replays_the_same(opening, seed):
    steps = list(random_game(opening, seed))
    exits = {}
    for before, _, result in steps:
        assert state_from_json(json.loads(json.dumps(state_to_json(result.state)))) == result.state
        for ended in result.resolutions:
            pairs = zip(before.dice_counts, ended.dice_changes, strict=True)
            assert tuple(map(sum, pairs)) == ended.dice_counts == result.state.dice_counts
            assert min(ended.dice_counts) >= 0
            if ended.lives:
                lives = zip(before.record.lives, ended.life_changes, strict=True)
                assert tuple(map(sum, lives)) == ended.lives == result.state.record.lives
            assert all(describe(ended, tag).endswith(tuple(".!。\uff01")) for tag in LANGUAGES)
            for seat in (seat for seat, held in enumerate(ended.dice_counts) if not held):
                exits.setdefault(seat, 1 + sum(map(bool, ended.dice_counts)))

    replay, final = play(opening, [move for _, move, _ in steps]), steps[-1][2].state
    assert replay.state == final
    # Only a request that has the whole round knows the cups from before its shows.
    apart = [each for _, _, result in steps for each in result.resolutions]
    for whole, alone in zip(replay.resolutions, apart, strict=True):
        hindsight = None if any(each.show for each in whole.history or ()) else whole.hindsight
        assert vars(whole) | {"move_index": 0, "hindsight": hindsight} == vars(alone)
        assert (whole.hindsight is None) == (whole.history is None)
    if final.record and final.rules.scoring == "shed_dice":
        # With no forfeit, each seat's place is 1 plus the seats that finished before it.
        finish = {seat: -left for seat, left in exits.items()}
        for each in final.record.standings:
            assert each.place == 1 + sum(at < finish.get(each.seat, 0) for at in finish.values())
        assert final.winner == final.record.standings[0].seat
    elif final.record:
        places = [(each.place, each.seat) for each in final.record.standings]
        assert places == sorted([(1, final.winner), *((p, seat) for seat, p in exits.items())])


@examples(60)
@given(openings, seeds)
def test_a_turn_offers_exactly_the_legal_moves(opening, seed):
    for state, _, _ in list(random_game(opening, seed))[seed % 5 :: 5]:
        # Rebuilt from JSON, so that its round is worked out afresh from the record.
        turn = current_turn(state_from_json(state_to_json(state)))
        assert (turn, turn.raises) == (current_turn(state), legal_raises(state))
        seats, shown = range(len(state.dice_counts)), turn.shown or [()] * len(state.dice_counts)
        cups = [[*shown[seat], *[2] * 10][: state.dice_counts[seat]] for seat in seats]

        def legal(*move, state=state, **more):
            violation = play(state, [Move(*move, **more)]).violation
            assert not violation or all(describe(violation, tag) for tag in LANGUAGES)
            return not violation

        kinds = product((False, True), range(1, 7), range(1, state.total_dice + 12))
        tried = [Bid(quantity, face, zhai) for zhai, face, quantity in kinds]
        bids = [each for each in tried if legal("bid", turn.seat, each)]
        # Where the wild face is always zhai it is legal unflagged too, but is offered only flagged.
        always_zhai = state.rules.wild_faces if state.rules.has_zhai and not state.palifico else ()
        bids = [each for each in bids if each.zhai or each.face not in always_zhai]
        assert bids == [each.bid for each in game_odds(state).raises]
        assert bids == [
            Bid(quantity, each.face, zhai)
            for each, zhai in offers_in(turn)
            for quantity in range(each.minimum_quantity, each.maximum_quantity + 1)
        ]
        assert any(legal("bid", turn.seat, b, show=[b.face]) for b in bids[:1]) == bool(
            turn.may_show
        )
        assert tuple(s for s in seats if legal("dudo", s, cups=cups)) == turn.dudo_seats
        assert tuple(s for s in seats if legal("calza", s, cups=cups)) == turn.calza_seats
        assert [s for s in seats if legal("paso", s)] == [turn.seat] * turn.may_paso
        assert any(legal("bid", turn.seat, b, reverse=True) for b in bids) == turn.may_reverse
