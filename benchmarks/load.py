"""Running a server on one CPU, and wrk against it on another, over loopback."""

import json
import os
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from urllib.request import Request, urlopen

import psutil

from tests.support.serving import ROOT, free_port

HERE = Path(__file__).parent
BIN = Path(sys.executable).parent
CACHITO = [BIN / "cachito-api", "serve", "--workers", "1", "--port", "{port}"]
RELEASE_2_0_0 = "e6023ee"


def sources_at(commit):
    """A PYTHONPATH with the sources as they were at a commit: to see what a change has cost."""
    folder = ROOT / "build/earlier" / commit
    folder.mkdir(parents=True, exist_ok=True)
    sources = subprocess.check_output(["git", "archive", commit, "api", "rules"], cwd=ROOT)
    subprocess.run(["tar", "-x", "-C", folder], input=sources, check=True)
    return f"{folder / 'api'}:{folder / 'rules'}"


def command_at(commit):
    return ["env", f"PYTHONPATH={sources_at(commit)}", *CACHITO]


def raw_requests(path, bodies, *more_headers, version="1.1"):
    head = [f"POST {path} HTTP/{version}", "Host: 127.0.0.1", "Content-Type: application/json"]
    head += ["Accept-Language: es-PE,es;q=0.9,en;q=0.8", "Origin: https://app.example.com"]
    return [
        "\r\n".join([*head, *more_headers, f"Content-Length: {len(text)}", "", text]).encode()
        for text in (json.dumps(body, separators=(",", ":")) for body in bodies)
    ]


def pinned(command, index):
    if not hasattr(os, "sched_getaffinity"):
        return command
    return ["taskset", "-c", str(sorted(os.sched_getaffinity(0))[index]), *command]


@dataclass
class Server:
    url: str
    process: psutil.Process

    @property
    def port(self):
        return int(self.url.rpartition(":")[2])

    @property
    def worker(self):
        return (self.process.children() or [self.process])[0]

    def memory_mb(self):
        return self.worker.memory_info().rss / 1e6

    def cpu_seconds(self):
        return sum(sum(each.cpu_times()[:2]) for each in {self.process, self.worker})

    def post(self, path, body):
        headers = {"Content-Type": "application/json"}
        with urlopen(Request(self.url + path, json.dumps(body).encode(), headers)) as reply:
            return json.load(reply)

    def load(
        self,
        requests,
        seconds,
        connections,
        *,
        writes_in_step=0,
        through=None,
        faulty=False,
        once=False,
    ):
        """What `requests` cost this server. They may go `through` a proxy, and each only `once`."""
        url = (through or self).url
        with tempfile.NamedTemporaryFile() as file:
            file.write(b"\0".join(requests))
            file.flush()
            if writes_in_step:
                command = [sys.executable, HERE / "closed_loop.py", self.port, connections, seconds]
                command.append(writes_in_step)
            else:
                command = ["wrk", "-t1", f"-c{connections}", f"-d{seconds}s"]
                command += ["-s", HERE / "post.lua", url, "--"]
            cpu_before = self.cpu_seconds()
            command += [file.name, "once" if once else "again"]
            output = subprocess.check_output(pinned(list(map(str, command)), -1))
        totals = json.loads(output.splitlines()[-1])
        if totals["errors"] != totals["requests"] * faulty:
            raise SystemExit(f"{totals['errors']} requests to {url} failed")
        return {
            "requests": totals["requests"],
            "rate": totals["requests"] / totals["seconds"],
            "p99_ms": totals["p99_ms"],
            "cpu_us": (self.cpu_seconds() - cpu_before) / totals["requests"] * 1e6,
            "memory_mb": self.memory_mb(),
        }


@contextmanager
def running(command, cpu=0, port=None):
    port = port or free_port()
    command = pinned([str(word).replace("{port}", str(port)) for word in command], cpu)
    environment = os.environ | {"GOMAXPROCS": "1"}
    with tempfile.TemporaryFile() as log:
        process = psutil.Popen(command, env=environment, stdout=log, stderr=log)
        try:
            if not _comes_up(port):
                log.seek(0)
                raise SystemExit(f"{command} did not start:\n{log.read().decode()}")
            yield Server(f"http://127.0.0.1:{port}", process)
        finally:
            process.terminate()
            process.wait()


def _comes_up(port):
    for _ in range(200):
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return True
        time.sleep(0.1)
    return False
