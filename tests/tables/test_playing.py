"""A game at a table: its dice, its computers, its clock and its replay."""

from collections import Counter
from hashlib import sha256

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cachito_bots import suggest
from cachito_rules import RULESETS, Bid, ContradictionError, play
from cachito_tables import Seat, TableMove, act, computers, open_table, view_table
from cachito_tables.storage import log
from tests.support import strategies
from tests.support.sitting import SECRET, bid, call, opened, replies_to_the_end, rolled, tap

MIXED = [Seat("North"), Seat("East", computer="expert"), Seat(language="es-PE")]


def kinds(view):
    return [event.kind for event in view.events]


def refusal_to(seat, reply):
    assert [view.seat for view in (*reply.views, reply.public) if view.events] == [seat]
    return reply.violation.code


def test_each_person_gets_a_view_in_their_own_language():
    reply = open_table(MIXED, secret=SECRET, language="fr")
    north, south = reply.views
    assert (north.seat, south.seat, reply.public.seat, reply.public.cup) == (0, 2, None, None)
    assert [each.language for each in (north, south, reply.public)] == ["fr", "es", "fr"]
    assert (north.actions, south.actions) == (("bid", "forfeit"), ("forfeit",))
    assert (kinds(south), kinds(reply.public)) == (["round", "cup"], ["round"])
    assert south.events[1].private
    assert south.events[1].text == "Tus dados: " + " ".join(map(str, south.cup))
    assert (reply.outcome, reply.replay, reply.computer_to_move) == (None, None, False)


def test_these_dice_never_change():
    reply = opened(2, secret="ñ" * 32)
    assert [view.cup for view in reply.views] == [(1, 2, 4, 5, 6), (1, 2, 3, 4, 4)]
    assert reply.public.seal == sha256("ñ".encode() * 32).hexdigest()


def test_a_view_has_a_prompt_while_the_game_lasts_and_then_the_winner_and_the_secret():
    first = open_table([Seat()] * 2, starter=1, secret="s" * 64)
    last = act(first.table, 0, move=TableMove("forfeit"))
    for view in (*first.views, first.public):
        assert (view.turn.seat, view.winner, view.secret) == (1, None, None)
        assert view.prompt.startswith("Your turn") == (view.seat == 1)
    for view in (*last.views, last.public):
        assert (view.prompt, view.winner, view.secret) == (None, 1, "s" * 64)


def test_a_bid_that_reverses_is_remembered():
    reply = bid(opened(direction="opener_chooses"), 2, 3, reverse=True)
    assert reply.public.turn.seat == view_table(reply.table).public.turn.seat == 2


def test_a_refusal_is_in_the_words_of_the_tables_game():
    def told(ruleset):
        return bid(bid(opened([Seat(language="es")] * 2, ruleset), 3, 4), 2, 4).views[1].events[0]

    assert "tres cuadras" in told("cachito").text and "tres cuatros" in told("perudo").text


def test_an_expert_is_given_the_latest_rounds_as_they_were_played(monkeypatch):
    given = []

    def listening(state, cup, level, seed, earlier):
        given.append((seed, earlier))
        return suggest(state, cup, "easy", seed)

    monkeypatch.setattr(computers, "suggest", listening)
    monkeypatch.setattr(log, "MAX_EARLIER", 2)
    rules = {"show_dice": "any_dice", "direction": "opener_chooses", "dice_per_player": 3}
    ended, seen = [], set()
    for reply in replies_to_the_end(opened([Seat(), Seat(computer="expert"), Seat()], **rules)):
        ended += reply.public.resolutions
        if reply.computer_to_move:
            act(reply.table)
            latest = [(each.cups, each.history, each.palifico) for each in ended[-2:]]
            assert [
                (tuple(map(tuple, each.cups)), tuple(each.history), each.palifico)
                for each in given[-1][1]
            ] == latest
            seen |= {name for _, history, _ in latest for name in extras_in(history)}
            seen |= {"palifico" for *_, palifico in latest if palifico}
    assert seen == {"show", "reverse", "palifico"}
    # Each turn is asked twice, and no two turns share a seed.
    assert len({seed for seed, _ in given}) == len(given) / 2


def extras_in(history):
    return {name for name in ("show", "reverse") for each in history if getattr(each, name)}


def test_each_table_has_a_fresh_secret():
    assert len({open_table([Seat()] * 2).public.seal for _ in range(20)}) == 20


