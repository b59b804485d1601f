"""The manual's first example, under Vite with no settings."""

import re
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.sdks.building import run
from tests.support.manual import PAGES
from tests.support.pages.browsing import launched
from tests.support.pages.hosting import OFFLINE, static_host
from tests.support.serving import free_port, wait_for

VITE = Path(__file__).with_name("node_modules") / ".bin/vite"
# The generated client has its own tests. This stands for it.
CLIENT = "class Configuration { constructor(given) { Object.assign(this, given); } }"
CALL = """
configuration.fetchApi("/v1/aces/to", { method: "POST", body: '{"quantity": 5}' })
  .then((reply) => reply.text(), String).then((text) => (document.body.textContent = text));
"""


@contextmanager
def built(project):
    run(VITE, "build", cwd=project)
    assert list((project / "dist").rglob("LICENSES*.txt"))
    with static_host(project / "dist") as url:
        yield url


@contextmanager
def in_development(project):
    port, log = free_port(), project.parent / "vite.log"
    command = [VITE, "--host", "127.0.0.1", "--port", str(port)]
    with log.open("w") as output, subprocess.Popen(command, cwd=project, stdout=output) as vite:
        try:
            wait_for(lambda: "ready" in log.read_text())
            yield f"http://127.0.0.1:{port}/"
        finally:
            vite.terminate()


@pytest.mark.parametrize("served", [built, in_development])
def test_it_works_as_written(tmp_path, served):
    project = tmp_path / "app"
    shutil.copytree(OFFLINE / "module", project / "node_modules/cachito-offline")
    example = re.search("```ts\n(.*?)```", PAGES["offline.md"], re.DOTALL)[1]
    (project / "main.js").write_text(CLIENT + example + CALL)
    (project / "package.json").write_text('{"type": "module"}')
    (project / "index.html").write_text('<body><script type="module" src="/main.js"></script>')
    with served(project) as url, launched() as browser:
        page = browser.new_page()
        page.goto(url)
        expect(page.locator("body")).not_to_be_empty()
        assert page.inner_text("body") == '{"minimum_quantity":3}'
