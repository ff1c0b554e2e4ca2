import email
import random
from base64 import encodebytes

from tests.daemon.test_bad_mail import ROLL, mail
from tests.support.hosting import BOB


def test_a_large_file_and_lines_that_start_with_a_dot_arrive_unchanged(site):
    content = random.Random(2).randbytes(3_000_000)
    file = "Content-Type: application/zip; name=a.zip\r\nContent-Transfer-Encoding: base64\r\n\r\n"
    body = f"--b\r\n\r\n{ROLL}--b\r\n{file}{encodebytes(content).decode()}--b--"
    site.imap.deliver(
        mail(body.replace("[roll", "x" * 73 + "." * 200 + " [roll"), "multipart/mixed; boundary=b")
    )
    site.once()
    parts = list(email.message_from_bytes(site.sent(BOB)[-1].raw).walk())
    assert parts[-1].get_payload(decode=True) == content
    assert b"x" * 73 + b"." * 200 + b"\r\n" in parts[2].get_payload(decode=True)
