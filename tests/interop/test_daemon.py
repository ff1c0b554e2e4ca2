"""`pbem run` as a process, on Dovecot and Postfix."""

import json

import pytest

from tests.support.hosting import TASK, Site, game_toml, mailbox_toml, write
from tests.support.table import Sent


class Table:
    def __init__(self, host, address, name="derelict", players=()):
        self.host, self.game = host, address(name)
        self.ref, self.ann = (address(f"{each}-{name}", "players.test") for each in ("ref", "ann"))
        self.toml = mailbox_toml(name, self.game, host.imap_url, host.smtp_url) + game_toml(
            name, name, self.ref, (self.ann, *players)
        )

    def post(self, by=None):
        raw, id = write(self.ann, TASK, self.game)
        (by or self.host.deliver)(raw, [self.game], self.ann)
        return id

    def mail(self, address, at_least):
        return [Sent((address,), raw) for raw in self.host.mail_for(address, at_least)]


@pytest.fixture
def table(mail_host, address):
    return Table(mail_host, address)


def once(site):
    done = site.pbem("run", "--once")
    assert done.returncode == 0, done.stderr
    return done.stderr


def rolls(site):
    return [json.loads(line) for line in site.pbem("log", "--json").stdout.splitlines()]


def test_a_mailed_task_is_answered_in_its_thread_without_a_poll(tmp_path, mail_host, address):
    tables = [Table(mail_host, address, name) for name in ("derelict", "crypt")]
    site = Site(tmp_path, *(table.toml for table in tables))
    assert site.pbem("check", "--probe").returncode == 0
    with site.running() as daemon:
        for table in tables:
            table.mail(table.ann, 1)
        ids = [table.post(mail_host.send) for table in tables]
        answers = [table.mail(table.ann, 2)[1] for table in tables]
        assert daemon.stop() == 0
    logged = {roll["game"]: roll for roll in rolls(site)}
    for id, answer, game in zip(ids, answers, ("derelict", "crypt"), strict=True):
        assert (answer.message["in-reply-to"], answer.message["references"]) == (id, id)
        assert answer.subject.startswith("Re: Turn")
        assert f"{tuple(logged[game]['dice'])}" in answer.text
        assert logged[game]["outcome"].upper() in answer.text
        assert daemon.log.count(id) == 1


def test_once_leaves_old_mail_alone_and_answers_new_mail_though_it_was_read(tmp_path, table, mail_host):
    old, site = table.post(), Site(tmp_path, table.toml)
    assert old not in once(site)
    assert all(table.mail(person, 1)[0].private for person in (table.ref, table.ann))
    id = table.post()
    with mail_host.client(table.game) as client:
        client.add_flags(client.search(), [rb"\Seen"])
    once(site)
    assert table.mail(table.ann, 2)[1].message["in-reply-to"] == id
    assert (once(site), len(rolls(site))) == ("", 1)


def test_a_changed_uidvalidity_rolls_nothing_twice(tmp_path, table, mail_host):
    table.post()
    site = Site(tmp_path, table.toml)
    with site.running() as daemon:
        table.mail(table.ann, 1)
        ids = [table.post()]
        table.mail(table.ann, 2)
        daemon.stop()  # a kill may come before that mail is noted as sent, and so repeat it
    mail_host.renumber(table.game)
    ids.append(table.post())
    with site.running():
        assert [mail.message["in-reply-to"] for mail in table.mail(table.ann, 3)[1:]] == ids
    assert len(rolls(site)) == 2


def test_the_referee_hears_of_an_address_that_postfix_refuses(tmp_path, mail_host, address):
    table = Table(mail_host, address, players=("unknown@players.test",))
    once(Site(tmp_path, table.toml))
    assert any("550" in mail.text and "unknown@" in mail.text for mail in table.mail(table.ref, 2))


def test_dovecots_junk_folder_and_a_large_mail_are_read(tmp_path, mail_host, table):
    site = Site(tmp_path, table.toml)
    once(site)
    with mail_host.client(table.game) as client:
        client.create_folder("Junk")
        client.append("Junk", write(table.ann, TASK, table.game)[0])
    padded = write(table.ann, TASK, table.game)[0].replace(b"text/plain", b"multipart/mixed; boundary=b")
    file = b"--b\r\nContent-Type: application/zip\r\n\r\n" + (b"A" * 76 + b"\r\n") * 60_000 + b"--b--\r\n"
    mail_host.deliver(padded.replace(b"\r\n\r\n", b"\r\n\r\n--b\r\n\r\n", 1) + file, [table.game], table.ann)
    log = once(site)
    assert ("asked to confirm" in log, len(rolls(site)), once(site)) == (True, 1, "")
