import random
import re
from contextlib import suppress

import pytest

from pbem.mail.bounces import read_bounce, rejection_cause
from pbem.mail.files import read_files
from pbem.mail.gateways import origin, rejection
from pbem.mail.headers import read_mail
from pbem.mail.message import Unreadable
from pbem.mail.screening import automatic
from pbem.mail.text import read_text
from tests.mail.samples import DISCOURSE, MAILMAN, OUTLOOK, WROTE, multipart, new, raw

CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
PIECES = [
    WROTE,
    OUTLOOK,
    "",
    "A [roll 2d6]",
    "--",
    "____",
    "To: x",
    "[quote]",
    "[/quote]",
    "é:",
    "<b>",
    "| x",
]
DAMAGE = [b"\n", b"\r", b"\0", b"\xff", b"=?", b"*=", b'"', b"<", b";", b"--cut", b"(", b" ", b">"]


def check(data):
    mail = read_mail(data)
    assert re.fullmatch("<[!-~]+>", mail.message_id)
    assert not CONTROL.search(mail.subject + mail.sender.name + mail.sender.email)
    for gateway in None, MAILMAN, DISCOURSE:
        automatic(mail, bool(gateway and (origin(mail, gateway) or rejection(mail, gateway))))
        try:
            stretches = read_text(mail, gateway)
        except Unreadable:
            continue
        assert all(each.styled.strip() and not CONTROL.search(each.text) for each in stretches)
        assert all(stretches[n].zone is not stretches[n - 1].zone for n in range(1, len(stretches)))
    with suppress(Unreadable):
        assert not any(CONTROL.search(each.name + each.content_type) for each in read_files(mail))
    bounce = read_bounce(mail)
    assert "\n" not in rejection_cause(mail) + (bounce.cause if bounce else "")


@pytest.mark.parametrize("seed", range(4))
def test_any_bytes_give_a_result_or_unreadable(seed):
    chance = random.Random(seed)
    for _ in range(100):
        text = "\n".join(chance.choices(PIECES, k=6))
        kinds = ["text/plain; charset=utf-8; format=flowed", "text/html", "text/plain", "message/rfc822"]
        kinds.append("image/png; name*=utf-8''a%20b; charset=x\nContent-Transfer-Encoding: base64")
        parts = [(kind, text) for kind in chance.choices(kinds, k=2)]
        content_type, body = chance.choice(
            [*parts, multipart("mixed", *parts), multipart("alternative", *parts)]
        )
        data = bytearray(raw(body, Content_Type=content_type))
        for _ in range(chance.randrange(8)):
            at = chance.randrange(len(data))
            data[at : at + chance.randrange(3)] = chance.choice(DAMAGE)
        check(bytes(data))
        check(chance.randbytes(60))


@pytest.mark.parametrize("seed", range(4))
def test_marked_or_headed_old_text_is_never_new(seed):
    chance = random.Random(seed)
    for _ in range(200):
        above, below = ("\n".join(chance.choices(PIECES, k=4)) for _ in range(2))
        old = chance.choice(
            ["> secret", f"{OUTLOOK}\n\nsecret", f"\n{WROTE}\nsecret", "[quote]secret[/quote]"]
        )
        post = f"First [pass]\n\n{above}\n{old}\n{below}"
        found = new(post)
        assert found[0].startswith("First [pass]"), post
        assert "secret" not in "".join(found), post
