"""A mail is cut into the parts that the standard library finds in it."""

import email
import random

import pytest

from pbem.mail import mime
from pbem.mail.headers import read_mail
from pbem.mail.message import Unreadable

LINES = ["Words.", "", "--", "-- ", "--b1x", " --b1", "To: x", "From here on", "caf=C3=A9", "é"]
HEADS = ["", "Content-Type: text/html;\n charset=utf-8\n", "Content-Transfer-Encoding: quoted-printable\n"]


def entity(chance, depth):
    kind = chance.choice(["leaf", "mixed", "digest", "rfc822", "report"] if depth < 4 else ["leaf"])
    if kind == "leaf":
        return f"{chance.choice(HEADS)}\n" + "\n".join(["Text", *chance.choices(LINES, k=4)])
    if kind == "rfc822":
        mbox = chance.choice(["", "From ann Mon Jan 4\n"])
        return f"Content-Type: message/rfc822\n\n{mbox}Subject: Old\n{entity(chance, depth + 1)}"
    if kind == "report":
        return "Content-Type: message/delivery-status\n\nReporting-MTA: a\n\nStatus: 5.1.1\nAction: failed"
    line, padding = f"--b{depth}", chance.choice(["", " \t"])
    parts = "".join(f"{line}{padding}\n{entity(chance, depth + 1)}\n" for _ in range(chance.randint(1, 3)))
    before, after = chance.choice(["", "A preamble.\n"]), chance.choice(["", "\nAn epilogue."])
    return f'Content-Type: multipart/{kind}; boundary="b{depth}"\n\n{before}{parts}{line}--{after}'


def shape(root):
    return [(part.get_content_type(), part.get_payload(decode=True)) for part in root.walk()]


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_any_sound_tree_is_the_librarys(line_end):
    chance = random.Random(1)
    for _ in range(300):
        raw = f"From: ann@example.org\n{entity(chance, 1)}".replace("\n", line_end).encode()
        assert shape(mime.read_parts(read_mail(raw))) == shape(email.message_from_bytes(raw)), raw


@pytest.mark.parametrize(
    "body",
    [
        "--b\n\nOne\n--b\n\nTwo",
        "--b\n--b\nOne\n--b\nFrom here on\n\nTwo\n--b--",
        "--b\n\n--b\nTo: x\n--b--\n",
    ],
    ids=["never closed", "no blank line", "empty parts"],
)
def test_a_careless_tree_loses_no_words(body):
    raw = f"Content-Type: multipart/mixed; boundary=b\n\n{body}".encode()
    read = b" ".join(map(mime.content, mime.children(mime.read_parts(read_mail(raw))))).decode()
    assert read.split() == [word for word in body.split() if word not in ("--b", "--b--", "To:", "x")]


def test_a_flood_of_near_boundaries_is_refused():
    raw = b"Content-Type: multipart/mixed; boundary=b\n\n--b\n\n" + b"--bx\n" * 30_000
    with pytest.raises(Unreadable, match="malformed_parts"):
        mime.read_parts(read_mail(raw))
