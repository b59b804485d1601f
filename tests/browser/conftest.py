import pytest

from tests.support.pages.browsing import launched, phone


# Not for the session, as other folders start a Playwright of their own, and two cannot nest.
@pytest.fixture(scope="module", params=["chromium", "firefox"])
def browser(request):
    with launched(request.param) as each:
        yield each


@pytest.fixture
def page(browser, server):
    with phone(browser, server.url) as opened:
        yield opened


@pytest.fixture
def troubled_page(browser, server):
    """One whose requests may fail."""
    with phone(browser, server.url, expect_errors=True) as opened:
        yield opened
