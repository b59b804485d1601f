import json
import os
import shutil
import signal
import subprocess
import sys

import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.support.examples import LEGAL, VALIDATE
from tests.support.serving import clean_environment, raw_post, read_reply, running_server, wait_for

BODY = json.dumps(LEGAL).encode()


def samples(text, name):
    return {
        tuple(value for _, value in sorted(sample.labels.items())): sample.value
        for family in text_string_to_metric_families(text)
        for sample in family.samples
        if sample.name == name
    }


def test_metrics_add_up_over_workers_living_and_dead():
    with running_server(workers=2) as server:
        for paused in server.worker_pids:
            # With one worker stopped, the other must be the one that answers.
            os.kill(paused, signal.SIGSTOP)
            for path, body in [(VALIDATE, BODY), (VALIDATE + "/", BODY), (VALIDATE, b"{}")] * 5:
                server.exchange(raw_post(path, body))
            os.kill(paused, signal.SIGCONT)
        os.kill(server.worker_pids[0], signal.SIGKILL)
        wait_for(lambda: len(server.worker_pids) == 3)
        text = server.get("/metrics")
    assert samples(text, "cachito_requests_total") == {
        ("POST", VALIDATE, "200"): 20,
        ("POST", VALIDATE, "422"): 10,
    }
    assert samples(text, "cachito_request_duration_seconds_count") == {(VALIDATE,): 30}


def test_no_caller_can_multiply_the_labels(client):
    def vary(start):
        for number in range(start, start + 5):
            client.get(f"/nowhere/{number}")
            client.get(f"/v1/rulesets/name{number}?query={number}")
            client.open(VALIDATE, method=f"METHOD{number}")
        client.get("/metrics")
        return samples(client.get("/metrics").text, "cachito_requests_total").keys()

    labels = vary(0)
    assert ("other", "unmatched", "405") in labels
    assert vary(100) == labels


def test_the_access_log_is_json_and_holds_no_body():
    with running_server("--access-log") as server:
        server.exchange(raw_post(VALIDATE, BODY))
        server.exchange(raw_post(VALIDATE + "?key=secret", b'{"secret": 1}'))
        server.exchange(raw_post("/a%0A%22b", b""))
        wait_for(lambda: server.output.count("\n") == 3)
        lines = [json.loads(line) for line in server.output.splitlines()]
        assert "secret" not in server.output + server.log
        assert "quantity" not in server.output + server.log
    assert [(line["path"], line["route"], line["status"], line["client"]) for line in lines] == [
        (VALIDATE, VALIDATE, 200, "127.0.0.1"),
        (VALIDATE, VALIDATE, 422, "127.0.0.1"),
        ('/a\n"b', "unmatched", 404, "127.0.0.1"),
    ]


def test_the_access_log_is_off_by_default(server):
    server.exchange(raw_post(VALIDATE, BODY))
    assert server.output == ""


@pytest.mark.long
@pytest.mark.parametrize("stdout", ["unread", "broken", "closed"])
def test_calls_are_answered_when_the_access_log_fails(stdout):
    launch = {"preexec_fn": lambda: os.close(1)} if stdout == "closed" else {}
    with running_server("--access-log", launch=launch | {"stdout": subprocess.PIPE}) as server:
        if stdout == "broken":
            server.process.stdout.close()
        with server.connect() as connection:
            for _ in range(15_000 if stdout == "unread" else 100):
                connection.sendall(raw_post(VALIDATE, BODY))
                assert read_reply(connection).status == 200
        assert wait_for(lambda: server.log.count("lines are being dropped")) == 1
    server.process.stdout.close()


@pytest.mark.long
def test_calls_and_metrics_need_no_temporary_folder(tmp_path):
    with running_server(TMPDIR=str(tmp_path)) as server:
        # Nothing is written there, so it cannot matter that it is full.
        assert not list(tmp_path.iterdir())
        shutil.rmtree(tmp_path)
        assert server.exchange(raw_post(VALIDATE, BODY)).status == 200
        counts = samples(server.get("/metrics"), "cachito_requests_total")
    assert counts == {("POST", VALIDATE, "200"): 1}


@pytest.mark.long
def test_under_another_server_a_missing_metrics_folder_gives_one_warning(tmp_path):
    script = (
        "from cachito_api import create_app; client = create_app().test_client();"
        "print([client.get(path).status_code for path in ('/healthz', '/metrics', '/healthz')])"
    )
    environment = clean_environment(PROMETHEUS_MULTIPROC_DIR=str(tmp_path / "gone"))
    ran = subprocess.run([sys.executable, "-c", script], env=environment, capture_output=True)
    assert (ran.stdout, ran.stderr.count(b"metrics are being lost")) == (b"[200, 200, 200]\n", 1)
