import re
import subprocess
import sys
from pathlib import Path

import pytest

from pbem.store.model.people import Role
from pbem.tags.verbs import BLOCKS, VERBS, read_command
from tests.support.tags import scan, vocabulary

ROWS = """\
from pbem.store.model.people import Role
from pbem.tags.commands import Pass
from pbem.tags.verbs import NarrationBlock, Verb
Verb("sound", read=lambda body, vocabulary: Pass(), role=Role.PLAYER)
Verb("no role", read=lambda body, vocabulary: Pass())
Verb("no reader", role=Role.PLAYER)
Verb("no command", read=lambda body, vocabulary: body, role=Role.PLAYER)
NarrationBlock("no reader", role=Role.REFEREE)
"""


def test_mypy_refuses_a_row_with_no_role_no_reader_or_no_command(tmp_path):
    rows = tmp_path / "rows.py"
    rows.write_text(ROWS)
    checked = subprocess.run(
        [sys.executable, "-m", "mypy", "--follow-imports=silent", f"--cache-dir={tmp_path}", rows],
        cwd=Path(__file__).parents[2],
        capture_output=True,
        text=True,
    )
    errors = dict(re.findall(r"rows\.py:(\d+): error: (.*)", checked.stdout))
    assert sorted(errors) == ["5", "6", "7", "8"], checked.stdout + checked.stderr
    assert 'Missing named argument "role"' in errors["5"]
    assert 'Missing named argument "read"' in errors["6"]
    assert '"str"' in errors["7"]
    assert 'Missing named argument "read"' in errors["8"]


@pytest.mark.parametrize("name", VERBS)
def test_every_row_is_found_in_a_post(name):
    body = {"next": " round", "end": " scene", "pick": " Bo", "mend": " asset Drone"}.get(name, "")
    assert [mark.verb for mark in scan(f"So [{name}{body}] then.")] == [name]


def test_who_may_use_what_and_what_rolls():
    def those(test):
        return " ".join(name for name, verb in VERBS.items() if test(verb))

    assert those(lambda verb: verb.role is Role.REFEREE) == (
        "set scene next end reveal pause resume initiative "
        "meter rule mishap undo refresh share invite topic house truth"
    )
    assert those(lambda verb: verb.rolls) == "roll task retry check determination initiative"
    assert those(lambda verb: verb.repeatable) == "odds status help history topic"
    assert BLOCKS == ("private", "post", "tell", "truth")


def test_a_block_that_only_sets_an_audience_yields_no_command():
    with pytest.raises(ValueError, match="no command"):
        read_command("private", "", vocabulary())
