"""A game through a real Mailman 3 list that rewrites From, with `pbem run` on Postfix and Dovecot."""

import json

from tests.interop.members import Member
from tests.support.hosting import Site, game_toml, mailbox_toml
from tests.support.servers_common import until


def test_a_game_with_a_private_ruling(tmp_path, mail_host, address, mailing_list):
    game = address("game")
    ref, ann, bob = (Member(mail_host, address(name, "players.test")) for name in ("ref", "ann", "bob"))
    table = mailing_list([game, ref.address, ann.address, bob.address])
    gateway = f'gateway = {{ kind = "mailman", list_id = "{table.list_id}", address = "{table.address}" }}'
    site = Site(
        tmp_path,
        mailbox_toml("main", game, mail_host.imap_url, mail_host.smtp_url),
        game_toml(referee=ref.address, players=(ann.address, bob.address), more=gateway),
    )
    with site.running() as daemon:
        ann.receives(table.address)
        task = ann.send("I ease her in. [task Pilot-2, Dex 8, to dock]", table.address)
        request = ref.receives("Suggested:")
        assert request.private and not request.message["list-id"]
        ref.send("Difficult, mind the debris", game, answering=request)
        result = bob.receives("Difficult (12+)")
        assert result.message["from"].addresses[0].addr_spec == table.address
        assert result.message["in-reply-to"] == task
        assert ann.receives("mind the debris").private

        # Through the list and directly at once, with the result quoted.
        both = bob.send("I hold on. [roll 1d6 grip]", table.address, game, answering=result)
        assert ann.receives("grip: ").message["in-reply-to"] == both
        until(lambda: daemon.log.count("our own post") == 2, "both echoes")
        assert daemon.stop() == 0
    rolls = [json.loads(line) for line in site.pbem("log", "--json").stdout.splitlines()]
    assert [roll["label"] for roll in rolls] == ["dock", "grip"]
    key = request.subject[-26:-1].encode()
    assert not any(b"debris" in mail.raw or key in mail.raw for mail in bob.inbox())
    assert sum(mail.private for mail in bob.inbox()) == 1
