"""Seats that change hands, and those who stand in."""

import pytest

from cachito_bots import review
from cachito_rules import LANGUAGES, play
from cachito_tables import Seat, SeatInView, TableMove, act, change_seat, view_table
from tests.support.sitting import bid, call, opened, replies_to_the_end, view_at

SEATS = [Seat("North"), Seat("East"), Seat(computer="easy")]


def told(view):
    return [(event.kind, event.text) for event in view.events]


def test_a_player_drops_out_and_comes_back_to_the_same_game():
    before = bid(opened(SEATS), 2, 3)
    away = change_seat(before.table, 1, computer="normal")
    assert (away.outcome, away.computer_to_move) == ("changed", True)
    assert [told(view) for view in (*away.views, away.public)] == [
        [("seat", "A computer now plays for East.")]
    ] * 2
    assert away.public.seats == (
        SeatInView("North"),
        SeatInView("East", "normal"),
        SeatInView("Player 3", "easy"),
    )
    assert (away.public.events[0].seat, away.public.events[0].move_number) == (1, 1)

    back = change_seat(away.table, 1, computer="nobody")
    cup = " ".join(map(str, before.views[1].cup))
    assert told(back.views[1]) == [
        ("seat", "You take over from the computer."),
        ("cup", f"Your dice: {cup}"),
    ]
    assert told(back.views[0]) == [("seat", "East takes over from the computer.")]
    assert back.views[1].events[1].private and back.public.seats == before.public.seats
    assert (away.public.state, away.public.turn) == (before.public.state, before.public.turn)


def test_a_latecomer_takes_a_computers_place_and_that_ends_the_hints():
    alone = opened([Seat(), Seat(computer="easy")])
    joined = change_seat(alone.table, 1, computer="nobody", name="South", language="fr")
    assert told(joined.public) == [
        ("seat", "Player 2 is now called South. South takes over from the computer.")
    ]
    assert (
        told(joined.views[1])[0][1]
        == "Tu t’appelles maintenant South. Tu prends la place de l’ordinateur."
    )
    gone = change_seat(joined.table, 1, computer="easy")
    hints = [
        act(each.table, 0, text="hint").views[0].events[0].private for each in (alone, joined, gone)
    ]
    assert hints == [True, None, None]


@pytest.mark.parametrize("change", [{}, {"language": "es"}, {"name": "East"}, {"language": ""}])
def test_a_new_language_or_no_change_tells_nobody(change):
    reply = change_seat(opened(SEATS).table, 1, **change)
    assert [view.events for view in (*reply.views, reply.public)] == [()] * 3
    assert reply.views[1].language == (change.get("language") or "en")


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_name_stays_text_and_is_told_apart_from_another(language):
    table = opened([Seat("{name}", language), Seat("East")]).table
    view = change_seat(table, 1, name="{name}").views[0]
    assert len({each.name for each in view.seats}) == 2
    assert "East" in view.events[0].text and view.seats[1].name in view.events[0].text


def test_a_seat_can_change_once_it_is_out_or_the_game_is_over():
    out = act(opened().table, 2, move=TableMove("forfeit"))
    assert told(change_seat(out.table, 2, computer="nobody").views[2]) == []
    over = act(out.table, 1, move=TableMove("forfeit"))
    renamed = change_seat(over.table, 0, name="North", computer="nobody")
    assert renamed.replay == over.replay and told(renamed.views[0]) == [
        ("seat", "You are now called North.")
    ]


def test_a_question_goes_with_the_person_who_was_asked():
    asked = act(act(opened().table, 1, text="quit").table, 2, text="quit").table
    swapped = change_seat(change_seat(asked, 1, computer="easy").table, 1, computer="nobody").table
    assert [act(swapped, seat, text="yes").outcome for seat in (1, 2)] == ["ignored", "played"]


def test_a_replay_marks_the_moves_that_a_computer_made_for_a_person():
    reply = bid(opened([Seat(), Seat(), Seat(computer="easy"), Seat(computer="easy")]), 1, 2)
    reply = act(reply.table, 1, timeout=reply.public.turn.id)
    reply = change_seat(act(reply.table).table, 2, computer="nobody")
    for seat in (0, 1, 2):
        reply = change_seat(reply.table, seat, computer="easy")
    *_, last = replies_to_the_end(reply)
    game = last.replay
    assert game.moves[0].stand_in is None
    assert {(move.seat, move.stand_in) for move in game.moves[1:]} == {
        (0, True),
        (1, True),
        (2, True),
        (3, None),
    }
    assert play(game.state, game.moves).state == last.public.state
    assert review(game.state, game.moves, 1).summary == "You made no move that I can judge."
    assert [each.move_index for each in review(game.state, game.moves, 0).moves] == [0]


def test_a_timeout_never_doubles_where_a_computer_would():
    by_timeout, by_computer = set(), set()
    for number in range(20):
        high = bid(opened(2, "dahua", secret=f"{number:032}", doubling=3), 9, 4)
        doubled = call(bid(opened(2, "dahua", secret=f"{number:032}", doubling=3), 3, 4), "double")
        for reply in (high, doubled):
            seat = reply.public.turn.seat
            late = act(reply.table, seat, timeout=reply.public.turn.id)
            assert late.outcome == "played"
            by_timeout.add(late.public.events[1].kind)
            by_computer.add(
                act(change_seat(reply.table, seat, computer="normal").table).public.events[0].kind
            )
    assert "double" in by_computer and by_timeout == {"call"}


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("status", "North: 5 dice"),
        ("help", "Type a bid"),
        ("my dice", "You have no dice now."),
        ("hint", "There are no hints"),
    ],
)
def test_an_onlooker_is_answered_in_public(text, answer):
    table = opened(SEATS, hints=True).table
    reply = act(table, text=text)
    assert (reply.outcome, reply.table) == ("answered", table)
    assert reply.public.events[0].text.startswith(answer) and not view_at(reply, 0).events


@pytest.mark.parametrize("text", ["2 3", "quit", "yes", "for fives", "good luck"])
def test_an_onlooker_plays_nothing(text):
    table = opened(SEATS).table
    reply = act(table, text=text)
    assert (reply.outcome, reply.table, reply.public.events) == ("ignored", table, ())
    assert view_table(table).public.moves_played == 0
