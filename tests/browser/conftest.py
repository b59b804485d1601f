import pytest

from tests.support.pages.browsing import phone


@pytest.fixture
def page(browser, server):
    with phone(browser, server.url) as opened:
        yield opened


@pytest.fixture
def troubled_page(browser, server):
    """One whose requests may fail."""
    with phone(browser, server.url, expect_errors=True) as opened:
        yield opened
