"""The table string: its size, damage to it, and those that users have stored.

Add files to stored/, and never edit one.
"""

import json
from base64 import urlsafe_b64decode
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cachito_rules import ContradictionError, play, start_game, state_to_json
from cachito_tables import Seat, TableMove, act, change_seat, view_table
from cachito_tables.storage import log
from cachito_tables.storage.encoding import read_state, read_text, write_state, write_text
from cachito_tables.storage.notation import read_moves
from tests.support import strategies
from tests.support.forging import forged, parts_of, use_in_every_way
from tests.support.sitting import SECRET, bid, call, opened, replies_to_the_end, stored_table

STORED = sorted(Path(__file__).parent.parent.glob("stored/*/*.json"))
SEATS = [Seat("North"), Seat(computer="expert"), Seat()]
TABLE = next(
    reply.table
    for reply in replies_to_the_end(opened(SEATS, "bluff"))
    if reply.public.state.round > 1 and reply.public.state.last_bid and reply.computer_to_move
)
START = "1X0X555XXXY"


def stem(path):
    return path.stem


def is_impossible(table):
    with pytest.raises(ContradictionError) as raised:
        view_table(table, since=0)
    assert raised.value.__cause__ is None and SECRET not in str(raised.value)
    return (raised.value.code, raised.value.path) == ("impossible_table", ("table",))


def test_there_is_a_stored_table_of_each_kind():
    assert {"opening", "mid_round", "shown_dice", "finished"} <= {path.stem for path in STORED}


@pytest.mark.parametrize("path", STORED, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_stored_table_opens_whole_and_plays_on(path):
    stored = json.loads(path.read_text(encoding="utf-8"))
    reply = view_table(stored["table"])
    game_id = {"game_id": reply.public.seal[:16]}
    assert state_to_json(reply.public.state) == game_id | stored["state"]
    assert [[v.seat, v.language, v.cup and list(v.cup)] for v in reply.views] == stored["people"]
    # An id of 1.3.0 was not one that the turn's state could give.
    turn = reply.public.turn
    assert (turn and turn.id) == stored["turn_id"] or path.parent.name == "1.3.0"
    # The seal that was stored for a long secret is the key to its dice.
    assert (reply.public.seal == stored["seal"]) == (path.stem != "long_secret")
    words = " ".join(event.text for event in reply.public.events) + (reply.public.prompt or "")
    assert all(name in words for name in stored["names"])
    *_, last = replies_to_the_end(reply)
    assert state_to_json(last.replay.state) == game_id | stored["first_state"]
    assert play(last.replay.state, last.replay.moves).state == last.public.state


def test_an_ordinary_game_of_four_ends_under_16_kb():
    *_, last = replies_to_the_end(opened([Seat(f"Name {n}", "es") for n in range(4)]), calling=0.15)
    assert len(last.replay.moves) > 80 and len(last.table) < 16_000


def test_the_oldest_rounds_are_forgotten_whole(monkeypatch):
    monkeypatch.setattr(log, "MAX_REMEMBERED_MOVES", 20)
    *_, last = replies_to_the_end(opened(4))
    replay = last.replay
    assert 10 < len(replay.moves) <= 20 and replay.state.round > 1
    assert play(replay.state, replay.moves).state == last.public.state
    from_the_start = view_table(last.table, since=0).public
    assert from_the_start.events[0].move_number == last.public.moves_played - len(replay.moves) + 1
    assert view_table(last.table).public.resolutions == last.public.resolutions
    monkeypatch.setattr(log, "MAX_REMEMBERED_MOVES", 3)
    just_fits = act(call(bid(opened(2), 2, 3)).table, 0, move=TableMove("forfeit"))
    assert len(just_fits.replay.moves) == 3


@pytest.mark.long
def test_the_longest_game_at_the_largest_table_fits_a_request():
    """Each round is as short as can be, so that the most cups are remembered."""
    seats = [Seat("🎲" * 40)] * 20
    table = {"scoring": "lose_lives", "lives": 100, "dice_per_player": 10}
    reply = call(bid(opened(seats, secret="s" * 64, **table), 1, 2))
    parts = parts_of(reply.table)
    ended, _, current = parts[3].partition("~")
    parts[3] = f"{ended}~" * 2500 + current
    renamed = change_seat(reply.table, 19, name="🎯" * 40)
    parts[4] = "200" + parts_of(renamed.table)[4].removeprefix("1") * 200
    longest = forged(parts)
    assert act(longest, reply.public.turn.seat, text="1 2").outcome == "played"
    whole_round = len("_19b2006zrs123456123") * 1220
    assert len(longest) + whole_round < 2**20 - 150_000


@given(st.data())
def test_a_cut_or_altered_string_is_refused(data):
    at = data.draw(st.integers(0, len(TABLE) - 1))
    other = data.draw(st.characters().filter(lambda each: each != TABLE[at]))
    assert is_impossible(TABLE[:at]) and is_impossible(TABLE[:at] + other + TABLE[at + 1 :])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{}", "is not a table string that this release can read"),
        (TABLE[:-1], "has been cut short or altered"),
        (forged([]), "holds a game that could not have been played"),
    ],
    ids=["other", "cut", "made_up"],
)
def test_the_refusal_says_what_is_wrong(text, cause):
    with pytest.raises(ContradictionError, match=rf"^This table {cause}\. Send the string "):
        view_table(text)


