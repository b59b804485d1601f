import pytest
from hypothesis import given

from cachito_rules import ContradictionError, Restrictions, palifico_restrictions, resolve, ruleset
from tests.support import strategies
from tests.support.strategies import bid


def test_dropping_to_one_die_starts_palifico():
    assert palifico_restrictions([3, 1, 4], loser=1, previous=bid("2x4")) == Restrictions(
        palifico=True,
        starter=1,
        may_open_with_aces=True,
        wild_faces=(),
        may_change_face=(),
        locked_face=4,
    )


def test_only_the_round_after_the_drop_is_palifico():
    assert palifico_restrictions([2, 1, 0, 4], loser=0, previous=bid("2x4")) == Restrictions(
        palifico=False,
        starter=0,
        may_open_with_aces=False,
        wild_faces=(1,),
        may_change_face=(0, 1, 3),
        locked_face=None,
    )


def test_with_no_loser_the_round_is_ordinary():
    assert palifico_restrictions([1, 2]) == Restrictions(False, None, None, (1,), (0, 1), None)


def test_cachito_plays_palifico_with_two_players():
    assert palifico_restrictions([1, 3], loser=0).palifico


def test_seats_that_are_out_are_not_players():
    assert not palifico_restrictions([1, 0, 3], loser=0, rules=ruleset("perudo")).palifico
    assert palifico_restrictions([1, 2, 3], loser=0, rules=ruleset("perudo")).palifico


def test_may_open_with_aces_is_about_the_starter_not_the_loser():
    result = palifico_restrictions([0, 1, 3], loser=0, rules=ruleset("dudo_chileno"))
    assert (result.palifico, result.starter, result.may_open_with_aces) == (False, 1, True)


@pytest.mark.parametrize(
    ("when", "first", "again"),
    [("first_time", True, False), ("every_time", True, True), ("never", False, False)],
)
def test_palifico_when(when, first, again):
    table = {"dice_counts": [1, 2, 3], "loser": 0, "rules": ruleset(palifico_when=when)}
    assert palifico_restrictions(**table).palifico == first
    assert palifico_restrictions(**table, played_with_one_die=[0]).palifico == again


@pytest.mark.parametrize(
    ("who", "seats"),
    [("nobody", ()), ("one_die", (0, 1)), ("former_palifico", (1, 2)), ("anybody", (0, 1, 2, 4))],
)
def test_who_may_change_face(who, seats):
    rules = ruleset(palifico_face_change=who)
    result = palifico_restrictions(
        [1, 1, 2, 0, 3], loser=0, played_with_one_die=[1, 2, 3], rules=rules
    )
    assert result.may_change_face == seats


@pytest.mark.parametrize(
    ("code", "counts", "more"),
    [
        ("too_many_dice", [6, 0], {}),
        ("game_over", [2, 0], {"loser": 7}),
        ("no_such_seat", [2, 1], {"loser": 2}),
        ("no_such_seat", [2, 1], {"played_with_one_die": [2]}),
    ],
)
def test_contradictions(code, counts, more):
    with pytest.raises(ContradictionError) as caught:
        palifico_restrictions(counts, **more)
    assert caught.value.code == code


@given(strategies.bids, strategies.cups, strategies.first_ruleset_names)
def test_restrictions_agree_with_the_resolution(claim, cups, name):
    bidder = next(seat for seat, cup in enumerate(cups) if cup)
    ended = resolve("dudo", claim, bidder=bidder, cups=cups, rules=ruleset(name))
    if ended.next_round:
        following = palifico_restrictions(
            ended.dice_counts,
            loser=ended.loser,
            played_with_one_die=ended.played_with_one_die,
            rules=ruleset(name),
        )
        assert following.palifico == ended.next_round.palifico
        assert following.starter == ended.next_round.starter


def test_aces_never_open_even_in_palifico_where_the_table_says_so():
    found = palifico_restrictions([1, 3], loser=0, rules=ruleset(open_with_aces="never"))
    assert found.palifico and found.may_open_with_aces is False


def test_where_dice_are_shed_a_loser_with_one_die_starts_no_palifico():
    rules = ruleset(scoring="shed_dice", palifico_when="every_time")
    ended = resolve("dudo", bid("5x2"), bidder=0, cups=[[3], [3, 3], [3, 3]], rules=rules)
    assert (ended.loser, ended.dice_counts, ended.next_round.palifico) == (0, (1, 1, 1), False)
