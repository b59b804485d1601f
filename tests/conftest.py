import resource

import pytest
from hypothesis import HealthCheck, settings

from cachito_api.app import build_service
from cachito_api.settings import AppSettings
from tests.support.serving import running_server


def pytest_addoption(parser):
    parser.addoption("--thorough", action="store_true", help="try many more random examples")


def pytest_configure(config):
    # Seeded, and with no deadline, so that a busy machine changes no result.
    settings.register_profile(
        "seeded",
        max_examples=100 if config.getoption("thorough", False) else 15,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    settings.load_profile("seeded")


def pytest_generate_tests(metafunc):
    if metafunc.definition.get_closest_marker("firefox"):
        metafunc.parametrize("browser", ["chromium", "firefox"], indirect=True)


@pytest.fixture
def browser(request):
    # Imported here, as `make test` installs no Playwright.
    from tests.support.pages.browsing import shared_browser

    return shared_browser(getattr(request, "param", "chromium"))


@pytest.fixture(scope="session")
def client():
    return build_service(AppSettings()).app.test_client()


@pytest.fixture(scope="session")
def server():
    with running_server() as running:
        yield running
        assert "Traceback" not in running.log


@pytest.fixture
def room_for_many_connections():
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 10_240), hard))
