"""No view gives a hidden die away."""

from collections import Counter
from random import Random
from unittest.mock import patch

from hypothesis import given
from hypothesis import strategies as st

from cachito_rules import ACTIONS, Bid, current_round
from cachito_tables import TableMove, act, change_seat, dice, view_table
from tests.support import strategies
from tests.support.sitting import SECRET, opened, other_cups_changed, replies_to_the_end, view_at

TEXTS = ["help", "rules", "status", "history", "hint", "my dice", "quit", "haha liar", "34", "gg"]
REAL_ROLL = dice.roll


def all_that_a_seat_can_try(reply, seat, random):
    state, turn = reply.public.state, reply.public.turn
    yield from ({"text": text} for text in TEXTS)
    yield from (
        {"move": TableMove(action, turn_id=turn.id)} for action in ACTIONS if action != "bid"
    )
    yield {"timeout": turn.id}
    for _ in range(4):
        claim = Bid(random.randint(1, state.total_dice + 1), random.randint(1, 6))
        show = random.choices(range(1, 7), k=random.randrange(3))
        yield {"move": TableMove("bid", claim, show, turn_id=turn.id)}


def seen_by(seat, reply):
    """Nothing, if the cups were lifted or the game ended."""
    if reply.outcome == "played" and (reply.public.resolutions or not reply.public.turn):
        return None
    return view_at(reply, seat), reply.public, reply.outcome, reply.violation


@strategies.examples(60)
@given(strategies.ruleset_names, strategies.house_rules, st.integers(0, 999), st.integers(1, 5))
def test_a_seat_sees_the_same_whatever_the_others_hold(name, house_rules, seed, shift):
    random = Random(seed)
    game = replies_to_the_end(opened(3, name, hints=True, **house_rules), seed)
    *_, reply = (each for each, _ in zip(game, range(1 + seed % 20)) if each.public.turn)  # noqa: B905
    seat, state = random.randrange(3), reply.public.state
    tries = list(all_that_a_seat_can_try(reply, seat, random))

    def everything_seen():
        replies = [view_table(reply.table), *(act(reply.table, seat, **each) for each in tries)]
        other = (seat + 1) % 3
        away = change_seat(reply.table, other, computer="easy", name="Away")
        back = change_seat(away.table, other, computer="nobody", language="zh")
        replies += [away, back, change_seat(reply.table, seat, computer="nobody")]
        replies += [act(reply.table, text=text) for text in TEXTS]
        for since in range(reply.public.moves_played + 1):
            replies += [view_table(back.table, only, since=since) for only in (None, seat)]
        return [seen_by(seat, each) for each in replies]

    real = everything_seen()
    with other_cups_changed(seat, state.round, shift):
        assert everything_seen() == real
    assert SECRET not in repr(real) and reply.table not in repr(real)


def test_the_other_cups_really_are_changed():
    reply = opened()
    with other_cups_changed(0, 1, 1):
        changed = view_table(reply.table)
    pairs = zip(view_table(reply.table).views, changed.views, strict=True)
    assert [one == other for one, other in pairs] == [True, False, False]


def test_what_one_seat_asks_or_is_refused_shows_in_no_other_view():
    reply = opened(3, "bluff")
    for sent in all_that_a_seat_can_try(reply, 0, Random(1)):
        if (after := act(reply.table, 0, **sent)).outcome != "played":
            assert [view.events for view in (*after.views[1:], after.public)] == [(), (), ()]


def test_a_show_gives_away_only_what_was_shown():
    reply = opened(3, "bluff")
    move = TableMove("bid", Bid(2, 3), reply.views[0].cup[:2], turn_id=reply.public.turn.id)
    shown = act(reply.table, 0, move=move)

    def roll(secret, number, seat, shows, hidden):
        real = REAL_ROLL(secret, number, seat, shows, hidden)
        return [die % 6 + 1 for die in real] if shows else real

    with patch.object(dice, "roll", roll):
        changed = act(reply.table, 0, move=move)
    assert (changed.views[1:], changed.public) == (shown.views[1:], shown.public)
    assert changed.views[0].cup != shown.views[0].cup
    assert Counter(current_round(shown.public.state).shown_by(0)) <= Counter(shown.views[0].cup)


def test_printing_a_reply_shows_no_cup_and_no_table():
    text = repr(opened())
    assert "cup=None" in text and "cup=(" not in text and "table3" not in text
