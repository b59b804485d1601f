"""Each example is built against its generated client, and plays a game."""

import os
import shutil
import sys

import pytest

from tests.sdks.building import EXAMPLES, SDKS, compile_typescript, run
from tests.sdks.relay import NEW_CODE, relay
from tests.support.examples import SPEC
from tests.support.serving import ROOT


def build_typescript(folder):
    return compile_typescript(folder, (EXAMPLES / "typescript/example.ts").read_text())


def build_python(_):
    path = f"PYTHONPATH={SDKS / 'python'}"
    return ["env", path, "PYTHONUTF8=1", sys.executable, EXAMPLES / "python/example.py"]


def build_go(folder):
    run("go", "build", "-o", folder / "example", cwd=EXAMPLES / "go")
    return [folder / "example"]


def build_kotlin(_):
    built = ROOT / "build/examples/kotlin"
    shutil.rmtree(built, ignore_errors=True)
    run("mvn", "--batch-mode", "--quiet", cwd=EXAMPLES / "kotlin")
    classpath = f"{built / 'classes'}{os.pathsep}{built / 'dependency/*'}"
    return [
        "java",
        "-Dfile.encoding=UTF-8",
        "-Dstdout.encoding=UTF-8",
        "-cp",
        classpath,
        "ExampleKt",
    ]


def build_swift(folder):
    if not shutil.which("swift"):
        pytest.skip("swift is not on the PATH")
    shutil.copytree(SDKS / "swift", folder / "CachitoClient")
    shutil.copytree(EXAMPLES / "swift", folder / "example")
    # From the folder above both, as CI's swift sees no other.
    swift = ["sh", "-c", 'cd "$0" && exec swift "$@"', folder]
    run(*swift, "build", "--package-path", "example")
    return [*swift, "run", "--skip-build", "--package-path", "example", "Example"]


@pytest.fixture(
    scope="module", params=[build_typescript, build_python, build_go, build_kotlin, build_swift]
)
def example(request, tmp_path_factory):
    plays_a_table = request.param in (build_typescript, build_kotlin, build_swift)
    return request.param(tmp_path_factory.mktemp("example")), plays_a_table


@pytest.mark.parametrize("later_release", [False, True], ids=["today", "later release"])
def test_the_example_plays_a_whole_game(server, example, later_release):
    command, plays_a_table = example
    with relay(server.port, later_release) as (url, calls):
        lines = run(*command, url).splitlines()

    acted = [reply for path, _, reply in calls if path == "/v1/tables/act"]
    assert {reply["outcome"] for reply in acted} == ({"played"} if plays_a_table else set())
    endings = [event for reply in acted for view in reply["views"] for event in view["events"]]
    endings = [event["text"] for event in endings if event["kind"] == "winner"]
    assert len(endings) == plays_a_table

    if "program.mjs" in str(command):
        [resumed] = (reply["views"][0] for path, _, reply in calls if path == "/v1/tables/view")
        assert {event["move_number"] for event in resumed["events"]} == {0, 1, 2, 3}
        assert [reply["outcome"] for path, _, reply in calls if path == "/v1/tables/seat"] == [
            "changed"
        ] * 2

    sent = [body["moves"][0] for path, body, _ in calls if path == "/v1/games/play"]
    moves = [reply for path, _, reply in calls if path == "/v1/games/play"]
    suggested = [reply["move"] for path, _, reply in calls if path == "/v1/games/suggest"]
    assert moves[-1]["state"]["house_rules"] == {"dice_per_player": 3}
    assert moves[-1]["state"]["ruleset"] == "perudo"
    assert len(moves[-1]["state"]["record"]["standings"]) == 3
    assert all(move["valid"] for move in moves)
    assert [(each["action"], each["turn_id"]) for each in suggested] == [
        (each["action"], each["turn_id"]) for each in sent if each["seat"]
    ]
    assert all(each["turn_id"] and not each.get("cups") for each in sent)
    violation, problem = [NEW_CODE] * 2 if later_release else ["too_few_after_aces", "no_such_seat"]
    assert lines == [
        f"{violation}: Después de dos ases, di al menos cinco trenes.",
        f"Seat {moves[-1]['winner']} wins.",
        *endings,
        f"409 {problem}: There is no seat 5: this table's seats are 0 to 1.",
    ]


def test_swift_has_a_model_for_each_schema_and_no_other():
    models = SDKS / "swift/Sources/CachitoClient/Models"
    assert {path.stem for path in models.iterdir()} == set(SPEC["components"]["schemas"])
