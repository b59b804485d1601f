import mimetypes
import re
from urllib.parse import urljoin

import pytest

from tests.support.examples import problem_of


@pytest.mark.parametrize("path", ["/", "/docs", "/docs/"])
def test_a_page_has_a_strict_policy_and_all_its_files_come_from_here(client, path):
    page = client.get(path)
    policy = page.headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'") and not re.search(r"unsafe|http|\*", policy)
    links = re.findall(r'(?:src|href)="([^"]+)"', page.text)
    assert len(links) >= 3
    for link in links:
        assert "//" not in link
        with client.get(urljoin(path, link)) as response:
            assert response.status_code == 200


@pytest.mark.parametrize(
    "path", ["/static/none.js", "/static/../__init__.py", "/static/page.html", "/swagger/LICENSE"]
)
def test_no_other_file_is_served(client, path):
    problem_of(client.get(path), 404, "not_found")


def test_a_condition_on_a_file_gives_the_file_or_a_problem(client):
    with client.get("/static/main.js", headers={"If-Match": '"other"'}) as response:
        assert response.status_code == 200
    beyond = client.get("/static/main.js", headers={"Range": "bytes=999999-"})
    problem_of(beyond, 416, "bad_request")
    assert beyond.headers["Content-Range"] == f"bytes */{response.content_length}"


@pytest.mark.parametrize("path", ["/static/main.js", "/swagger/swagger-ui-bundle.js"])
def test_a_scripts_type_does_not_depend_on_the_system(client, monkeypatch, path):
    monkeypatch.setattr(mimetypes, "guess_type", lambda *_: ("text/plain", None))
    with client.get(path) as response:
        assert response.mimetype == "text/javascript"
