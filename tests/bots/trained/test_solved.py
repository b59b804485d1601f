"""With one die each, how often a rival wins who knows `strong`'s strategy and answers it best."""

import pytest

from cachito_bots.trained.solved import SOLVED, solved_policy, table_name
from cachito_rules import FACES, Bid, Round, counted_faces, legal_raises, ruleset

GAMES = [*((name, False) for name in SOLVED), ("cachito", True)]
# With no record, a rival can keep a round of Cachito looping. Past this it is given the win, which
# makes that one figure an upper bound. The other games end sooner.
MOST_STEPS = 14


def best_response(steps, rival, reach):
    """For each die of the rival's, its wins against our dice, each weighted by `reach`."""
    now = steps[-1]
    if len(steps) > MOST_STEPS:
        return [sum(reach.values())] * len(FACES)

    def true_by_die(weights):
        faces, quantity = counted_faces(now, "dudo"), now.standing.bid.quantity
        return [
            sum(weights[ours] for ours in weights if (ours in faces) + (die in faces) >= quantity)
            for die in FACES
        ]

    if now.seat_to_move == rival:
        replies = [
            best_response([*steps, now.after_bid(Bid(quantity, offer.face))], rival, reach)
            for offer in legal_raises(now)
            for quantity in range(offer.minimum_quantity, offer.maximum_quantity + 1)
        ]
        if now.last_bid:
            replies.append([sum(reach.values()) - true for true in true_by_die(reach)])
        return list(map(max, zip(*replies, strict=True)))

    by_move = {}
    for die, weight in reach.items():
        moves = solved_policy(steps, [die])
        assert moves, "the table has a gap"
        for move, (share, _) in moves.items():
            by_move.setdefault(move, {})[die] = (
                weight * share / sum(each[0] for each in moves.values())
            )
    outcomes = [
        best_response([*steps, now.after_bid(move.bid)], rival, weights)
        if move.bid
        else true_by_die(weights)
        for move, weights in by_move.items()
    ]
    return list(map(sum, zip(*outcomes, strict=True)))


def best_win_rate(name, palifico, has_record):
    opening = Round(ruleset(name), (1, 1), 0, palifico, has_record=has_record)
    reach = dict.fromkeys(FACES, 1 / 36)
    return sum(sum(best_response([opening], rival, reach)) for rival in (0, 1)) / 2


@pytest.mark.parametrize("has_record", [True, False], ids=["record", "no record"])
@pytest.mark.parametrize(("name", "palifico"), GAMES)
def test_a_best_response_wins_at_most_51_percent(name, palifico, has_record):
    assert 0.5 - 1e-9 <= best_win_rate(name, palifico, has_record) <= 0.51


def test_the_opener_wins_17_times_in_36_at_perudo():
    opening = Round(ruleset("perudo"), (1, 1), 0, has_record=True)
    wins = best_response([opening], 0, dict.fromkeys(FACES, 1 / 36))
    assert sum(wins) == pytest.approx(17 / 36, abs=0.002)


def test_it_covers_two_players_at_any_seats_and_no_other_game():
    assert table_name(Round(ruleset("perudo"), (0, 1, 0, 1), 3, has_record=True)) == "perudo-1-1"
    assert not solved_policy([Round(ruleset("perudo"), (2, 1), 0)], [2, 3])
    assert table_name(Round(ruleset("perudo", wild="sixes"), (1, 1), 0)) is None
