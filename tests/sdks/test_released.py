"""Clients generated from the specs in openapi/released, against today's server."""

import json
import sys
from pathlib import Path

import pytest

from tests.sdks.building import compile_typescript, run
from tests.support.serving import ROOT

HERE, RELEASED = Path(__file__).parent, sorted((ROOT / "openapi/released").glob("*.json"))


@pytest.fixture(scope="module", params=RELEASED, ids=lambda path: path.stem)
def release(request, tmp_path_factory):
    """A folder with its two clients, and the rulesets that they know."""
    folder, spec = tmp_path_factory.mktemp("release"), request.param
    run("make", "sdks", f"SPEC={spec}", "CLIENTS=python typescript", f"SDKS={folder}")
    return folder, json.loads(spec.read_text())["components"]["schemas"]["RulesetName"]["enum"]


def test_they_play_each_of_their_rulesets_to_the_same_winner(release, server, tmp_path):
    folder, names = release
    python = ["env", f"PYTHONPATH={folder / 'python'}", sys.executable, HERE / "released.py"]
    source = (HERE / "released.ts").read_text()
    typescript = compile_typescript(tmp_path, source, folder / "typescript")
    played = run(*python, server.url.rstrip("/"))
    assert [line.split()[0] for line in played.splitlines()] == names
    assert run(*typescript, server.url.rstrip("/")) == played
