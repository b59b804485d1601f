"""The core spec is small, and all that the three simplest games need."""

import json
import subprocess

import pytest

from cachito_api.web.core_spec import RULESETS
from cachito_rules import OPTIONS, start_game, state_to_json
from tests.support.calling import post
from tests.support.examples import CORE, CORE_TEXT, SPEC, objects_in
from tests.support.games import random_game
from tests.support.serving import COMMAND, PATIENCE

SCHEMAS = CORE["components"]["schemas"]


def fields_of(name, schemas=SCHEMAS):
    return set(schemas[name].get("properties", ()))


def test_the_file_the_route_and_the_command_agree(client):
    printed = subprocess.check_output([COMMAND, "openapi", "--core"], timeout=PATIENCE).decode()
    assert client.get("/openapi-core.json").text == printed == CORE_TEXT, "run `make spec`"


def test_it_is_small():
    assert len(CORE["paths"]) == 6 and len(SCHEMAS) <= 20 and "house_rules" not in CORE_TEXT
    assert fields_of("ResolveRequest") == {"ruleset", "bid", "bidder", "cups", "caller", "palifico"}
    assert fields_of("ValidateBidRequest") == {
        "ruleset",
        "bid",
        "previous",
        "total_dice",
        "palifico",
    }


def test_it_is_part_of_the_whole_and_refers_to_nothing_else():
    assert all(
        fields_of(name) <= fields_of(name, SPEC["components"]["schemas"]) for name in SCHEMAS
    )
    used = {node["$ref"].rsplit("/")[-1] for node in objects_in(CORE) if "$ref" in node}
    assert used == {*SCHEMAS, *CORE["components"]["responses"]}


@pytest.mark.parametrize("name", RULESETS)
def test_its_fields_are_enough_to_rule_as_a_game_does(name):
    for state, move, result in random_game(start_game(3, name), seed=1):
        rules, now = {"ruleset": name, "palifico": state.palifico}, state_to_json(state)
        last = now.get("last_bid", {})
        offers = post(
            "bids/options", **rules, previous=last.get("bid"), total_dice=state.total_dice
        )
        assert offers == {"raises": post("games/play", state=now, moves=[])["turn"]["raises"]}
        for ended in result.resolutions:
            told = post(
                "dudo/resolve", **rules, bid=last["bid"], bidder=last["seat"], cups=move.cups
            )
            assert told.keys() - fields_of("Resolution") == {"played_with_one_die"}
            assert tuple(told["dice_counts"]) == ended.dice_counts
            if ended.next_round:
                after = {"ruleset": name, "dice_counts": ended.dice_counts, "loser": ended.loser}
                palifico = post("palifico/restrictions", **after)["palifico"]
                assert told["next_round"]["palifico"] == palifico == result.state.palifico


def test_its_examples_hold_only_its_fields():
    for item in CORE["paths"].values():
        content = item["post"]["requestBody"]["content"]["application/json"]
        for example in content["examples"].values():
            assert example["value"].keys() <= fields_of(content["schema"]["$ref"].split("/")[-1])
    assert "zhai" not in json.dumps(CORE)


def test_it_speaks_of_nothing_that_it_does_not_have():
    options = [name for name in OPTIONS if "_" in name]
    absent = [*options, "calza", "paso", "passer", "special cup", "games/", "House rules"]
    # An example's `detail` is the server's own, and may name an option.
    prose = " ".join(each["description"] for each in objects_in(CORE) if "description" in each)
    assert [word for word in absent if word in prose] == []
