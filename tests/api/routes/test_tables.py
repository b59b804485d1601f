"""Tables over HTTP."""

import json
from itertools import islice

import pytest

from cachito_tables import Seat
from tests.support.calling import post
from tests.support.examples import problem_of
from tests.support.forging import forged, parts_of
from tests.support.serving import raw_post, running_server
from tests.support.sitting import SECRET, opened, replies_to_the_end

SEATS = [{"name": "North", "language": "es-PE,en;q=0.5"}, {"language": "tlh"}, {"computer": "easy"}]
OPENED = post("tables/open", seats=SEATS, secret=SECRET)
TABLE = OPENED["table"]
BID = {
    "action": "bid",
    "bid": {"quantity": 2, "face": 3},
    "turn_id": OPENED["public"]["turn"]["id"],
}


def test_a_seat_has_its_own_language_or_else_that_of_the_opening_request(client):
    body = {"seats": SEATS, "secret": SECRET}
    table = client.post("/v1/tables/open", json=body, headers={"Accept-Language": "fr"}).json
    reply = post("tables/act", table=table["table"], seat=0, move=BID)
    told = [view["events"][0]["text"] for view in (*reply["views"], reply["public"])]
    assert told[0].startswith("Dices") and told[1:] == ["North annonce deux 3."] * 2


def test_a_violation_and_a_resolution_are_in_the_right_language():
    refused = post("tables/act", table=TABLE, seat=0, text="dudo")
    assert refused["violation"]["message"] == refused["views"][0]["events"][0]["text"]
    table = post("tables/act", table=TABLE, seat=0, move=BID)["table"]
    views = post("tables/act", table=table, seat=1, text="dudo")["views"]
    assert len({view["resolutions"][0]["message"] for view in views}) == 2


@pytest.mark.parametrize("field", [{"cups": [[6] * 5] * 3}, {"seat": 1}])
def test_a_move_cannot_bring_its_own_cups_or_seat(client, field):
    body = {"table": TABLE, "seat": 0, "move": BID | field}
    problem = problem_of(client.post("/v1/tables/act", json=body), 422, "invalid_request")
    assert problem["errors"][0]["pointer"] == f"/move/{next(iter(field))}"


def test_the_replay_goes_to_games_play_as_it_is():
    reply = post("tables/open", seats=[{"computer": "easy"}] * 3, ruleset="bluff", secret=SECRET)
    while reply["computer_to_move"]:
        reply = post("tables/act", table=reply["table"])
    audit = post("games/play", **reply["replay"])
    assert (audit["state"], audit["winner"]) == (
        reply["public"]["state"],
        reply["public"]["winner"],
    )


def test_a_message_may_be_of_any_length():
    reply = post("tables/act", table=TABLE, seat=0, text="3 4 and so on " * 50_000)
    assert (reply["outcome"], reply["table"]) == ("ignored", TABLE)


def test_neither_the_table_nor_the_secret_is_logged_or_echoed():
    secret_part = TABLE.rpartition(".")[2]
    requests = [
        ("open", {"seats": SEATS, "secret": SECRET}, 200),
        ("open", {"seats": SEATS, "secret": SECRET[:31]}, 422),
        ("open", {"seats": SEATS, "secret": SECRET * 3}, 422),
        ("open", {"seats": SEATS, "secret": SECRET, "starter": 9}, 409),
        ("act", {"table": TABLE}, 409),
        ("act", {"table": TABLE[:-1]}, 409),
        ("act", {"table": TABLE[1:]}, 409),
        ("act", {"table": [TABLE]}, 422),
        ("act", {"table": TABLE, "seat": TABLE, "move": TABLE, "timeout": TABLE}, 422),
        ("view", {TABLE: TABLE}, 422),
        ("view", TABLE, 415),
        (f"view?table={TABLE}", {}, 422),
    ]
    with running_server("--access-log") as server:
        said = ""
        for route, body, status in requests:
            reply = server.exchange(raw_post(f"/v1/tables/{route}", json.dumps(body).encode()))
            assert reply.status == status
            said += json.dumps(reply.json) * (status != 200)
        server.process.terminate()
        server.process.wait()
        said += server.log + server.output
    assert said.count("/v1/tables/") >= len(requests)
    assert SECRET[:20] not in said and secret_part[:20] not in said


