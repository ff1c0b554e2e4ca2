import base64
from collections import namedtuple

import pytest

from pbem.mail import mime
from pbem.mail.files import read_files
from pbem.mail.message import Unreadable
from pbem.mail.text import read_text
from tests.mail.samples import mail, multipart

Found = namedtuple("Found", "name content_type size")
TEXT = ("text/plain", "A")


def picture(size=3, headers="; name=map.png"):
    return f"image/PNG{headers}\nContent-Transfer-Encoding: base64", base64.encodebytes(bytes(size)).decode()


def files(content_type, body, **headers):
    found = read_files(mail(body, Content_Type=content_type, **headers))
    return tuple(Found(each.name, each.content_type, len(each.content())) for each in found)


def test_attachments_and_inline_pictures_in_order():
    page = multipart("related", ("text/html", "<img src=cid:a>"), picture(200, ""), boundary="page")
    words = multipart("alternative", TEXT, ("text/watch-html", "A"), page, boundary="words")
    notes = ("text/plain\nContent-Disposition: inline; filename=notes.txt", "notes")
    assert files(*multipart("mixed", words, picture(), ("text/plain", "B"), notes)) == (
        Found("image.png", "image/png", 200),
        Found("map.png", "image/png", 3),
        Found("notes.txt", "text/plain", 5),
    )


@pytest.mark.parametrize(
    "part",
    [TEXT, multipart("signed", TEXT, ("application/pgp-signature; name=signature.asc", "x"))],
    ids=["plain", "signed"],
)
def test_words_and_signatures_are_not_files(part):
    assert files(*part) == ()


def test_files_of_an_enclosed_mail():
    content_type, body = multipart("mixed", ("text/plain; name=a", "old"), picture(), boundary="inner")
    enclosed = ("message/rfc822", f"Subject: Map\nContent-Type: {content_type}\n\n{body}")
    assert files(*multipart("mixed", TEXT, enclosed)) == (Found("map.png", "image/png", 3),)


def test_a_mail_that_is_one_file():
    found = files("application/pdf", "%PDF", Content_Disposition="attachment; filename=a.pdf")
    assert found == (Found("a.pdf", "application/pdf", 4),)


@pytest.mark.parametrize(
    ("parameter", "name"),
    [
        ("filename*=utf-8''pl%C3%A1n.png", "plán.png"),
        ("filename*0*=iso-8859-1''pl%E1; filename*1=n.png", "plán.png"),
        ('filename="=?utf-8?q?pl=C3=A1n.png?="', "plán.png"),
        ('filename="plán.png"', "plán.png"),
        ("filename*=utf-8''a%0D%0Ab%1B%E2%80%AE.png", "a b.png"),
        ("filename*=a; filename*0=b", "image.png"),
    ],
)
def test_name(parameter, name):
    [found] = files(*multipart("mixed", TEXT, picture(3, f"\nContent-Disposition: attachment; {parameter}")))
    assert found.name == name


@pytest.mark.parametrize("size", [0, 1, 2, 3, 57, 100_000])
def test_size_is_that_of_the_decoded_file(size):
    assert files(*multipart("mixed", TEXT, picture(size)))[0].size == size


def test_the_limits_hold():
    with pytest.raises(Unreadable, match="too_many_parts"):
        files(*multipart("mixed", *[picture()] * 501))


def test_the_mail_is_parsed_once(monkeypatch):
    content_type, body = multipart("mixed", TEXT, picture())
    post = mail(body, Content_Type=content_type)
    text = read_text(post)
    monkeypatch.delattr(mime, "BytesFeedParser")
    assert (len(read_files(post)), read_text(post)) == (1, text)
