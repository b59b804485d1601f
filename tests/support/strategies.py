"""Generators and shorthand shared by the tests."""

from dataclasses import replace

from hypothesis import settings
from hypothesis import strategies as st

from cachito_rules import OPTIONS, RULESETS, Bid, BidContext, ruleset, start_game


def examples(when_thorough, **more):
    """Settings for this many examples under `--thorough`, and a share of them otherwise."""
    return settings(max_examples=when_thorough * settings().max_examples // 100, **more)


def bid(text):
    """`3x4` is three fours, and `3x4z` the same in zhai."""
    return Bid(*map(int, text.removesuffix("z").split("x")), zhai=text.endswith("z"))


faces = st.integers(1, 6)
bids = st.builds(Bid, st.integers(1, 12) | st.integers(1, 200), faces)
ruleset_names = st.sampled_from(list(RULESETS))
first_ruleset_names = st.sampled_from(list(RULESETS)[:4])
house_rules = st.fixed_dictionaries(
    {},
    optional={name: st.sampled_from(option.values) for name, option in OPTIONS.items()}
    # Paso needs five dice, and a limit on bids matters only if it is low.
    | {
        "dice_per_player": st.just(5) | st.integers(1, 10),
        "lives": st.integers(1, 3),
        "bids_per_round": st.sampled_from([0, 1, 2, 3, 5, 100]),
    },
)
rules = st.builds(lambda name, house: ruleset(name, **house), ruleset_names, house_rules)


@st.composite
def contexts_under(draw, rules):
    counts = draw(st.lists(st.integers(1, rules.dice_per_player), min_size=2, max_size=5))
    palifico, previous = draw(st.booleans()), draw(st.none() | bids)
    if previous and rules.has_zhai and not palifico:
        previous = replace(previous, zhai=draw(st.booleans()))
    return BidContext(
        previous,
        palifico=palifico,
        bidder_dice=draw(st.none() | st.integers(1, 3)),
        bidder_played_with_one_die=draw(st.booleans()),
        bids_made=draw(st.integers(1, 3)),
        dice_counts=counts,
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
