"""The deploy files are well formed and agree with the server. Nothing here starts a container."""

import json
import subprocess

import pytest
import yaml

from cachito_api.settings import ServerSettings
from tests.support.serving import COMMAND, ROOT

DEPLOY = ROOT / "deploy"
DEFAULTS = ServerSettings()


def run(*command):
    result = subprocess.run(command, cwd=DEPLOY, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture(scope="module")
def manifests():
    return run("kubectl", "kustomize", "kubernetes")


def test_the_dockerfile_passes_hadolint():
    assert run(COMMAND.with_name("hadolint"), "Dockerfile") == ""


def test_compose_runs_read_only_and_lets_requests_finish():
    config = json.loads(run("docker-compose", "config", "--format", "json"))
    [service] = config["services"].values()
    assert service["read_only"] and service["ports"][0]["target"] == DEFAULTS.port
    # Docker refuses to start a container that is given more CPUs than its host has.
    assert float(service.get("cpus", 0)) <= 1
    assert int(service["stop_grace_period"].removesuffix("s")) > DEFAULTS.drain_seconds


def test_the_manifests_fit_the_kubernetes_schemas(manifests, tmp_path):
    (tmp_path / "all.yaml").write_text(manifests)
    report = run(COMMAND.with_name("kubernetes-validate"), "--strict", tmp_path / "all.yaml")
    assert report.count("passed for resource") == len(list(yaml.safe_load_all(manifests))) == 4


def test_a_rolling_update_drains(manifests, client):
    [deployment] = [each for each in yaml.safe_load_all(manifests) if each["kind"] == "Deployment"]
    pod = deployment["spec"]["template"]["spec"]
    [container] = pod["containers"]
    pause = int(container["lifecycle"]["preStop"]["exec"]["command"][1])
    assert pod["terminationGracePeriodSeconds"] > pause + DEFAULTS.drain_seconds
    assert deployment["spec"]["strategy"]["rollingUpdate"]["maxUnavailable"] == 0
    assert container["ports"][0]["containerPort"] == DEFAULTS.port
    for probe in ("readinessProbe", "livenessProbe"):
        assert client.get(container[probe]["httpGet"]["path"]).status_code == 200
