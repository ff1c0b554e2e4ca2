import json

import pytest

from pbem.cli import main
from tests.support.hosting import ScriptedSite
from tests.support.servers_imap import FaultyImap
from tests.support.servers_smtp import FaultySmtp


@pytest.fixture
def site(tmp_path):
    """A game whose welcomes have gone out."""
    with FaultyImap() as imap, FaultySmtp() as smtp:
        site = ScriptedSite(tmp_path, imap, smtp)
        site.once()
        yield site


@pytest.fixture
def pbem(site, capsys):
    """Runs a command that must succeed, in this process, and gives its output."""

    def run(*args):
        status = main(["--config", str(site.config), *map(str, args)])
        out, err = capsys.readouterr()
        assert status == 0, err
        return out

    return run


@pytest.fixture
def rolls(pbem):
    return lambda: [json.loads(line) for line in pbem("log", "--json").splitlines()]


@pytest.fixture
def status(pbem):
    return lambda: json.loads(pbem("status", "--json"))


@pytest.fixture
def hasty(monkeypatch):
    """The daemon does not wait long for a server, nor before it tries again."""
    for name in ("sending", "service"):
        monkeypatch.setattr(f"pbem.daemon.{name}._FIRST_WAIT", 0.02)
    monkeypatch.setattr("pbem.transport.imap.TIMEOUT", 1.0)