def test_an_expert_refuses_the_rounds_of_another_game():
    parts = parts_of(TABLE)
    parts[3] = "1X0X11XXXY1-1_0b12_1d~" + parts[3]
    with pytest.raises(ContradictionError, match=r"^This table remembers rounds of another game\."):
        act(forged(parts))


def test_a_stored_state_must_begin_a_round():
    for state in (view_table(TABLE).public.state, start_game(3, keep_record=False)):
        with pytest.raises(ValueError, match=r"^this state does not begin a round$"):
            read_state(write_state(state))


def test_a_state_is_stored_without_spaces():
    assert b" " not in urlsafe_b64decode(parts_of(opened().table)[0])


def test_the_limits_on_what_is_read_are_inclusive():
    assert len(read_moves("_0d" * 20, 20)) == 20
    assert read_text("YWFh" * 2048) == "aaa" * 2048
    with pytest.raises(json.JSONDecodeError):
        read_state(write_text("[{" * 32))
    with pytest.raises(ValueError, match=r"^this is no state$"):
        read_state(write_text("[{" * 32 + "["))


@pytest.mark.parametrize(
    "text", ["", "table1", "table4" + TABLE[6:], "{}", "a" * 2**20, "\ud800"], ids=len
)
def test_what_is_not_a_table_is_refused(text):
    assert is_impossible(text)


def test_space_round_a_string_is_ignored():
    assert view_table(f" {TABLE}\r\n") == view_table(TABLE)


@pytest.mark.parametrize(
    ("part", "text"),
    [
        (0, "W1tb" * 2000),
        (0, "e30="),
        (1, "1-2"),
        (1, "9" * 5000),
        (2, "_0d" * 21),
        (3, ""),
        (3, START + "_0b12" * 200_000),
        (3, START + "_0b12_0b12"),
        (3, START + "_0f"),
        (3, START + "_0q"),
        (3, "1X0X55XXXY"),
        (3, "1X7X555XXXY"),
        (3, "~" * 1_000_000),
        (3, f"{START}1-1_0d~{START}"),
        (4, ""),
        (4, "0~0X0a"),
        (4, "1~0X3a"),
        (4, "1~0X0RAAlh"),
        (4, "300" + "~0X0a" * 300),
        (5, "1-2-3"),
        (5, "0-0-0-1-0-0-0-00"),
        (5, "0-0-0-256-0-0-0-000000"),
        (5, f"0-0-0-1-0-{'9' * 400}-0-000000"),
        (6, "ZW4="),
        (6, parts_of(TABLE)[6] + "."),
    ],
    ids=lambda value: str(value)[:8],
)
def test_a_made_up_string_with_a_right_checksum_is_refused(part, text):
    parts = parts_of(TABLE)
    parts[part] = text
    assert is_impossible(forged(parts))


