"""A game through stock Sympa, with `pbem run` on Postfix and Dovecot."""

from tests.interop.members import Member
from tests.support.hosting import Site, game_toml, mailbox_toml
from tests.support.servers_common import until


def test_a_roll_a_ruling_a_referees_post_and_a_round(tmp_path, mail_host, address, sympa_list):
    game = address("game")
    ref, ann, bob = (Member(mail_host, address(name, "players.test")) for name in ("ref", "ann", "bob"))
    table = sympa_list([game, ref.address, ann.address, bob.address])
    gateway = f'gateway = {{ kind = "list", list_id = "table.lists.test", address = "{table}" }}'
    site = Site(
        tmp_path,
        mailbox_toml("main", game, mail_host.imap_url, mail_host.smtp_url),
        game_toml(referee=ref.address, players=(ann.address, bob.address), more=gateway),
    )

    def on_list(words):
        mail = bob.receives(words)
        assert mail.message["list-id"] == "<table.lists.test>"
        return mail

    with site.running() as daemon:
        ann.receives(table)
        roll = ann.send("I look about. [roll 1d6 glance]", table)
        assert on_list("glance: ").message["in-reply-to"] == roll

        ann.send("I ease her in. [task Pilot-2, Dex 8, to dock]", table)
        ref.send("Difficult", game, answering=ref.receives("Suggested:"))
        on_list("Difficult (12+)")

        opening = "[post]The hull groans.[/post] [scene Breach] [meter Patch, size 30, Easy, wins]"
        ref.send(opening, game, answering=ref.receives("Keep this mail"))
        scene = on_list("The hull groans.")
        ann.send("I hold still. [pass]", table, answering=scene)
        bob.send("I wait. [pass]", table, answering=scene)
        on_list("round 2")
        posts = sum(game in mail.message["from"] and not mail.private for mail in bob.inbox())
        until(lambda: daemon.log.count("our own post") >= posts, "every echo")
        assert daemon.stop() == 0
    site.ahead = 3600
    site.once()
    assert all(mail.private or mail.message["list-id"] for mail in bob.inbox())
