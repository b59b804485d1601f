"""Logs of moves from each release. Add files to stored_logs/, and never edit one."""

import json
import re
from pathlib import Path

import pytest

from tests.support.calling import post
from tests.support.manual import PAGES

STORED = sorted(Path(__file__).with_name("stored_logs").glob("*.json"))


@pytest.mark.parametrize("path", STORED, ids=lambda path: path.stem)
def test_the_changelogs_lines_migrate_it(client, path):
    stored = json.loads(path.read_text())
    game = {"state": stored["state"], "moves": stored["moves"]}
    assert client.post("/v1/games/play", json=game).status_code == 422
    [lines] = re.findall(r"```python\n(.*?)```", PAGES["CHANGELOG.md"], re.DOTALL)
    exec(lines, {"log": game["moves"]})
    result = post("games/play", **game)
    assert (result["valid"], result["state"]) == (True, stored["final_state"])
    assert post("games/review", **game, seat=0)["moves"]
