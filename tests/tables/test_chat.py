"""Talking to a table."""

import pytest

from cachito_tables import Seat, act, change_seat, open_table
from tests.support.sitting import opened

SECRET = "s" * 32


def say(table, seat, text):
    reply = act(table, seat, text=text)
    assert reply.public.events == () or reply.outcome == "played"
    return reply


@pytest.fixture
def table():
    """North has bid three fours."""
    seats = [Seat("North"), Seat("East"), Seat("South")]
    return act(open_table(seats, "perudo", secret=SECRET, hints=True).table, 0, text="3 4").table


def answers(reply, seat):
    assert [view.seat for view in reply.views if view.events] == [seat]
    assert {event.kind for event in reply.views[seat].events} == {"answer"}
    return [(event.text, event.private) for event in reply.views[seat].events]


@pytest.mark.parametrize(
    "yes", ["yes", "Sí, por favor", "oui", "是的", "👍", ":+1:", ":+1::skin-tone-3:", "<@U1> ok"]
)
def test_a_guess_is_played_on_that_seats_yes(table, yes):
    asked = say(table, 1, "for fives")
    assert asked.outcome == "unclear"
    assert answers(asked, 1) == [("Do you mean four fives? Say “yes” if so.", None)]
    assert say(table, 1, yes).outcome == say(asked.table, 2, yes).outcome == "ignored"
    later = say(asked.table, 2, "hang on, the dog wants out").table
    assert say(later, 1, yes).public.events[0].text == "East bids four fives."


def test_each_seat_is_asked_in_its_own_language_and_has_its_own_guess():
    table = act(opened([Seat(), Seat(language="fr"), Seat()]).table, 0, text="3 4").table
    asked = say(say(table, 2, "quit").table, 1, "quit")
    assert "oui" in answers(asked, 1)[0][0]
    for seat in (1, 2):
        assert say(asked.table, seat, "yes").public.state.dice_counts[seat] == 0


def test_a_guess_ends_with_a_no_or_with_its_turn(table):
    declined = say(say(table, 1, "for fives").table, 1, "no")
    assert (declined.outcome, say(declined.table, 1, "yes").outcome) == ("answered", "ignored")
    moved_on = say(say(table, 1, "quit").table, 1, "4 4")
    assert say(moved_on.table, 1, "yes").outcome == "ignored"


@pytest.mark.parametrize(
    "text", ["yes?", "yes but what about you", "y tú", "thanks", "yes 🙄", "🚫 yes", "~~yes~~"]
)
def test_only_a_plain_yes_confirms(table, text):
    assert say(say(table, 1, "for fives").table, 1, text).outcome != "played"


def test_quitting_is_asked_about_first(table):
    asked = say(table, 2, "I give up")
    assert asked.outcome == "unclear"
    assert say(asked.table, 2, "yes").public.state.dice_counts == (5, 5, 0)


def test_requests_are_answered_and_those_that_tell_of_a_cup_privately(table):
    def asking(text, seat=1):
        reply = say(table, seat, text)
        assert (reply.outcome, reply.table) == ("answered", table)
        return answers(reply, seat)

    cup = " ".join(map(str, say(table, 1, "hi").views[1].cup))
    assert asking("my dice") == [(f"Your dice: {cup}", True)]
    assert asking("history") == [("North bids three fours.", None)]
    assert asking("status")[0][0].startswith(
        "North: 5 dice\nYou: 5 dice\nSouth: 5 dice\nYour turn."
    )
    assert asking("rules")[0][0].startswith("The goal\n")
    assert "my dice" in asking("help")[0][0]
    [(hint, is_private)] = asking("hint")
    assert is_private and say(table, 1, hint.split(".")[0].removeprefix("I’d ")).outcome == "played"
    assert asking("hint", seat=2) == [("Ask me again on your turn.", None)]


def test_a_finished_table_still_answers(table):
    for seat in (0, 1):
        table = say(say(table, seat, "quit").table, seat, "yes").table
    assert answers(say(table, 0, "status"), 0)[0][0].startswith("Final standings:\n1. South")
    assert answers(say(table, 0, "my dice"), 0) == [("You have no dice now.", None)]
    assert say(table, 2, "3 4").violation.code == "game_over"
    assert say(table, 2, "quit").outcome == say(table, 2, "gg").outcome == "ignored"


def test_padding_does_not_hide_a_move(table):
    assert say(table, 1, " " * 5000 + "4 4" + "\n" * 5000).outcome == "played"


def test_a_typed_double_is_answered_where_there_is_none_and_played_where_there_is():
    def after(*said, **rules):
        reply = opened(2, "dahua", **rules)
        for at, text in enumerate(("3个4", *said)):
            reply = act(reply.table, at % 2, text=text)
        return reply

    refused = after("劈")
    assert (refused.outcome, refused.violation.code) == ("refused", "cannot_double")
    assert refused.views[1].events[0].text == "You can’t double the stakes in this game."
    assert after("I give up", doubling=1).outcome == "unclear"
    assert after("劈", "反劈", "认输", doubling=2).public.state.record.lives == (3, 1)


def after_saying(table, *said):
    for seat, text in said:
        table = (reply := say(table, seat, text)).table
    return reply


