"""Real servers. Where they are absent these tests skip, or fail if PBEM_REQUIRE_SERVERS=1."""

import os
from contextlib import ExitStack
from secrets import token_hex

import pytest

from tests.support import servers, servers_gateways, servers_mailman


def require(absent):
    if absent and os.environ.get("PBEM_REQUIRE_SERVERS") == "1":
        pytest.fail(absent, pytrace=False)
    if absent:
        pytest.skip(absent)


@pytest.fixture(scope="session")
def mail_host():
    """Dovecot and Postfix, shared by all tests."""
    require(servers.absent())
    with servers.MailHost() as host:
        yield host


@pytest.fixture
def address():
    """Makes addresses that no other test has: `address("ann")`."""
    test = token_hex(4)
    return lambda name, domain="game.test": f"{name}-{test}@{domain}"


@pytest.fixture
def mailing_list(mail_host):
    """Starts a Mailman list for this test: `mailing_list(members)` has `.address` and `.list_id`."""
    require(servers_mailman.absent())
    with ExitStack() as stack:
        yield lambda members: stack.enter_context(servers_mailman.mailing_list(mail_host, members))


@pytest.fixture
def sympa_list(mail_host):
    """Starts a Sympa list for this test: `sympa_list(members)` gives its address."""
    require(servers_gateways.absent(servers_gateways.SYMPA))
    with ExitStack() as stack:
        yield lambda members: stack.enter_context(servers_gateways.sympa_list(mail_host, members))


@pytest.fixture
def redmine(mail_host):
    """Starts Redmine for this test: `redmine({"game": address, "ref": address, ...})`."""
    require(servers_gateways.absent(servers_gateways.REDMINE))
    with ExitStack() as stack:
        yield lambda members: stack.enter_context(servers_gateways.redmine(mail_host, members))
