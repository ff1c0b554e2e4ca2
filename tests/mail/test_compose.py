"""What we write, as the standard library reads it back."""

import email
import email.policy
import random

import pytest

from pbem.mail.compose import Attachment, Draft, compose

ODD = [
    "Plain",
    'Ann "the Knife" O\'Neil, Jr. <x@y> (ret.) \\',
    "Зоя 🎲 Müller",
    "=?utf-8?q?not_encoded?=",
    "One\r\nBcc: eve@elsewhere.test",
    "word " * 19 + "end",
    "é" * 100,
    "🎲" * 100,
    "nul\x00 and bell\x07",
]


def written(**fields):
    usual = {
        "sender": ("Game", "game@example.org"),
        "to": ("Ann", "ann@example.org"),
        "subject": "Turn 1",
        "message_id": "<ours@example.org>",
        "date": 1_800_000_000,
        "text": "Hello.",
    }
    raw = compose(Draft(**usual | fields))
    assert raw.isascii() and all(len(line) <= 998 for line in raw.split(b"\r\n"))
    assert not set(raw.replace(b"\r\n", b"")) & {0, 10, 13}
    mail = email.message_from_bytes(raw, policy=email.policy.default)
    assert not any(part.defects for part in mail.walk())
    return mail


def visible(text):
    return "".join(filter(str.isprintable, "".join(text.split())))


@pytest.mark.parametrize("text", ODD, ids=range(len(ODD)))
def test_odd_subjects_and_names_come_back_as_text(text):
    mail = written(subject=text, sender=(text, "game@example.org"), to=(text, "ann@example.org"))
    assert visible(mail["subject"]) == visible(text) and not mail["bcc"]
    for header, address in (("from", "game@example.org"), ("to", "ann@example.org")):
        [found] = mail[header].addresses
        assert (visible(found.display_name), found.addr_spec) == (visible(text), address)


@pytest.mark.parametrize("line_end", ["\n", "\r", "\r\n", "\r\n\r\n", "\x0b", "\x1c", "\u2028"])
def test_no_value_starts_a_header_or_the_body(line_end):
    odd = f"{line_end}Bcc: eve@elsewhere.test"
    draft = Draft(
        sender=(odd, f"game{odd}"),
        to=(odd, f"ann@example.org{odd}"),
        subject=odd,
        message_id=f"<a@b>{odd}",
        date=0,
        text="Hello.",
        in_reply_to=f"<c@d>{odd}",
        references=("", f"<c@d>{odd}"),
        auto_submitted=f"no{odd}",
        attachments=(Attachment(f'a"{odd}', f"image/png;{odd}", b"x"),),
    )
    mail = email.message_from_bytes(compose(draft))
    assert [part["bcc"] for part in mail.walk()] == [None] * 3
    assert [part.get_payload(decode=True) for part in mail.get_payload()] == [b"Hello.\r\n", b"x"]


def test_a_draft_always_gives_the_same_bytes():
    files = (Attachment("a.zip", "application/zip", b"x"),)
    people = {"sender": ("Game", "game@example.org"), "to": ("Ann", "ann@example.org")}
    draft = Draft(**people, subject="é", message_id="<a@b>", date=0, text="A", html="B", attachments=files)
    assert compose(draft) == compose(draft)


def test_a_file_keeps_a_name_beyond_ascii():
    mail = written(attachments=(Attachment('Карта "A".png', "image/png", b"x"),))
    assert [part.get_filename() for part in mail.iter_attachments()] == ['Карта "A".png']


def test_long_ids_are_never_encoded_or_cut():
    ids = tuple(f"<{letter * 880}@example.org>" for letter in "abc")
    mail = written(in_reply_to=ids[-1], references=ids)
    assert mail["in-reply-to"] == ids[-1] and tuple(mail["references"].split()) == ids


@pytest.mark.parametrize(
    ("address", "header"),
    [
        ("ann@bücher.example", "ann@xn--bcher-kva.example"),
        ("ann@straße.example", "ann@xn--strae-oqa.example"),
        ("ann@ü_.example", "undisclosed-recipients:;"),
        ("zoë@example.org", "undisclosed-recipients:;"),
    ],
)
def test_an_international_address_is_written_in_ascii(address, header):
    assert written(to=("", address))["to"] == header


@pytest.mark.parametrize("seed", range(20))
def test_any_text_and_attachment_come_back_whole(seed):
    chance = random.Random(seed)
    pieces = ["\n", " ", "\t", ".", "=", "=_pbem_alternative", "--", "From ", "é", "🎲", "x" * 90]
    text, content = "".join(chance.choices(pieces, k=200)) + "end", chance.randbytes(500)
    mail = written(text=text, html=text, attachments=(Attachment("a.zip", "application/zip", content),))
    for kind in ("plain", "html"):
        assert mail.get_body((kind,)).get_content().replace("\r\n", "\n") == text + "\n"
    assert [part.get_content() for part in mail.iter_attachments()] == [content]