@strategies.examples(60)
@given(strategies.ruleset_names, strategies.house_rules, st.integers(0, 99))
def test_any_game_follows_from_its_secret_and_its_replay_agrees(name, house_rules, seed):
    house_rules = house_rules | {"dice_per_player": min(house_rules.get("dice_per_player", 2), 5)}
    seats = [Seat(), Seat(computer="easy"), Seat()]
    ended = []
    for reply in replies_to_the_end(opened(seats, name, **house_rules), seed):
        state = reply.public.state
        ended += reply.public.resolutions
        assert view_table(reply.table).table == reply.table
        for view in filter(lambda each: each.cup, reply.views):
            shows = [each.show for each in state.record.history if each.seat == view.seat]
            shown = [die for show in shows for die in show or ()]
            hidden = state.dice_counts[view.seat] - len(shown)
            dice = rolled(SECRET, state.round, view.seat, sum(map(bool, shows)), hidden)
            assert list(view.cup) == sorted(shown + dice)
    audit = play(reply.replay.state, reply.replay.moves)
    assert (audit.valid, audit.state) == (True, state)
    assert [each.cups for each in audit.resolutions] == [each.cups for each in ended]
    assert {view.secret for view in (*reply.views, reply.public)} == {SECRET}
    assert kinds(reply.public)[-2:] == ["winner", "standings"]


@pytest.mark.parametrize("name", RULESETS)
def test_computers_alone_play_the_same_game_every_time(name):
    def game():
        seats = [Seat(computer=level) for level in ("expert", "normal")]
        return list(replies_to_the_end(opened(seats, name, dice_per_player=2)))

    assert game() == game()


def test_a_seat_is_told_its_cup_whenever_it_is_rolled():
    reply = opened(3, "bluff")
    shown = bid(reply, 1, 2, show=reply.views[0].cup[:1])
    assert [kinds(view) for view in shown.views] == [["bid", "cup"], ["bid"], ["bid"]]
    assert all(kinds(view)[-2:] == ["round", "cup"] for view in call(bid(opened(), 2, 3)).views)


def test_a_seat_that_is_out_has_no_cup_and_no_actions():
    left = act(opened().table, 1, move=TableMove("forfeit"))
    assert (left.views[1].cup, left.views[1].actions) == (None, ())
    assert kinds(left.views[1]) == ["forfeit", "round"]
    assert tap(left, 1, "dudo").violation.code == "seat_is_out"


def test_only_dice_that_are_held_and_still_hidden_can_be_shown():
    reply = opened(2, "bluff")
    held = Counter(reply.views[0].cup)
    face = min(held, key=held.get)
    refused = bid(reply, 1, 2, show=[face] * (held[face] + 1))
    assert (refused.outcome, refused.violation.code) == ("refused", "cannot_show")
    assert refused.table == reply.table and refused.views[0].events[0].private

    again = bid(bid(bid(reply, 1, 2, show=[face]), 2, 2), 3, 2)
    again = bid(again, 4, 2)
    every_one = [face] * again.views[0].cup.count(face)
    assert bid(again, 5, 2, show=every_one).violation.code == "cannot_show"


def test_a_refusal_is_told_only_to_its_sender():
    reply = tap(opened(MIXED), 2, "bid", Bid(2, 3))
    assert (reply.outcome, reply.violation.code) == ("refused", "out_of_turn")
    assert [kinds(view) for view in (*reply.views, reply.public)] == [[], ["answer"], []]
    assert reply.views[1].events[0].text == "No te toca."


def test_a_tap_from_another_game_or_turn_is_refused():
    first, rematch = opened(), opened(secret=SECRET.upper())
    assert bid(first, 2, 3, turn_id=first.public.turn.id).outcome == "played"
    for table in (rematch, bid(first, 2, 3)):
        late = bid(table, 3, 3, turn_id=first.public.turn.id)
        assert late.violation.code == "turn_has_changed"


def test_a_computer_moves_once_for_a_seat_whose_time_ran_out():
    reply = opened()
    turn = reply.public.turn
    late = act(reply.table, 0, timeout=turn.id)
    assert (late.outcome, kinds(late.public), late.public.turn.seat) == (
        "played",
        ["timeout", "bid"],
        1,
    )
    assert refusal_to(0, act(late.table, 0, timeout=turn.id)) == "turn_has_changed"
    assert refusal_to(1, act(reply.table, 1, timeout=turn.id)) == "out_of_turn"


