"""Reading each kind of forum's mail: its topic, its author, and what is only boilerplate."""

from pathlib import Path

import pytest

from pbem.errors import UsageError
from pbem.mail.gateways import origin, rejection
from pbem.settings.gateways import read_gateway
from pbem.settings.table import Table
from tests.mail.samples import mail, new

RULE = "-" * 36
LINK = "https://forum.test/boards/2/topics/7?r=9#message-9"
ELK = {
    "From": '"ann via Lantern" <noreply@forum.test>',
    "Reply_To": "post@forum.test",
    "References": "<7@forum.test>",
    "In_Reply_To": None,
    "X_Mailer": "ELK",
}


def gateway(kind, **keys):
    return read_gateway(Table(Path("pbem.toml"), "gateway", {"kind": kind, **keys}))


def forum(kind, topic=7, **keys):
    return gateway(kind, domain="forum.test", topic=topic, address="post@forum.test", **keys)


@pytest.mark.parametrize(
    ("subject", "is_ours"),
    [
        ("The Crypt", True),
        ("Re: [Lantern] The Crypt", True),
        ("AW: [Lantern] [Games] the crypt", True),
        ("New reply: The Crypt", True),
        ('Topic reply notification - "The Crypt"', True),
        ("The Crypt - New reply to watched thread", True),
        ("Re: [Lantern] The Crypt OOC", False),
        ("The Crypt (OOC)", False),
        ("The Crypt - OOC thread", False),
        ("The Crypt: Part 2", False),
        ("OOC: The Crypt", False),
        ("[Lantern] [OOC] The Crypt", False),
        ("Re: Return to The Crypt", False),
        ("New reply: The Crypt II", False),
    ],
)
@pytest.mark.parametrize("kind", ["forum", "elkarte"])
def test_a_title_must_be_the_whole_title(kind, subject, is_ours):
    assert bool(origin(mail(**ELK, Subject=subject), forum(kind, "The Crypt"))) is is_ours


@pytest.mark.parametrize("kind", ["forum", "elkarte"])
def test_a_number_outranks_the_subject(kind):
    both = forum(kind, [7, "9"])
    assert origin(mail(**ELK, Subject="Renamed"), both)
    assert origin(mail(**ELK | {"References": "<9@forum.test>"}), both)
    assert not origin(mail(**ELK | {"References": "<77@forum.test>"}, Subject="Turn 7"), both)


@pytest.mark.parametrize(
    ("kind", "address"),
    [
        ("discourse", "https://forum.test/t/the-crypt/7/31"),
        ("discourse", "https://forum.test/t/7/31"),
        ("redmine", LINK),
        ("elkarte", "https://forum.test/index.php?topic=7.msg31#msg31"),
    ],
)
def test_a_topic_may_be_given_by_its_web_address(kind, address):
    assert forum(kind, address).topics == ("7",)


@pytest.mark.parametrize("topic", ["The Crypt", [], [7, 0], True, 1.5, [[7]]])
def test_a_topic_that_is_no_number_is_refused(topic):
    with pytest.raises(UsageError, match=r"gateway\.topic must be"):
        forum("redmine", topic)


def test_elkartes_author_is_in_its_own_footer_if_from_names_only_the_site():
    footers = (f"{RULE}\nPosting Information:\n{who} replied to the topic 'X'.\n" for who in ("ref", "Ann P"))
    post = mail("Hm.\n" + "".join(footers), **ELK | {"From": "Lantern via Lantern <noreply@forum.test>"})
    assert origin(post, forum("elkarte")).forum == "ann p"


def test_only_a_personal_message_is_private_on_elkarte():
    subject = "New Personal Message: A word"
    message = mail(**ELK | {"References": None}, Subject=subject, Message_ID=f"<{'a' * 32}-p3@forum.test>")
    assert origin(message, forum("elkarte")).private
    assert not origin(mail(**ELK, Subject=subject), forum("elkarte")).private


@pytest.mark.parametrize(
    ("kind", "text", "words"),
    [
        ("redmine", f"{LINK}\nAnn Player\n\nA\n\n-- \nYou asked for this mail.", "A"),
        ("redmine", f"Lantern news\n\n{LINK}\nAnn\n\nBo wrote in message#3:\n> old\n\nA", "A"),
        ("redmine", f"{LINK}\r\r\nAnn\r\r\n\r\r\nA\r\r\nB", "A\nB"),
        ("redmine", f"{LINK}\nAnn\n\nA\n--\n[roll 1d6]", "A\n--\n[roll 1d6]"),
        ("elkarte", f"A\n{RULE}\nB\n\n{RULE}\nPosting Information:\n\n[abc-m3]", f"A\n{RULE}\nB"),
        ("elkarte", f"You have received a personal message from ann on X\nIt is:\n\nA\n\n{RULE}\nBye", "A"),
    ],
)
def test_boilerplate_is_not_the_players_words(kind, text, words):
    assert new(text, gateway=forum(kind)) == [words]


def test_a_list_with_no_headers_of_its_own_is_known_by_its_envelope():
    plain = gateway("list", address="crypt@lists.test")
    assert origin(mail(Return_Path="<crypt+bounces-4-game=example.org@lists.test>"), plain)
    assert not origin(mail(Return_Path="<other+bounces-4-game=example.org@lists.test>"), plain)
    assert not origin(mail(To="crypt@lists.test"), plain)


def test_sympas_refusal_is_a_rejection_in_any_language():
    notice = mail(From="sympa-request@lists.test", Subject="Diffusion", Content_Type="multipart/report")
    assert rejection(notice, gateway("sympa", address="crypt@lists.test"))
