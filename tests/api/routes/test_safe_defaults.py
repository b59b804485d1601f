"""The obvious call leaks no die, plays no move twice and guesses at nothing."""

import pytest

from cachito_rules import RULESETS, Bid, Move, play, read_chat, start_game
from tests.support.calling import CLIENT, post
from tests.support.examples import problem_of
from tests.support.games import CUPS
from tests.support.sitting import SECRET

TWO_THREES = {"quantity": 2, "face": 3}
OPENING_BID = {"action": "bid", "seat": 0, "bid": TWO_THREES}


def problem(route, status, code, **body):
    [fault] = problem_of(CLIENT.post(f"/v1/{route}", json=body), status, code)["errors"]
    return fault["pointer"], fault["detail"]


def after_a_bid(**more):
    opened = post("tables/open", **{"seats": [{}, {}, {}], "secret": SECRET} | more)
    return post("tables/act", table=opened["table"], seat=0, text="2 3")


def test_a_tables_move_needs_a_turn_id_unless_it_is_a_forfeit():
    sent = {"table": after_a_bid()["table"], "seat": 1}
    assert problem("tables/act", 422, "invalid_request", **sent, move={"action": "dudo"}) == (
        "/move/turn_id",
        "A move needs turn_id. Send the id of the turn that the player saw.",
    )
    assert post("tables/act", **sent, move={"action": "forfeit"})["outcome"] == "played"


@pytest.mark.parametrize("said", [["tap"], ["dudo"], ["haha liar", "yes"]], ids=str)
def test_a_dudo_that_is_delivered_twice_is_played_once(said):
    reply = after_a_bid(house_rules={"dudo_by": "any_player"})
    seen = {"turn_id": reply["public"]["turn"]["id"]}
    for text in said:
        sent = {"move": seen | {"action": "dudo"}} if text == "tap" else seen | {"text": text}
        reply = post("tables/act", table=reply["table"], seat=2, **sent)
    reply = post(
        "tables/act", table=reply["table"], seat=reply["public"]["turn"]["seat"], text="2 3"
    )
    assert reply["public"]["state"]["round"] == 2 and reply["outcome"] == "played"
    again = post("tables/act", table=reply["table"], seat=2, **sent)
    assert (again["violation"]["code"], again["table"]) == ("turn_has_changed", reply["table"])


@pytest.mark.parametrize(("text", "outcome"), [("status", "answered"), ("good luck", "ignored")])
def test_a_late_request_or_chatter_is_treated_as_ever(text, outcome):
    sent = {"table": after_a_bid()["table"], "seat": 1, "text": text}
    assert post("tables/act", **sent, turn_id="late")["outcome"] == outcome


def test_a_turn_id_beside_a_move_is_not_silently_dropped():
    sent = {"table": after_a_bid()["table"], "seat": 1, "move": {"action": "forfeit"}}
    assert problem("tables/act", 409, "malformed_move", **sent, turn_id="late")[0] == "/turn_id"


def test_a_move_cannot_bring_other_cups_than_the_real_ones():
    game = {"state": post("games/start", players=3)["state"], "cups": CUPS}
    dudo = {"action": "dudo", "seat": 1}
    forged = [OPENING_BID, dudo | {"cups": [[6] * 5] * 3}]
    assert problem("games/play", 409, "cups_disagree", **game, moves=forged)[0] == "/moves/1/cups"
    reordered = [OPENING_BID, dudo | {"cups": list(map(sorted, CUPS))}]
    next_round = [
        OPENING_BID | {"seat": 1},
        dudo | {"seat": 2, "cups": [[6] * 5, [6] * 4, [6] * 5]},
    ]
    assert post("games/play", **game, moves=reordered + next_round)["moves_applied"] == 4


@pytest.mark.parametrize(
    ("shows", "played"),
    [([[6, 6, 6, 6]], 0), ([[2, 2, 2]], 0), ([[2, 2], [], [2]], 2), ([[3, 2]], 1)],
)
def test_only_dice_in_the_cup_can_be_shown(shows, played):
    state = post("games/start", players=2, ruleset="bluff")["state"]
    moves = [
        {"action": "bid", "seat": at % 2, "bid": {"quantity": 4 + at, "face": 6}, "show": show}
        for at, show in enumerate(shows)
    ]
    result = post("games/play", state=state, moves=moves, cups=[[2, 2, 3, 3, 4], [6] * 5])
    assert result["moves_applied"] == played
    assert played == len(shows) or result["violation"]["code"] == "cannot_show"


def test_the_cups_of_one_round_do_not_judge_a_show_in_the_next():
    moves = [Move("forfeit", 2), Move("bid", 0, Bid(2, 2), show=[2, 2])]
    assert play(start_game(3, "bluff"), moves, CUPS).valid
    assert play(start_game(3, "bluff"), moves[1:], CUPS).violation.condition == "not_held"
    assert (
        play(
            start_game(3, "bluff"),
            [Move("bid", 0, Bid(2, 2)), Move("bid", 1, Bid(3, 2), show=[2])],
            CUPS[:1],
        ).violation.code
        == "cannot_show"
    )


