import os
import socket
import subprocess

import pytest

from cachito_api.server.cpus import usable_cpus
from cachito_api.settings import ServerSettings, read_settings
from tests.support.examples import SPEC_TEXT
from tests.support.serving import COMMAND, PATIENCE, clean_environment, running_server

# Most of these start a server of their own.
pytestmark = pytest.mark.long


def run(*arguments, **variables):
    return subprocess.run(
        [COMMAND, *arguments],
        env=clean_environment(**variables),
        capture_output=True,
        encoding="utf-8",
        timeout=PATIENCE,
    )


def only_line(result):
    assert result.returncode != 0
    [line] = result.stderr.splitlines()
    return line


def test_openapi_prints_the_spec():
    assert run("openapi").stdout == SPEC_TEXT


def test_a_port_in_use_gives_one_line():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        assert f"port {port}: the port is in use" in only_line(run("serve", "--port", port))


@pytest.mark.parametrize(
    ("arguments", "variables", "cause"),
    [
        (["--port", "http"], {}, '--port must be a whole number from 0 to 65535, not "http"'),
        (["--host", "127.0.0.1"], {"PORT": "70000"}, "PORT must be a whole number"),
        ([], {"CACHITO_WORKERS": "0"}, "CACHITO_WORKERS must be a whole number from 1"),
        ([], {"CACHITO_WORKERS": "1\n2"}, r'not "1\n2"'),
        ([], {"CACHITO_ACCESS_LOG": "maybe"}, "must be true or false"),
        ([], {"CACHITO_CORS_ORIGINS": "app.example"}, "origins such as https://"),
        ([], {"CACHITO_CORS_ORIGINS": "https://*.example"}, "origins such as https://"),
        (["--host", "a" * 70], {}, "check --host"),
        (["--root-path", "/a b"], {}, "a path such as /cachito"),
        (["--root-path", "/a/../b"], {}, "a path such as /cachito"),
        (["--prot", "1"], {}, "unrecognized arguments: --prot"),
    ],
)
def test_a_bad_setting_gives_one_line(arguments, variables, cause):
    assert cause in only_line(run("serve", *arguments, **variables))


def test_a_flag_beats_its_variable_which_beats_port(monkeypatch):
    monkeypatch.setenv("PORT", "1")
    monkeypatch.setenv("CACHITO_PORT", "")
    assert read_settings(ServerSettings).port == 1
    monkeypatch.setenv("CACHITO_PORT", "2")
    assert read_settings(ServerSettings).port == 2
    assert read_settings(ServerSettings, {"port": "3"}).port == 3


def test_a_misspelt_variable_is_pointed_out():
    with running_server(CACHITO_CORS_ORIGIN="https://a.example", CACHITO_API_PORT="x") as server:
        [warning] = [line for line in server.log.splitlines() if "not a setting" in line]
    assert 'CACHITO_CORS_ORIGIN is not a setting. Did you mean "CACHITO_CORS_ORIGINS"?' in warning


@pytest.mark.parametrize(
    ("variables", "warning"),
    [
        (
            {"CACHITO_PORT": "tcp://127.0.0.1:80", "CACHITO_SERVICE_PORT": "80"},
            'CACHITO_PORT="tcp://127.0.0.1:80" is ignored',
        ),
        ({"WEB_CONCURRENCY": "auto"}, 'WEB_CONCURRENCY="auto" is ignored'),
        ({"WEB_CONCURRENCY": "", "CACHITO_HOST": ""}, "set CACHITO_HOST=0.0.0.0"),
    ],
)
def test_what_a_platform_sets_gives_one_warning_and_does_not_stop_it(variables, warning):
    with running_server(**{"CACHITO_HOST": "127.0.0.1"} | variables) as server:
        [line] = [line for line in server.log.splitlines() if line.startswith("cachito-api:")]
    assert warning in line


def test_web_concurrency_is_the_fallback_for_workers(monkeypatch):
    monkeypatch.setenv("WEB_CONCURRENCY", "3")
    assert read_settings(ServerSettings).workers == 3
    monkeypatch.setenv("CACHITO_WORKERS", "2")
    assert read_settings(ServerSettings).workers == 2


def test_it_leaves_no_temporary_files(tmp_path):
    with running_server(TMPDIR=str(tmp_path)) as server:
        server.get("/healthz")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("cgroup", "files", "expected"),
    [
        ("", {}, 64),
        ("0::/", {"cpu.max": "max 100000"}, 64),
        ("0::/", {"cpu.max": "150000 100000"}, 2),
        ("0::/", {"cpu.max": "10000 100000"}, 1),
        ("0::/", {"cpu.max": "9000000 100000"}, 64),
        ("0::/pod/app", {"pod/cpu.max": "300000 100000", "pod/app/cpu.max": "max 100000"}, 3),
        (
            "5:memory:/a\n4:cpu,cpuacct:/docker/abc",
            {"cpu/cpu.cfs_quota_us": "400000", "cpu/cpu.cfs_period_us": "100000"},
            4,
        ),
        ("4:cpu:/", {"cpu/cpu.cfs_quota_us": "-1", "cpu/cpu.cfs_period_us": "100000"}, 64),
    ],
)
def test_workers_default_to_the_containers_cpus(tmp_path, monkeypatch, cgroup, files, expected):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(64), raising=False)
    tree = {"proc/self/cgroup": cgroup} | {f"sys/fs/cgroup/{k}": v for k, v in files.items()}
    for name, text in tree.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text + "\n")
    assert usable_cpus(tmp_path) == expected
