import pytest

from tests.support.typing_table import Table


@pytest.fixture
def ship(campaign):
    return Table(campaign, "traveller")


@pytest.fixture
def reactor(campaign):
    return Table(campaign, "crs")