def test_bids_that_loop_repeat_no_turn_id():
    game, sent = post("games/start", players=2), []
    for at, (quantity, face) in enumerate([(3, 3), (2, 4), (3, 3)]):
        bid = {"quantity": quantity, "face": face}
        sent.append({"action": "bid", "seat": at % 2, "bid": bid, "turn_id": game["turn"]["id"]})
        game = post("games/play", state=game["state"], moves=sent[-1:])
    again = post("games/play", state=game["state"], moves=[sent[1]])
    assert again["violation"]["code"] == "turn_has_changed"


SICILIANA = {"house_rules": {"siciliana": True}, "bids": [{"quantity": 3, "face": 3}]}


@pytest.mark.parametrize(
    ("told", "missing"),
    [({"total_dice": 15}, "bids_made"), ({"total_dice": 10, "bids_made": 1}, "dice_counts")],
)
def test_odds_under_siciliana_ask_for_what_could_change_them(told, missing):
    assert problem("bids/odds", 409, "context_needed", **SICILIANA, **told) == (
        f"/{missing}",
        f"{missing} is needed, because siciliana depends on it.",
    )


@pytest.mark.parametrize(
    ("told", "percent"),
    [
        ({"total_dice": 15, "bids_made": 1}, 47),
        ({"total_dice": 15, "bids_made": 2}, 92),
        ({"total_dice": 11, "bids_made": 1}, 27),
        ({"total_dice": 10, "dice_counts": [5, 0, 5]}, 70),
        ({"total_dice": 15, "palifico": True}, 47),
        ({"total_dice": 15, "bids": [{"quantity": 3, "face": 1}]}, 47),
    ],
)
def test_and_for_nothing_else(told, percent):
    assert round(100 * post("bids/odds", **SICILIANA | told)["odds"][0]["at_least"]) == percent


def test_restrictions_ask_whether_the_wild_face_was_bid_where_it_may_have_been():
    table = {"house_rules": {"wild_until_bid": True}, "dice_counts": [3, 4], "loser": 0}
    fault = problem("palifico/restrictions", 409, "context_needed", **table, previous=TWO_THREES)
    assert fault[0] == "/wild_was_bid"
    for told, wild in [
        ({}, [1]),
        ({"previous": TWO_THREES, "wild_was_bid": False}, [1]),
        ({"previous": TWO_THREES, "wild_was_bid": True}, []),
        ({"previous": {"quantity": 2, "face": 1}}, []),
        ({"previous": TWO_THREES, "dice_counts": [1, 4]}, []),
    ]:
        assert post("palifico/restrictions", **table | told)["wild_faces"] == wild


def test_a_turn_has_one_id_whichever_route_gives_it():
    reply = after_a_bid()
    view = reply["views"][1]
    state, turn = view["state"], view["turn"]
    assert post("games/play", state=state, moves=[])["turn"] == turn
    for move in (
        post("games/suggest", state=state, cup=view["cup"], seed=1)["move"],
        post("moves/parse", state=state, text="3 3")["move"],
    ):
        assert move["turn_id"] == turn["id"]
        tapped = {name: value for name, value in move.items() if name != "seat"}
        after = post("tables/act", table=reply["table"], seat=1, move=tapped)
        cups = [each["cup"] for each in reply["views"]]
        assert (
            after["public"]["turn"]
            == post("games/play", state=state, moves=[move], cups=cups)["turn"]
        )
    assert after_a_bid(secret=None)["public"]["turn"]["id"] != turn["id"]


def test_a_yes_to_a_question_from_an_earlier_turn_is_refused_in_the_library_too():
    opening = start_game(2)
    guess = read_chat(opening, "for fives", 0).guess
    later = play(opening, [Move("bid", 0, Bid(1, 2)), Move("bid", 1, Bid(2, 2))]).state
    confirmed = read_chat(later, "yes", 0, asked=guess).move
    assert play(later, [confirmed]).violation.code == "turn_has_changed"


@pytest.mark.parametrize(
    ("people", "hints", "is_given"),
    [(1, None, True), (2, None, False), (2, True, True), (1, False, False)],
)
def test_by_default_only_a_lone_person_gets_hints(people, hints, is_given):
    seats = [{}] * people + [{"computer": "easy"}]
    table = post("tables/view", table=post("tables/open", seats=seats, hints=hints)["table"])[
        "table"
    ]
    hint, help_ = (
        post("tables/act", table=table, seat=0, text=text)["views"][0]["events"][0]["text"]
        for text in ("hint", "help")
    )
    assert hint.startswith("I’d go with" if is_given else "There are no hints at this table.")
    assert ("hint" in help_) == is_given


@pytest.mark.parametrize("action", ["dudo", "calza", "double", "accept", "concede"])
def test_a_call_with_a_bid_is_refused_by_naming_turn_id_and_null_is_absent(action):
    guard = {"bid": TWO_THREES}
    game = {"state": post("games/start", players=3)["state"], "cups": CUPS}
    call = {"action": action, "seat": 1}
    pointer, detail = problem("games/play", 422, "invalid_request", **game, moves=[call | guard])
    assert pointer == "/moves/0/bid" and "turn_id instead" in detail
    absent = post("games/play", **game, moves=[call | dict.fromkeys(guard)])
    assert absent == post("games/play", **game, moves=[call])


def test_every_ruleset_is_listed():
    assert [each["name"] for each in CLIENT.get("/v1/rulesets").json["rulesets"]] == list(RULESETS)
