"""States that released versions gave to users. Add files to stored_states/, and never edit one."""

import json
from pathlib import Path

import pytest

from cachito_rules import state_from_json, state_to_json

STORED = sorted(Path(__file__).with_name("stored_states").glob("*/*.json"))


def test_there_is_one_of_each_kind():
    kinds = {"opening", "mid_round", "palifico", "finished", "house_rules"}
    assert kinds <= {path.stem for path in STORED}


@pytest.mark.parametrize("path", STORED, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_stored_state_opens_whole_and_means_the_same(client, path):
    stored = json.loads(path.read_text())
    reply = client.post("/v1/games/play", json={"state": stored["state"], "moves": []}).json
    if "turn" in stored:
        # A turn is not stored by users, and may gain fields.
        reply["turn"] = {key: reply["turn"][key] for key in stored["turn"]}
    assert {key: reply[key] for key in stored} == stored
    assert state_to_json(state_from_json(stored["state"])) == stored["state"]
