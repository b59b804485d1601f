"""Running the real server for a test, on loopback."""

import json
import os
import re
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from dataclasses import dataclass
from http.client import HTTPResponse
from pathlib import Path
from urllib.request import urlopen

ROOT = Path(__file__).parent.parent.parent
COMMAND = Path(sys.executable).with_name("cachito-api")

# Only a bound on hanging: no test passes or fails on how quick something is.
PATIENCE = 60


def clean_environment(**variables):
    ours = ("CACHITO_", "PORT", "WEB_CONCURRENCY")
    inherited = {k: v for k, v in os.environ.items() if not k.startswith(ours)}
    return inherited | variables


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return result


def raw_post(path, body, *headers):
    lines = [f"POST {path} HTTP/1.1", "Host: test", f"Content-Length: {len(body)}", *headers]
    return "\r\n".join([*lines, "", ""]).encode() + body


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as spare:
        return spare.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def read_reply(connection):
    reply = HTTPResponse(connection)
    reply.begin()
    reply.json = json.loads(reply.read())
    return reply


def read_to_the_end(connection):
    return b"".join(iter(lambda: connection.recv(65536), b""))


@dataclass
class Server:
    process: subprocess.Popen
    folder: Path
    port: int = 0

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self):
        return (self.folder / "stderr").read_text()

    @property
    def output(self):
        return (self.folder / "stdout").read_text()

    @property
    def worker_pids(self):
        return [int(pid) for pid in re.findall(r"Booting worker with pid: (\d+)", self.log)]

    def peak_megabytes(self):
        status = Path(f"/proc/{self.worker_pids[0]}/status").read_text()
        return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6

    def connect(self, sending=b""):
        connection = socket.create_connection(("127.0.0.1", self.port), timeout=PATIENCE)
        connection.sendall(sending)
        return connection

    def exchange(self, request):
        with self.connect(request) as connection:
            return read_reply(connection)

    def get(self, path):
        with urlopen(self.url + path, timeout=PATIENCE) as reply:
            return reply.read().decode()


@contextmanager
def running_server(*flags, workers=1, command=COMMAND, launch=None, **variables):
    """`launch` holds more arguments for Popen."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        with (folder / "stdout").open("w") as out, (folder / "stderr").open("w") as log:
            process = subprocess.Popen(
                [
                    *(command if isinstance(command, list) else [command]),
                    "serve",
                    "--workers",
                    str(workers),
                    *flags,
                ],
                env=clean_environment(**{"PORT": "0"} | variables),
                cwd=folder,
                **{"stdout": out, "stderr": log} | (launch or {}),
            )
        server = Server(process, folder)

        def listening():
            assert process.poll() is None, server.log
            return server.log.count("Worker ready") >= workers

        try:
            wait_for(listening)
            server.port = int(
                wait_for(lambda: re.search(r"Listening at: \S+:(\d+)", server.log))[1]
            )
            yield server
        finally:
            process.terminate()
            process.wait(PATIENCE)
