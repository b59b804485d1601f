"""Narration, typed moves and settings screens, over HTTP."""

import json
import subprocess

import pytest

from cachito_api.web.compact_spec import inlined
from cachito_rules import LANGUAGES, OPTIONS, RULESETS
from tests.support.calling import CLIENT
from tests.support.serving import COMMAND, PATIENCE

CUPS = [[4, 4, 1, 2, 6], [3, 3, 3, 5, 6]]


def post(route, language="en", **body):
    return CLIENT.post(f"/v1/{route}", json=body, headers={"Accept-Language": language})


def test_a_chat_game_needs_only_text_in_and_text_out():
    game, said = post("games/start", players=2, keep_record=True, viewer=0).json, []
    for text in ("I bid 3 4's!", "no te creo"):
        move = post("moves/parse", state=game["state"], text=text).json["move"]
        game = post("games/play", state=game["state"], moves=[move], cups=CUPS, viewer=0).json
        said += [event["text"] for event in game["events"]]
    assert said[:2] == ["You bid three fours.", "Player 2 calls dudo!"]
    assert game["turn"]["prompt"].startswith("Player 2’s turn")
    assert game["resolutions"][0]["hindsight"] == [{"was_true": True, "count": 3}]


def test_a_game_that_does_not_ask_is_not_told():
    game = post("games/start", players=2).json
    assert "events" not in game and "prompt" not in game["turn"]


@pytest.mark.parametrize(
    ("asked", "status", "pointer"),
    [
        ({"names": ["a"]}, 409, "/names"),
        ({"viewer": 2}, 409, "/viewer"),
        ({"names": ["a", "b\tc"]}, 422, "/names/1"),
        ({"names": ["a", "b" * 41]}, 422, "/names/1"),
        ({"names": ["", "b"]}, 422, "/names/0"),
    ],
)
def test_bad_names_and_viewers_are_pointed_at(asked, status, pointer):
    reply = post("games/start", players=2, **asked)
    assert (reply.status_code, reply.json["errors"][0]["pointer"]) == (status, pointer)


def test_no_names_at_all_is_absent_as_the_dart_client_sends_it():
    assert post("games/start", players=2, names=[]).json == post("games/start", players=2).json


@pytest.mark.parametrize(
    ("header", "tag"),
    [("zh-CN,zh;q=0.9", "zh"), ("zh-Hans", "zh"), ("fr-CA,fr;q=0.9,en;q=0.8", "fr")],
)
def test_rulesets_come_in_the_callers_language(header, tag):
    reply = CLIENT.get("/v1/rulesets/perudo", headers={"Accept-Language": header})
    assert (reply.headers["Content-Language"], reply.headers["Vary"]) == (tag, "Accept-Language")
    assert reply.json["description"] == RULESETS["perudo"].description != reply.json["summary"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_settings_screen_can_be_built_from_explain(language):
    tables = [{"calza_by": "any_player", "to_zhai": "ordinary", "open_with_aces": "always"}]
    tables.append({"scoring": "lose_lives"})
    replies = [post("rules/explain", language, house_rules=each).json for each in tables]
    offered = {each["option"]: each for reply in replies for each in reply["options"]}
    assert offered.keys() == OPTIONS.keys()
    for name, each in offered.items():
        values = {
            "choice": [choice["value"] for choice in each.get("choices", ())],
            "number": range(each.get("minimum", 0), each.get("maximum", 0) + 1),
            "switch": [False, True],
        }[each["kind"]]
        assert set(values) == set(OPTIONS[name].values) and each["label"] and each["topic_title"]


@pytest.mark.parametrize("ruleset", ["liars_dice", "bluff", "dahua", "snyd"])
def test_plain_tables_hear_nothing_of_dudo_calza_or_aces(ruleset):
    told = post("rules/explain", ruleset=ruleset, house_rules={"calza_by": "any_player"}).json
    texts = [each[key] for each in told["sections"] for key in ("title", "text")]
    texts += [each["label"] for each in told["options"]]
    words = {word.strip(".,:") for text in texts for word in text.lower().split()}
    assert not words & {"dudo", "calza", "ace", "aces"}


def test_the_compact_spec_is_small_and_whole():
    text = subprocess.check_output([COMMAND, "openapi", "--compact"], text=True, timeout=PATIENCE)
    spec = json.loads(text)
    assert "unevaluatedProperties" not in text and '"example' not in text
    # An agent is handed each operation with all its schemas written out.
    tools = json.dumps(inlined(spec["paths"], spec["components"]["schemas"]))
    assert len(tools) < 40_000 and "$ref" not in tools and '"parameters"' not in tools
    assert len(spec["paths"]) == 7 and "/v1/moves/parse" in spec["paths"]
    names = {part.partition('"')[0] for part in text.split("#/components/schemas/")[1:]}
    assert names == spec["components"]["schemas"].keys()


def test_inspecting_a_state_says_why_a_button_is_closed_and_what_a_paso_claims():
    def notes(state, **more):
        reply = post("games/play", state=state, moves=[], **more).json
        return {each["kind"]: each["text"] for each in reply.get("notes", ())}

    rules = {"paso": True, "calza_by": "any_player"}
    state = post("games/start", players=2, house_rules=rules).json["state"]
    assert notes(state, viewer=0) == {"faces": "You can’t open this round with aces."}
    bid = {"action": "bid", "seat": 0, "bid": {"quantity": 2, "face": 3}}
    played = post("games/play", state=state, moves=[bid], viewer=0).json
    assert "notes" not in played and notes(played["state"]) == {}
    assert notes(played["state"], viewer=1) == {
        "calza": "You can’t call calza with only two players left.",
        "paso": "Paso claims all different, all alike or a full house.",
    }
