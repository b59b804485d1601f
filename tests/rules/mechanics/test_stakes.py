"""The cups hold five threes with aces, and three without."""

import pytest

from cachito_rules import GameState, describe, start_game
from tests.support.games import CUPS, script

CALZA = {"calza_by": "next_player"}
EVERYONE = {"exact_bid_costs": "everyone_else"}
LIARS = {"name": "liars_dice", "wild": "aces", "wild_until_bid": True}


@pytest.mark.parametrize(
    ("house_rules", "moves", "count", "counts", "loser", "starter"),
    [
        ({"dudo_stakes": "difference"}, "8x3 dudo", 5, (2, 5, 5), 0, 0),
        ({"dudo_stakes": "difference"}, "3x3 dudo", 5, (5, 3, 5), 1, 1),
        ({"dudo_stakes": "difference"}, "5x3 dudo", 5, (5, 4, 5), 1, 1),
        ({"dudo_stakes": "difference"}, "15x3 dudo", 5, (0, 5, 5), 0, 1),
        ({"dudo_stakes": "margin"}, "3x3 dudo", 5, (5, 2, 5), 1, 1),
        ({"dudo_stakes": "margin"}, "7x3 dudo", 5, (3, 5, 5), 0, 0),
        (EVERYONE | {"next_starter": "winner"}, "5x3 dudo", 5, (5, 4, 4), 1, 0),
        (EVERYONE, "4x3 dudo", 5, (5, 4, 5), 1, 1),
        ({"siciliana": True}, "4x3 dudo", 3, (3, 5, 5), 0, 0),
        ({"siciliana": True}, "2x2 4x3 dudo", 5, (5, 5, 4), 2, 2),
        (EVERYONE | {"siciliana": True}, "3x3 dudo", 3, (5, 3, 5), 1, 1),
        (CALZA | {"siciliana": True}, "5x3 calza", 5, (5, 5, 5), None, 1),
        (CALZA | {"calza_reward": "others_lose_one"}, "5x3 calza", 5, (4, 5, 4), None, 1),
        (CALZA | {"calza_reward": "bidder_loses_one"}, "5x3 calza", 5, (4, 5, 5), 0, 0),
        (CALZA | {"calza_reward": "nothing"}, "5x3 calza", 5, (5, 5, 5), None, 1),
        (CALZA | {"calza_penalty": 2}, "4x3 calza", 5, (5, 3, 5), 1, 1),
        ({"next_starter": "after_caller"}, "6x3 dudo", 5, (4, 5, 5), 0, 2),
        ({"next_starter": "winner"}, "6x3 dudo", 5, (4, 5, 5), 0, 1),
        (
            {"next_starter": "after_caller", "direction": "opener_chooses"},
            *("6x3r dudo", 5, (4, 5, 5), 0, 0),
        ),
        (LIARS, "1x1 4x3 dudo", 3, (5, 4, 5), 1, 1),
        (LIARS, "1x2 4x3 dudo", 5, (5, 5, 4), 2, 2),
        ({"paso": True}, "2x3 paso dudo", 5, (5, 4, 5), 1, 1),
        ({"paso": True, "siciliana": True}, "2x3 paso dudo", 5, (5, 4, 5), 1, 1),
    ],
)
def test_who_pays_and_who_starts(house_rules, moves, count, counts, loser, starter):
    result = script(moves, **house_rules)
    [ended] = result.resolutions
    assert (ended.count, ended.dice_counts, ended.loser) == (count, counts, loser)
    assert ended.dice_changes == tuple(held - 5 for held in counts)
    assert result.turn.seat == starter


def test_only_the_loser_starts_palifico_and_then_opens():
    rules = EVERYONE | {"next_starter": "winner"}
    for counts, palifico, starter in [((2, 2, 3), True, 1), ((2, 3, 2), False, 0)]:
        state = GameState(dice_counts=counts, house_rules=rules)
        after = script("7x2 dudo", state, [[2] * held for held in counts]).state
        assert (after.palifico, after.starter) == (palifico, starter)


def test_there_is_no_siciliana_with_two_players():
    assert script("4x3 dudo", cups=CUPS[:2], siciliana=True).state.dice_counts == (5, 4)


def test_seats_that_go_out_together_share_a_place():
    state = start_game(4, house_rules=EVERYONE | {"dice_per_player": 1})
    standings = script("forfeit@3 3x2 dudo", state, [[2], [2], [2], []]).state.record.standings
    assert [(each.seat, each.place) for each in standings] == [(0, 1), (1, 2), (2, 2), (3, 4)]


@pytest.mark.parametrize(
    ("house_rules", "moves", "english", "spanish"),
    [
        (
            *({}, "4x3 dudo"),
            "The bid was four threes, and there are five, counting two aces. The bid holds.",
            "La apuesta era cuatro trenes, y hay 5, contando dos ases. Sí había.",
        ),
        (
            *({"siciliana": True}, "4x3 dudo"),
            "The bid was four threes, and there are only three. It’s a siciliana: nothing is wild, "
            "and the stakes are two dice. The bid fails.",
            "La apuesta era cuatro trenes, y solo hay 3. Es una siciliana: sin comodines, y se "
            "juegan dos dados. No alcanza.",
        ),
        (
            *({"cups": [[2] * 5, [2] * 5]}, "1x3 dudo"),
            "The bid was one three, and there are none. The bid fails.",
            "La apuesta era un tren, y no hay ningún dado que sirva. No alcanza.",
        ),
        (
            *({"cups": [[2] * 5, [2, 2, 2, 2, 3]]}, "1x3 dudo"),
            "The bid was one three, and there is one. The bid holds.",
            "La apuesta era un tren, y hay 1. Sí había.",
        ),
        (
            *({"paso": True, "cups": [[2] * 5, [1, 1, 4, 4, 4]]}, "1x3 paso dudo"),
            "The paso was true: a full house.",
            "El paso era válido: un full.",
        ),
    ],
)
def test_a_resolution_says_what_was_found_and_why(house_rules, moves, english, spanish):
    [ended] = script(moves, **house_rules).resolutions
    assert (describe(ended), describe(ended, "es-PE")) == (english, spanish)
