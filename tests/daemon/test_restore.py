import os
import shutil

import pytest

from tests.support.hosting import ANN, BOB
from tests.support.table import DAY


def test_mail_since_a_backup_comes_out_the_same_and_then_the_seed_is_new(site, pbem, rolls):
    file = site.folder / "games.zip"
    with site.serving():
        site.answer(site.post())
        pbem("backup", file)
        ids = [site.post()]
        site.referee("[scene Hold] [roll 9d100, secret]")
        ids.append(site.post("[roll 9d100]", BOB))
        site.referee("[end scene]")
        ids.append(site.post("[roll 9d100]"))
        site.answer(ids[-1])
        refused = site.pbem("restore", file)
        assert (refused.returncode, "already running" in refused.stderr) == (1, True)
    before, sent = rolls(), site.sent()
    copy = site.folder / "copy"
    shutil.copytree(site.data, copy)
    pbem("restore", file)
    assert len(rolls()) == 1
    site.post("[roll 9d100]", ANN)
    site.once()
    *replayed, after = rolls()
    assert replayed == before
    for id in ids:
        first, second = [mail for mail in site.answers(id) if "Move" in mail.text]
        assert (first.message["message-id"], first.text) == (second.message["message-id"], second.text)
    known = {mail.message["message-id"] for mail in sent}
    notice, _ = [mail for mail in site.sent(ANN) if mail.message["message-id"] not in known]
    assert "new seed" in notice.text
    # The same post, had there been no restore, meets the old seed.
    shutil.rmtree(site.data)
    copy.rename(site.data)
    site.once()
    assert rolls()[-1]["dice"] != after["dice"]


def test_rounds_that_closed_since_a_backup_close_again_between_the_same_posts(site, pbem, rolls, status):
    site.ahead = -7 * DAY
    site.referee("[scene Reactor, deadline 2 days] [meter Heat, size 60, TN 8]")
    site.once()
    pbem("backup", site.folder / "games.zip")
    for _ in range(3):
        site.post("[task Heat, Routine, Pilot-2, Dex 8]")
        site.once()
        site.ahead += 2 * DAY + 60
        site.once()
        site.ahead += 60
    before = rolls(), status()["games"]["derelict"]["round"]
    assert (len(before[0]), before[1]) == (3, 4)
    pbem("restore", site.folder / "games.zip")
    site.once()
    assert (rolls(), status()["games"]["derelict"]["round"]) == before


def test_a_quiet_game_gets_its_new_seed_once(site, pbem):
    pbem("backup", site.folder / "games.zip")
    (site.data / "games/derelict/state.json").write_text("")
    pbem("restore", site.folder / "games.zip")
    site.once()
    site.once()
    assert ["new seed" in mail.text for mail in site.sent(ANN)] == [False, True]


@pytest.mark.skipif(os.geteuid(), reason="only root can give a file away")
def test_root_may_not_leave_files_that_the_daemon_cannot_use(site, pbem):
    pbem("backup", site.folder / "games.zip")
    os.chown(site.data / "lock", 4242, -1)
    refused = site.pbem("restore", site.folder / "games.zip")
    assert (refused.returncode, "sudo -u '#4242'" in refused.stderr) == (2, True)