def test_a_person_may_call_between_two_computers():
    seats = [Seat(computer="easy"), Seat(computer="easy"), Seat()]
    reply = act(opened(seats, dudo_by="any_player").table)
    assert reply.computer_to_move and reply.views[0].actions == ("dudo", "forfeit")
    assert tap(reply, 2, "dudo").public.resolutions[0].caller == 2


def test_a_finished_table_refuses_moves_and_keeps_its_replay():
    over = act(opened(2).table, 0, move=TableMove("forfeit"))
    for sent in ({"move": TableMove("dudo", turn_id="any")}, {"timeout": "any"}):
        assert refusal_to(1, act(over.table, 1, **sent)) == "game_over"
    with pytest.raises(ContradictionError, match=r"^The game is over, so no computer is to move"):
        act(over.table)
    assert view_table(over.table).replay == over.replay
    assert view_table(over.table).views[1].events[-3:] == over.views[1].events
    assert over.views[1].events[-1].text == "Final standings:\n1. You\n2. Player 1"


NO_SEAT = "There is no seat {}: this table's seats are 0 to 2."
ONE_INPUT = "seat needs exactly one of the fields move, text and timeout."


@pytest.mark.parametrize(
    ("seat", "sent", "code", "path", "detail"),
    [
        (
            *(None, {}, "no_computer_to_move", "seat"),
            "It is the turn of seat 0, a person, so no computer is to move.",
        ),
        (
            *(1, {"text": "2 3"}, "seat_is_a_computer", "seat"),
            "Seat 1 is a computer's. To give it to a person, set its computer to nobody.",
        ),
        (3, {"text": "2 3"}, "no_such_seat", "seat", NO_SEAT.format(3)),
        (-1, {"text": "2 3"}, "no_such_seat", "seat", NO_SEAT.format(-1)),
        (
            *(None, {"timeout": "a"}, "malformed_move", "seat"),
            "timeout needs the field seat, to say whose it is.",
        ),
        (0, {}, "malformed_move", "seat", ONE_INPUT),
        (
            *(0, {"move": TableMove("dudo"), "text": "2 3", "timeout": "a"}),
            *("malformed_move", "timeout", ONE_INPUT),
        ),
    ],
)
def test_input_that_does_not_fit_names_its_cause(seat, sent, code, path, detail):
    with pytest.raises(ContradictionError) as raised:
        act(opened(MIXED).table, seat, **sent)
    assert raised.value.args == (code, detail, (path,))


@pytest.mark.parametrize(
    ("move", "field"),
    [(TableMove("bid", turn_id="a"), "bid"), (TableMove("dudo", show=[1], turn_id="a"), "show")],
)
def test_a_malformed_move_is_pointed_at(move, field):
    with pytest.raises(ContradictionError) as raised:
        act(opened().table, 0, move=move)
    assert (raised.value.code, raised.value.path) == ("malformed_move", ("move", field))


@pytest.mark.parametrize(
    ("use", "error", "text"),
    [
        (lambda: Seat(computer="hard"), ValueError, "^computer must be one of easy, normal, "),
        (lambda: Seat(language="tlh"), ValueError, "language must be one of"),
        (lambda: Seat("a\tb"), ValueError, "control character"),
        (lambda: Seat("\ud800"), ValueError, "surrogate"),
        (lambda: open_table(["North", "South"]), TypeError, "^each of seats must be a Seat$"),
        (lambda: open_table([Seat()]), ValueError, "from 2 to 20"),
        (lambda: opened(secret="a" * 31), ValueError, "32 characters to 64 bytes"),
        (lambda: opened(secret="a" * 65), ValueError, "32 characters to 64 bytes"),
        (lambda: opened(secret="\ud800" * 32), ValueError, "^The secret .* surrogate pair"),
        (lambda: opened(secret=b"a" * 32), TypeError, "secret must be a str, not bytes"),
        (lambda: act(opened()), TypeError, "table must be a str, not TableReply"),
        (lambda: act(opened().table, 0, move="dudo"), TypeError, "move must be of type TableMove"),
        (lambda: act(opened().table, True, text=""), TypeError, "of type int, not bool"),
    ],
)
def test_a_bad_argument_is_refused_by_name(use, error, text):
    with pytest.raises(error, match=text):
        use()
