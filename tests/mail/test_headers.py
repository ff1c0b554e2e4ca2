import pytest

from pbem.mail.headers import read_mail
from pbem.mail.message import Address
from tests.mail.samples import mail, raw

SENDERS = {
    "upper case": ("Ann <ANN@Example.org>", "Ann", "ann@example.org"),
    "leading dot": (".Ann <a@b.c>", ".Ann", "a@b.c"),
    "unquoted comma": ("Player, Ann <a@b.c>", "Player, Ann", "a@b.c"),
    "address as a bare name": ("a@b.c <a@b.c>", "a@b.c", "a@b.c"),
    "brackets in a bare name": ("Ann [Ref] <a@b.c>", "Ann [Ref]", "a@b.c"),
    "name in a comment": ("a@b.c (Ann)", "Ann", "a@b.c"),
    "raw UTF-8": ("Åsa <a@b.c>", "Åsa", "a@b.c"),
    "encoded newline": ("=?utf-8?q?Ann=0D=0ABcc:_x=1B?= <a@b.c>", "Ann Bcc: x", "a@b.c"),
    "address as a quoted name": ('"<ref@b.c>" <a@b.c>', "<ref@b.c>", "a@b.c"),
    "address as an encoded name": ("=?utf-8?q?=3Cref=40b.c=3E?= <a@b.c>", "<ref@b.c>", "a@b.c"),
    "address in a nested comment": ("((x) <ref@b.c>) a@b.c", "(x) <ref@b.c>", "a@b.c"),
    "two addresses": ("a@b.c, ref@b.c", "", ""),
    "two headers": ("a@b.c\nFrom: ref@b.c", "", ""),
    "no domain": ("a@", "", ""),
    "endless comment": ("(" * 5000, "", ""),
}


@pytest.mark.parametrize("case", SENDERS)
def test_sender(case):
    value, name, email = SENDERS[case]
    assert mail(From=value).sender == Address(name, email)


def test_recipients_include_groups_and_skip_nonsense():
    post = mail(To="a@, Table: B@x.org, c@x.org;", Cc="undisclosed-recipients:;", Delivered_To="G@x.org")
    assert (post.recipients, post.delivered_to) == (("b@x.org", "c@x.org"), ("g@x.org",))


def test_subject_with_a_character_split_between_encoded_words():
    assert mail(Subject="Re: =?utf-8?q?caf=C3?=\n =?utf-8?q?=A9?= né").subject == "Re: café né"


def test_subject_in_an_unknown_charset_stays_encoded():
    assert mail(Subject="=?nope?q?=FF?=").subject == "=?nope?q?=FF?="


def test_parent_comes_last_and_malformed_ids_are_dropped():
    post = mail(References="<a@x> <p@x>\n <b c@x> <é@x> <d@x>", In_Reply_To="<p@x> (Rhea's mail)")
    assert post.references == ("<a@x>", "<d@x>", "<p@x>")


def test_ids_without_brackets_or_in_encoded_words():
    post = mail(Message_ID="a@b", In_Reply_To="=?utf-8?q?=3Cp=40?= =?utf-8?q?x=3E?=")
    assert (post.message_id, post.references) == ("<a@b>", ("<p@x>",))


def test_derived_id_ignores_the_route_but_not_the_text():
    first = raw("I wait.\n", Message_ID=None)
    again = b"Received: by mx2\r\n" + first.replace(b"\n", b"\r\n")
    assert read_mail(first).message_id == read_mail(again).message_id
    assert read_mail(first).message_id != mail("I run.\n", Message_ID=None).message_id


def test_header_block_alone_keeps_every_value():
    assert read_mail(b"X-A: 1\r\n 2\r\nx-a: 3").headers == {"x-a": ["1 2", "3"]}


def test_a_bare_carriage_return_starts_no_header():
    assert mail(X_Added="x\rCc: eve@example.org").recipients == ("game@example.org",)


def test_a_saved_file_may_start_with_a_byte_order_mark_or_an_mbox_line():
    for start in (b"\xef\xbb\xbf", b"From ann@example.org Mon Jan  4 09:00:00 2027\n"):
        assert read_mail(start + raw()).headers == mail().headers


def test_carriage_returns_alone_as_line_ends():
    assert read_mail(raw("A\n").replace(b"\n", b"\r")) == mail("A\n")
