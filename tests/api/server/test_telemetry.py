import json
import os
import signal

from prometheus_client.parser import text_string_to_metric_families

from tests.examples import LEGAL, VALIDATE
from tests.serving import raw_post, running_server, wait_for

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