REFUSALS = {"impossible_table", "no_computer_to_move", "seat_is_a_computer"}


def edited(table, part, letters, data):
    """Its parts, with a few letters of one replaced."""
    parts = parts_of(table)
    at = data.draw(st.integers(0, len(parts[part])))
    added = data.draw(st.text(letters, max_size=3))
    parts[part] = parts[part][:at] + added + parts[part][at + data.draw(st.integers(0, 3)) :]
    return parts


@strategies.examples(300)
@given(st.integers(0, 6), st.data())
def test_no_made_up_string_does_worse_than_that(part, data):
    table = data.draw(st.sampled_from([TABLE, stored_table("2.1.0", "away_and_renamed")]))
    parts = edited(table, part, "0123456abdcfpzrsPCTRXY-_~AeyJ", data)
    assert use_in_every_way(forged(parts)) <= REFUSALS


def test_the_start_of_a_string_holds_nothing_secret():
    """An error may quote 200 characters of a string that was put in the wrong place."""
    table = opened(2).table
    start = table.rindex(".")
    assert start > 200 and SECRET.encode() in urlsafe_b64decode(table[start + 1 :])


def test_a_stored_guess_can_still_be_confirmed():
    [stored] = (json.loads(path.read_text()) for path in STORED if path.stem == "guess")
    last = act(stored["table"], 0, text="sí").public.state.last_bid
    assert (last.seat, last.bid.quantity, last.bid.face) == (0, 2, 4)


OLD_TABLE = json.loads((STORED[0].parent / "mid_round.json").read_text(encoding="utf-8"))["table"]


@strategies.examples(200)
@given(st.integers(0, 6), st.data())
def test_nor_does_a_made_up_string_of_the_first_version(part, data):
    parts = edited(OLD_TABLE, part, "0123456bdcfpzrsP-_~AeyJ", data)
    assert use_in_every_way(forged(parts, "table1")) <= REFUSALS


def test_a_stored_computers_moves_are_no_latecomers_own():
    stored = json.loads((STORED[0].parent / "long_secret.json").read_text(encoding="utf-8"))
    reply = change_seat(stored["table"], 1, computer="nobody")
    for seat in (0, 2):
        reply = act(reply.table, seat, move=TableMove("forfeit"))
    assert [move.stand_in for move in reply.replay.moves] == [None, True, None, None, None, None]


def test_a_stored_table_remembers_who_made_each_move_and_who_has_held_each_seat():
    stored = json.loads(
        (STORED[0].parent.parent / "2.0.0/changed_seats.json").read_text(encoding="utf-8")
    )
    view = view_table(stored["table"], since=0).public
    assert [[each.move_number, each.kind] for each in view.events] == stored["events"]
    *_, last = replies_to_the_end(view_table(stored["table"]))
    assert [move.stand_in for move in last.replay.moves[: view.moves_played]] == stored["stand_ins"]
    assert "no hints" not in act(stored["table"], 0, text="hint").views[0].events[0].text


@pytest.mark.parametrize("path", [each for each in STORED if each.parent.name == "2.1.0"], ids=stem)
def test_a_stored_table_remembers_its_clock_and_its_changes_of_seat(path):
    stored = json.loads(path.read_text(encoding="utf-8"))
    reply = view_table(stored["table"], since=0, now=stored["now"])
    assert (reply.wake_in, reply.public.revision) == (stored["wake_in"], stored["revision"])
    assert [bool(each.away) for each in reply.public.seats] == stored["away"]
    assert [[e.move_number, e.kind, e.seat] for e in reply.public.events] == stored["story"]


@pytest.mark.parametrize("path", [each for each in STORED if each.parent.name < "2.1.0"], ids=stem)
def test_an_older_string_opens_as_a_table_with_no_clock(path):
    reply = view_table(json.loads(path.read_text(encoding="utf-8"))["table"])
    assert (reply.wake_in, reply.public.clock, reply.public.reveal_seconds) == (None, None, None)
    assert reply.public.revision == reply.public.moves_played