@pytest.mark.long
def test_an_enormous_table_is_refused_under_the_memory_cap():
    def with_part(at, text):
        return forged([text if n == at else part for n, part in enumerate(parts_of(TABLE))])

    fillers = ("W1tb", "9", "_0d", "~", "Cgo=")
    tables = [with_part(at, text * (1_000_000 // len(text))) for at, text in enumerate(fillers)]
    tables += [
        with_part(3, ("1X0X555XXXY" + "-".join(["1" * 10] * 20) + "_0d~") * 4000),
        "." * 1_000_000,
    ]
    with running_server() as server:
        for table in tables:
            body = json.dumps({"table": table}).encode()
            reply = server.exchange(raw_post("/v1/tables/view", body))
            assert (reply.status, reply.json["code"]) == (409, "impossible_table")
        body = json.dumps({"table": TABLE + "a" * 2**20}).encode()
        assert server.exchange(raw_post("/v1/tables/view", body)).status == 413
        assert server.peak_megabytes() < 150


@pytest.mark.parametrize(
    ("route", "sent", "status", "pointer"),
    [
        ("seat", {"seat": 3, "name": "West"}, 409, "/seat"),
        ("seat", {"seat": 0, "computer": "hard"}, 422, "/computer"),
        ("seat", {"seat": 0, "name": ""}, 422, "/name"),
        ("seat", {"seat": 0, "name": "a\nb"}, 422, "/name"),
        ("seat", {"seat": 0, "language": "es."}, 422, "/language"),
        ("seat", {"seat": 0, "language": "Spanish"}, 422, "/language"),
        ("view", {"seat": 2}, 409, "/seat"),
        ("view", {"seat": 3}, 409, "/seat"),
        ("view", {"since": 1}, 409, "/since"),
        ("view", {"since": -1}, 422, "/since"),
        ("open", {"seats": [{}, {"language": "es."}]}, 422, "/seats/1/language"),
    ],
)
def test_a_bad_field_is_pointed_at(client, route, sent, status, pointer):
    reply = client.post(
        f"/v1/tables/{route}", json=sent | ({} if "seats" in sent else {"table": TABLE})
    )
    assert (reply.status_code, reply.json["errors"][0]["pointer"]) == (status, pointer)


@pytest.mark.parametrize(
    ("tags", "word"),
    [(" FR_ca ", "Manche"), ("de, zh;q=0.5,", "第"), ("tlh", "Round"), ("", "Round")],
)
def test_a_seats_new_language_is_read_as_a_header_is(tags, word):
    table = post("tables/seat", table=TABLE, seat=0, language=tags)["table"]
    [view] = post("tables/view", table=table, seat=0)["views"]
    assert view["events"][0]["text"].startswith(word)
    assert view["seats"][0] == {"name": "North"} and view["seats"][2]["computer"] == "easy"


@pytest.mark.parametrize(
    ("fields", "pointer", "words"),
    [
        ({"now": 1_800_000_000_000}, "/now", "looks like milliseconds"),
        ({"now": "2027-01-01"}, "/now", "a number from 0"),
        ({"now": 10**400}, "/now", "a number that long"),
        ({"clock": {"turn_seconds": 0.5}}, "/clock/turn_seconds", "from 1 to 604800, not 0.5"),
        ({"clock": {"reveal_seconds": True}}, "/clock/reveal_seconds", "not true"),
        ({"clock": {"timeouts_until_away": 1.5}}, "/clock/timeouts_until_away", "an integer"),
        ({"clock": {"turn": 30}}, "/clock/turn", "Unknown field"),
        ({"clock": 30}, "/clock", "an object"),
    ],
)
def test_a_bad_clock_or_time_is_refused_by_name(client, fields, pointer, words):
    reply = client.post("/v1/tables/open", json={"seats": SEATS} | fields)
    [fault] = reply.json["errors"]
    assert (reply.status_code, fault["pointer"]) == (422, pointer) and words in fault["detail"]


def test_a_clock_and_the_last_round_go_over_http():
    seats = [*SEATS[:2], {"away": True}]
    reply = post("tables/open", seats=seats, secret=SECRET, clock={"turn_seconds": 30}, now=100)
    assert reply["public"]["clock"] == {"turn_seconds": 30, "seconds_left": 30}
    reply = post("tables/act", table=reply["table"], seat=0, move=BID, now=101.5)
    called = post("tables/act", table=reply["table"], seat=1, text="dudo", now=102)
    back = post("tables/act", table=called["table"], seat=2, move={"action": "resume"}, now=103)
    assert (back["outcome"], back["wake_in"]) == ("changed", 35)
    for view, then in zip(back["views"], called["views"], strict=True):
        assert view["last_round"]["resolution"] == then["resolutions"][0]


@pytest.mark.parametrize("name", ["North", "🎲" * 40], ids=["short", "long"])
def test_telling_a_game_of_twenty_again_takes_under_2_mb_a_call(client, name):
    game = replies_to_the_end(opened([Seat(name, "fr")] * 20), calling=0.4)
    table = next(islice(game, 200, None)).table
    reply = client.post("/v1/tables/view", json={"table": table, "since": 0})
    assert 500_000 < len(reply.data) < 2_000_000
    assert 0 < reply.json["public"]["told_to"] < 200
