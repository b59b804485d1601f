"""The spec is well formed, and breaks nobody who built on the released one."""

import json
import os
import subprocess
from copy import deepcopy

from tests.support.examples import SPEC
from tests.support.serving import ROOT

[RELEASED] = (ROOT / "openapi/released").iterdir()


def redocly(*arguments):
    return subprocess.run(
        [ROOT / "node_modules/.bin/redocly", *arguments, "--config", "redocly.yaml"],
        cwd=ROOT / "openapi",
        env=os.environ | {"REDOCLY_TELEMETRY": "off", "REDOCLY_SUPPRESS_UPDATE_NOTICE": "true"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )


def test_the_spec_passes_the_linter():
    result = redocly("lint", "openapi.json", "core.json")
    assert result.returncode == 0, result.stdout


def test_nothing_released_is_broken(tmp_path):
    today = deepcopy(SPEC)
    schemas = today["components"]["schemas"]
    # The released server refused these three already, though its spec did not say so.
    del schemas["Move"]["dependentSchemas"]  # A call with a bid.
    del schemas["TableMove"]["dependentSchemas"]  # The same, and a move with no turn_id.
    for name in ("TableSeat", "ChangeSeatRequest"):
        del schemas[name]["properties"]["language"]["pattern"]  # A language that is no tag.

    (tmp_path / "today.json").write_text(json.dumps(today))
    result = redocly("diff", RELEASED, tmp_path / "today.json", "--fail-on", "major")
    assert result.returncode == 0, result.stdout
    for name, released in json.loads(RELEASED.read_text())["components"]["schemas"].items():
        for keyword in ("if", "then", "else", "dependentSchemas"):
            assert schemas[name].get(keyword) == released.get(keyword), name
