import resource

import pytest
from hypothesis import HealthCheck, settings

from cachito_api.app import build_service
from cachito_api.settings import AppSettings
from tests.serving import running_server

# Seeded, and with no deadline, so that a busy machine changes no result.
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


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
