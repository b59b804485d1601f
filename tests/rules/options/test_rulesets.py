from dataclasses import asdict, replace
from itertools import chain, combinations

import pytest

from cachito_rules import OPTIONS, RULESETS, ruleset, start_game
from tests.support.games import random_game

# Released values: stored games depend on them, so this table only ever gains rows.
NAMES = ("cachito", "perudo", "dudo_chileno", "liars_dice")
RELEASED = {
    "dice_per_player": (5, 5, 5, 5),
    "wild": ("aces", "aces", "aces", "nothing"),
    "higher_face": ("one_fewer_per_step", "same_quantity", "same_quantity", "same_quantity"),
    "lower_face": ("with_more_dice",) * 4,
    "to_aces": ("half_rounded_up", "half_rounded_up", "half_plus_one", "ordinary"),
    "from_aces": ("double_plus_one", "double_plus_one", "double_plus_one", "ordinary"),
    "open_with_aces": ("palifico_only", "palifico_only", "one_die", "always"),
    "palifico_when": ("first_time", "first_time", "first_time", "never"),
    "palifico_with_two_players": (True, False, False, False),
    "palifico_face_change": ("nobody",) * 4,
    "dudo_by": ("next_player",) * 4,
    "calza_by": ("nobody", "nobody", "next_player", "nobody"),
    "calza_in_palifico": (False,) * 4,
    "calza_with_two_players": (False, False, False, True),
    "calza_needs_half_the_dice": (False, False, True, False),
    "dudo_stakes": ("one_die",) * 4,
    "exact_bid_costs": ("caller",) * 4,
    "siciliana": (False,) * 4,
    "calza_reward": ("regain_a_die",) * 4,
    "calza_penalty": (1,) * 4,
    "next_starter": ("loser",) * 4,
    "direction": ("fixed",) * 4,
    "wild_until_bid": (False,) * 4,
    "after_opening_aces": ("as_usual",) * 4,
    "bids_per_round": (0,) * 4,
    "paso": (False,) * 4,
}
LATER_OPTIONS = {
    "opening_minimum": "one",
    "to_zhai": "never",
    "from_zhai": "double",
    "straight": "ordinary",
    "scoring": "lose_dice",
    "lives": 3,
    "show_dice": "never",
    "five_alike_bonus": False,
    "doubling": 0,
    "starter_after_knockout": "next_seat",
    "opening_wild_ends_wilds": False,
}
ACES_HIGH = {"wild": "aces", "to_aces": "highest", "from_aces": "highest"}
LATER_RULESETS = {
    "bluff": (
        "perudo",
        {"to_aces": "half_plus_one", "from_aces": "double", "open_with_aces": "always"}
        | {"palifico_when": "never", "dudo_stakes": "difference", "next_starter": "winner"}
        | {"exact_bid_costs": "everyone_else", "show_dice": "any_dice"},
    ),
    "dahua": (
        "liars_dice",
        ACES_HIGH
        | {"to_zhai": "ordinary", "opening_minimum": "players_and_a_half", "scoring": "lose_lives"}
        | {"straight": "counts_nothing", "five_alike_bonus": True},
    ),
    "snyd": (
        "liars_dice",
        ACES_HIGH | {"dice_per_player": 4, "straight": "staircase", "scoring": "shed_dice"},
    ),
}


@pytest.mark.parametrize(("column", "name"), list(enumerate(NAMES)))
def test_a_released_ruleset_never_changes(column, name):
    released = {option: row[column] for option, row in RELEASED.items()}
    assert asdict(RULESETS[name].rules) == released | LATER_OPTIONS


@pytest.mark.parametrize("name", LATER_RULESETS)
def test_nor_does_a_later_one(name):
    base, changes = LATER_RULESETS[name]
    assert RULESETS[name].rules == ruleset(base, **changes)


def test_equal_rules_are_named_for_the_ruleset_that_each_was_made_from():
    base, changes = LATER_RULESETS["bluff"]
    assert start_game(3, ruleset(base, **changes)).ruleset == base
    assert start_game(3, ruleset("bluff", show_dice="never")).ruleset == "bluff"


def test_house_rules_override_only_what_they_name():
    expected = asdict(ruleset("perudo")) | {"calza_by": "any_player"}
    assert asdict(ruleset("perudo", calza_by="any_player")) == expected


def answers(house_rules, seed):
    """What happens in a seeded game under `house_rules`: each turn's offers, and each outcome."""
    return [
        # Not the resolutions or the turn's id, which differ merely by having a record.
        (
            result.turn and replace(result.turn, id=""),
            result.state.dice_counts,
            result.state.palifico,
        )
        for _, _, result in random_game(start_game(3, house_rules=house_rules), seed)
    ]


# What else a table needs for an option to come into play.
SETTINGS = {
    "from_zhai": {"to_zhai": "one_fewer"},
    "lives": {"scoring": "lose_lives", "dice_per_player": 1},
    "five_alike_bonus": {"dice_per_player": 5},
    "straight": {"dice_per_player": 5},
    "opening_wild_ends_wilds": {"open_with_aces": "always"},
    "paso": {"dice_per_player": 5},
    "palifico_when": {"dice_per_player": 2, "calza_in_palifico": True},
    "after_opening_aces": {"open_with_aces": "always", "higher_face": "same_quantity"},
}


@pytest.mark.parametrize("name", OPTIONS)
def test_each_value_of_each_option_changes_some_game(name):
    table = {"dice_per_player": 3, "calza_by": "any_player"} | SETTINGS.get(name, {})
    alike = list(combinations(OPTIONS[name].values[:10], 2))
    for seed in range(100):
        games = {value: answers(table | {name: value}, seed) for value in {*chain(*alike)}}
        alike = [(one, other) for one, other in alike if games[one] == games[other]]
    assert alike == []
