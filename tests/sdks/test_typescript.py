"""The TypeScript client at the manual's other tables, and with no server."""

import json
import re
from pathlib import Path

import pytest

from tests.sdks.building import EXAMPLES, compile_typescript, run
from tests.support.calling import post
from tests.support.manual import PAGES, RECIPES
from tests.support.serving import free_port

TABLES = Path(__file__).with_name("tables.ts").read_text()


@pytest.fixture(scope="module")
def play_at(tmp_path_factory, server):
    command = compile_typescript(tmp_path_factory.mktemp("tables"), TABLES)

    def play(table):
        results = list(map(json.loads, run(*command, server.url, json.dumps(table)).splitlines()))
        state = results[-1]["state"]
        assert state["house_rules"] == post("rules/explain", **table)["rules"]
        assert sorted(each["seat"] for each in state["record"]["standings"]) == [0, 1, 2, 3, 4]
        assert state["record"]["standings"][0] == {"seat": results[-1]["winner"], "place": 1}
        return [ended for result in results for ended in result["resolutions"]]

    return play


def test_dahua_is_played_to_its_standings(play_at):
    assert play_at({"ruleset": "dahua"})[-1]["lives"].count(0) == 4
    # Computers seldom go to zhai at five seats, unless it is this cheap.
    rounds = play_at({"ruleset": "dahua", "house_rules": {"to_zhai": "half_rounded_up"}})
    assert any(each["bid"].get("zhai") for ended in rounds for each in ended["history"])


def test_snyd_is_played_to_its_standings(play_at):
    rounds = play_at({"ruleset": "snyd"})
    assert any(ended["standings"] and "next_round" in ended for ended in rounds)


def test_bluff_is_played_to_its_standings(play_at):
    rounds = play_at({"ruleset": "bluff"})
    assert any(each.get("show") for ended in rounds for each in ended["history"])
    changes = [ended["dice_changes"] for ended in rounds]
    assert any(min(each) < -1 for each in changes)
    assert any(each.count(-1) > 1 for each in changes)


def test_a_full_chilean_table_is_played_to_its_standings(play_at):
    said = [each for ended in play_at(RECIPES["A full Chilean table"]) for each in ended["history"]]
    assert any(each["action"] == "paso" for each in said)
    assert any(each.get("reverse") for each in said)


def test_the_manual_shows_the_line_that_turns_rules_into_house_rules():
    assert re.search("^const houseRules = .*", TABLES, re.MULTILINE)[0] in PAGES["sdks.md"]


def test_the_example_plays_with_no_server_after_the_manuals_change(tmp_path):
    imported = re.search('^import .* from "cachito-offline";', PAGES["offline.md"], re.MULTILINE)[0]
    setting = re.search(r"fetchApi: \w+", PAGES["offline.md"])[0]
    source = re.sub("fetchApi: .*", setting, (EXAMPLES / "typescript/example.ts").read_text())
    command = compile_typescript(tmp_path, f"{imported}\n{source}")
    lines = run(*command, f"http://127.0.0.1:{free_port()}").splitlines()
    violation, winner, at_a_table, problem = lines
    assert at_a_table in ("You win!", "Player 2 wins!")
    assert violation == "too_few_after_aces: Después de dos ases, di al menos cinco trenes."
    assert re.fullmatch(r"Seat [012] wins\.", winner)
    assert problem.startswith("409 no_such_seat")
