"""The spec is well formed, and breaks nobody who built on the released one."""

import json
import os
import subprocess
from copy import deepcopy

import pytest

from tests.support.examples import SPEC
from tests.support.serving import ROOT


def redocly(*arguments):
    return subprocess.run(
        [ROOT / "node_modules/.bin/redocly", *arguments, "--config", "redocly.yaml"],
        cwd=ROOT / "openapi",
        env=os.environ | {"REDOCLY_TELEMETRY": "off", "REDOCLY_SUPPRESS_UPDATE_NOTICE": "true"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )


def compare_with_baseline(spec):
    return redocly("diff", "baseline.json", spec, "--fail-on", "major")


def test_the_spec_passes_the_linter():
    result = redocly("lint", "openapi.json", "core.json")
    assert result.returncode == 0, result.stdout


def test_nothing_released_is_broken():
    result = compare_with_baseline("openapi.json")
    assert result.returncode == 0, result.stdout


@pytest.mark.parametrize(
    ("schema", "field"),
    [("Violation", "minimum_quantity"), ("ValidateBidRequest", "previous"), ("HouseRules", "wild")],
)
def test_a_renamed_field_counts_as_a_break(tmp_path, schema, field):
    changed = deepcopy(SPEC)
    properties = changed["components"]["schemas"][schema]["properties"]
    properties["renamed"] = properties.pop(field)
    (tmp_path / "changed.json").write_text(json.dumps(changed))
    result = compare_with_baseline(tmp_path / "changed.json")
    assert result.returncode == 1 and field in result.stdout, result.stdout


def test_a_new_field_is_no_break(tmp_path):
    changed = deepcopy(SPEC)
    changed["components"]["schemas"]["Violation"]["properties"]["new"] = {"type": "string"}
    (tmp_path / "changed.json").write_text(json.dumps(changed))
    result = compare_with_baseline(tmp_path / "changed.json")
    assert result.returncode == 0, result.stdout
