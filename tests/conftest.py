import resource

import pytest
from hypothesis import HealthCheck, settings

from cachito_api.app import build_service
from cachito_api.settings import AppSettings
from tests.support.serving import running_server


def pytest_addoption(parser):
    parser.addoption(
        "--thorough", action="store_true", help="add the long tests, and try many more examples"
    )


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


def pytest_collection_modifyitems(config, items):
    if not config.getoption("thorough", False):
        long = [item for item in items if item.get_closest_marker("long")]
        config.hook.pytest_deselected(items=long)
        items[:] = [item for item in items if not item.get_closest_marker("long")]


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
