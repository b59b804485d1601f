"""Generators and shorthand shared by the tests."""

from hypothesis import settings
from hypothesis import strategies as st

from cachito_rules import OPTIONS, RULESETS, Bid, BidContext, ruleset, start_game


def examples(when_thorough, **more):
    """Settings for this many examples under `--thorough`, and a share of them otherwise."""
    return settings(max_examples=when_thorough * settings().max_examples // 100, **more)


def bid(text):
    """`3x4` is three fours."""
    return Bid(*map(int, text.split("x")))


faces = st.integers(1, 6)
bids = st.builds(Bid, st.integers(1, 12) | st.integers(1, 200), faces)
ruleset_names = st.sampled_from(list(RULESETS))
house_rules = st.fixed_dictionaries(
    {},
    optional={name: st.sampled_from(option.values) for name, option in OPTIONS.items()}
    # Paso needs five dice, and a limit on bids matters only if it is low.
    | {
        "dice_per_player": st.just(5) | st.integers(1, 10),
        "bids_per_round": st.sampled_from([0, 1, 2, 3, 5, 100]),
    },
)
rules = st.builds(lambda name, house: ruleset(name, **house), ruleset_names, house_rules)
contexts = st.builds(
    BidContext,
    previous=st.none() | bids,
    total_dice=st.integers(1, 30) | st.just(200),
    palifico=st.booleans(),
    bidder_dice=st.none() | st.integers(1, 3),
    bidder_played_with_one_die=st.booleans(),
    bids_made=st.integers(1, 3),
)
cups = st.lists(st.lists(faces, max_size=5), min_size=2, max_size=6).filter(
    lambda table: sum(map(bool, table)) >= 2
)


def openings(most_seats):
    return st.builds(
        start_game,
        st.integers(2, most_seats),
        ruleset_names,
        house_rules=house_rules,
        keep_record=st.booleans(),
    )
