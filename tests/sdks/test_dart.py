"""Dart's models, compiled with the Dart SDK alone. The HTTP layer needs packages, so is not."""

import json
import re
import subprocess
from pathlib import Path

import pytest

from tests.sdks.relay import each_object, from_the_future
from tests.support.examples import EXAMPLES, OPERATIONS
from tests.support.serving import ROOT

LIBRARY = ROOT / "build/sdks/dart/lib"
REPLY_MODELS = {
    path: operation["responses"]["200"]["content"]["application/json"]["schema"]["$ref"].split("/")[
        -1
    ]
    for _, path, operation in OPERATIONS
}


@pytest.fixture(scope="module")
def dart(tmp_path_factory):
    parts = [f"part '{path.as_uri()}';" for path in sorted((LIBRARY / "model").iterdir())]
    readers = [f"'{name}': {name}.fromJson," for name in {*REPLY_MODELS.values(), "Problem"}]
    helpers = (LIBRARY / "api_helper.dart").read_text()
    map_value = re.search(r"^T\? mapValueOfType.*?^}", helpers, re.DOTALL | re.MULTILINE)[0]
    source = Path(__file__).with_name("models.dart").read_text()
    source = source.replace("// PARTS", "\n".join(parts)).replace("// READERS", "\n".join(readers))
    folder = tmp_path_factory.mktemp("dart")
    (folder / "models.dart").write_text(source + map_value)
    subprocess.run(["dart", "compile", "kernel", "models.dart"], cwd=folder, check=True)

    def run(task, given):
        command = ["dart", "--enable-asserts", folder / "models.dill", task]
        return json.loads(subprocess.check_output(command, input=json.dumps(given).encode()))

    return run


def without_nulls(value):
    """Dart writes what was absent as null, or as an empty list."""
    return each_object(value, lambda old: {k: v for k, v in old.items() if v not in (None, [])})


def test_the_models_read_back_real_replies(client, dart):
    replies = [
        (REPLY_MODELS[path], client.post(path, json=body).json) for path, body, _ in EXAMPLES
    ]
    replies += [("RulesetList", client.get("/v1/rulesets").json)]
    replies += [("Problem", client.post("/v1/aces/to", json={}).json)]
    assert without_nulls(dart("read", replies)) == without_nulls([reply for _, reply in replies])

    later = [(model, from_the_future(reply)) for model, reply in replies]
    assert dart("read", later)[-1]["code"] == later[-1][1]["code"]


def test_the_server_accepts_what_the_models_write(client, dart):
    game = client.post("/v1/games/start", json={"players": 2, "ruleset": "perudo"}).json
    reply = client.post("/v1/games/play", json=dart("play", game)).json
    assert (reply["moves_applied"], reply["state"]["house_rules"]) == (2, {})
