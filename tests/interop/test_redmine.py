"""A game in a real Redmine's forum, with `pbem run` on Postfix and Dovecot."""

from tests.interop.members import Member
from tests.support.hosting import Site, mailbox_toml
from tests.support.servers_common import until

OPENING = """[post]The hull groans. **Nobody** moves.

The deck plan is at https://maps.test/wreck[/post]
[scene Breach] [meter Patch, 2/6, Easy, wins] [meter Air, size 4, timer]"""


def game_toml(forum, people):
    ref, *players = (
        f'{{ email = "{each.address}", name = "{name.title()}", forum = "{name}" }}'
        for name, each in people.items()
    )
    return (
        f'[games.wreck]\nmailbox = "main"\ntitle = "The Wreck"\nrules = "traveller"\n'
        f"referee = {ref}\nplayers = [{', '.join(players)}]\n"
        f'gateway = {{ kind = "redmine", domain = "lists.test", address = "{forum.address}", topic = 1 }}\n'
    )


def test_a_roll_a_ruling_a_referees_post_and_a_round(tmp_path, mail_host, address, redmine):
    game = address("game")
    people = {name: Member(mail_host, address(name, "players.test")) for name in ("ref", "ann", "bob")}
    forum, ref = (
        redmine({"game": game} | {name: each.address for name, each in people.items()}),
        people["ref"],
    )
    site = Site(
        tmp_path, mailbox_toml("main", game, mail_host.imap_url, mail_host.smtp_url), game_toml(forum, people)
    )

    def shown(words):
        return until(lambda: next((post for post in forum.posts() if words in post), None), words, 90)

    with site.running() as daemon:
        # Before the forum has mailed anything.
        ref.send(OPENING, game, answering=ref.receives("Keep this mail"))
        opening = shown("The hull groans.")
        assert "<strong>Nobody</strong>" in opening and 'href="https://maps.test/wreck"' in opening
        assert "██░░░░ Patch" in opening and "|" not in opening and "\\" not in opening

        forum.reply("bob", "To roll, write [roll 1d20 example].", topic=2)
        forum.reply("ann", "I look about. [roll 1d6 glance]")
        assert shown("glance: ").count("<br") == 1

        forum.reply("ann", "I ease her in, très lentement. [task Pilot-2, Dex 8, to dock]")
        request = ref.receives("Suggested:")
        assert "très" in request.text and "/boards/" not in request.text and "Member" not in request.text
        ref.send("Difficult", game, answering=request)
        shown("Difficult (12+)")

        forum.reply("bob", "> I look about. [roll 1d6 glance]\n\nI wait. [pass]")
        shown("round 2")
        ours = len(forum.posts()) - 3
        until(lambda: daemon.log.count("our own post") == ours, "every echo")
        assert daemon.stop() == 0
    site.ahead = 3600
    site.once()
    assert len(site.pbem("log", "--json").stdout.splitlines()) == 2 and len(forum.posts(2)) == 1
    assert not any("by mail" in mail.text and not mail.private for mail in people["bob"].inbox())