@pytest.mark.parametrize("aside", ["who is paying", "my dice", "2 2"])
def test_a_question_lapses_when_its_writer_says_anything_else(table, aside):
    assert say(table, 1, "haha liar").outcome == "unclear"
    assert after_saying(table, (1, "haha liar"), (1, aside), (1, "👍")).outcome == "ignored"


@pytest.mark.parametrize("text", ["ok", "👍", ":+1:", "dale", "好", "sure"])
def test_leaving_takes_a_plain_yes(table, text):
    assert after_saying(table, (1, "I give up"), (1, text)).outcome == "ignored"


def test_a_question_about_leaving_outlasts_the_moves_of_others(table):
    asked = say(table, 0, "quit")
    moved = say(asked.table, 1, "4 4")
    left = act(moved.table, 0, text="yes", turn_id=asked.public.turn.id)
    assert left.public.state.dice_counts == (0, 5, 5)


@pytest.mark.parametrize(
    ("delivered", "typed"),
    [
        (":+1:", "👍"),
        ("liar :joy:", "liar 😂"),
        ("liar:rolling_on_the_floor_laughing:", "liar 🤣"),
        (">>> he said\nliar", "hello"),
        ("&gt; liar", "hello"),
        ("```\n4 5\n```", "hello"),
        ("4 5 &lt;3", "4 5"),
        (":four::five:", "4 5"),
        ("4 5 <:dice:216154654256398347>", "4 5"),
        ("4 5 <a:b1nzy:392938283556143104>", "4 5 🐈"),
        ("<@&165511591545143296> 4 5", "4 5"),
        ("<!here> <#C024BE7LR|dice-2> *4 5*", "4 5"),
        ("</bid:816437322781949972> 4 5", "4 5"),
        ("/bid@dice_bot 4 5", "4 5"),
        ("<https://example.com/4/5|4 5>", "hello"),
        ("<t:1618953630:t>", "hello"),
        ("“liar”", "liar"),
        ("« 4 5 »", "4 5"),
        ("tres cuadras dice jaja", "hello"),
    ],
)
def test_a_message_is_taken_as_a_chat_service_delivers_it(table, delivered, typed):
    assert say(table, 1, delivered) == say(table, 1, typed)


def test_exacto_is_asked_about_where_the_word_is_calzo():
    table = act(opened(3, "dudo_chileno").table, 0, text="3 4").table
    assert [say(table, 1, text).outcome for text in ("exacto", "calzo")] == ["unclear", "played"]


@pytest.mark.parametrize(
    ("sloppy", "tidy"),
    [
        ("3 fours no wait 4 fours", "4 4"),
        ("6 2s *6 3s", "6 3"),
        ("6个4 不对 6个5", "6 5"),
        ("dsl j'etais au tel, 4 deux", "4 2"),
        ("七个四 到你了老王", "7 4"),
        ("three fours?? no way. liar", "liar"),
        ("thre fives", "3 5"),
        ("doudo", "dudo"),
    ],
)
def test_a_sloppy_move_is_asked_of_the_seat_to_move_alone(table, sloppy, tidy):
    assert say(table, 1, sloppy).outcome == "unclear"
    assert after_saying(table, (1, sloppy), (1, "yes")) == say(table, 1, tidy)
    assert say(say(table, 2, sloppy).table, 2, "yes").outcome == "ignored"


@pytest.mark.parametrize(
    ("sloppy", "tidy"),
    [("what did i roll again", "my dice"), ("c a qui", "status"), ("斋是啥意思", "rules")],
)
def test_a_request_is_understood_as_people_put_it(table, sloppy, tidy):
    assert say(table, 1, sloppy) == say(table, 1, tidy)


def test_the_terms_of_public_games():
    def after(*said):
        table = opened(2, "dahua", doubling=2, secret=SECRET).table
        return after_saying(table, *((at % 2, text) for at, text in enumerate(said)))

    assert after("3个4斋", "6个4飞斋", "开杀") == after("3个4斋", "6个4飞", "开")
    assert after("3个4", "跳杀", "反杀").public.turn.stakes == 4


@pytest.mark.parametrize("change", [{"name": "West"}, {"computer": "nobody"}, {"language": "fr"}])
def test_whoever_takes_a_seat_is_not_asked_the_last_persons_question(table, change):
    handed_over = change_seat(say(table, 1, "quit").table, 1, **change)
    assert say(handed_over.table, 1, "yes").outcome == "ignored"


def test_giving_up_a_round_too_late_does_not_give_up_the_game():
    doubled = after_saying(opened(2, "dahua", doubling=1).table, (0, "3个4"), (1, "劈"))
    old = doubled.public.turn.id
    reply = act(doubled.table, 0, timeout=old)
    for text in ("I give up", "yes"):
        reply = act(reply.table, 0, text=text, turn_id=old)
        assert reply.violation.code == "turn_has_changed"
    assert say(reply.table, 0, "yes").outcome == "ignored"


def test_a_yes_to_a_double_does_not_answer_an_older_question_about_leaving():
    said = (0, "3个4"), (0, "quit"), (1, "劈"), (0, "yes")
    assert after_saying(opened(2, "dahua", doubling=1).table, *said).outcome == "ignored"


def test_an_onlookers_request_is_answered_whoever_is_to_move(table):
    for each in (opened().table, table):
        assert act(each, text="whose turn is it? 3 fours").outcome == "answered"
        assert {act(each, text=text).outcome for text in ("4 4", "quit")} == {"ignored"}
