"""Mail built by hand, so that each test shows the bytes that matter to it."""

from pbem.mail.headers import read_mail
from pbem.mail.text import read_text
from pbem.moderator.hosted_game import cause_in_plain_words
from pbem.settings.schema import Gateway
from pbem.store.model.troubles import Cause

WROTE = "On Mon, Jan 4, 2027 at 9:00 AM Rhea <ref@example.org> wrote:"
OUTLOOK = "From: Rhea <ref@example.org>\nSent: Monday, January 4, 2027 9:00 AM\nTo: Ann\nSubject: Turn 1"

MAILMAN = Gateway("mailman", list_id="crypt.lists.test", address="crypt@lists.test")
DISCOURSE = Gateway("discourse", domain="forum.test", topic="42")


def raw(body="", **headers):
    """A reply from Ann. Header names are spelt with underscores, and None leaves one out."""
    usual = {
        "From": "Ann <ann@example.org>",
        "To": "game@example.org",
        "Subject": "Re: Turn 1",
        "Message_ID": "<post@example.org>",
        "In_Reply_To": "<turn@example.org>",
    }
    fields = (usual | headers).items()
    head = "".join(f"{name.replace('_', '-')}: {value}\n" for name, value in fields if value is not None)
    return head.encode() + b"\n" + (body if isinstance(body, bytes) else body.encode())


def mail(body="", **headers):
    return read_mail(raw(body, **headers))


def multipart(kind, *parts, boundary="cut"):
    """A Content-Type and body, from parts that are each a Content-Type and body."""
    body = "".join(f"--{boundary}\nContent-Type: {inner}\n\n{text}\n" for inner, text in parts)
    return f"multipart/{kind}; boundary={boundary}", f"{body}--{boundary}--\n"


def zones(body, content_type=None, gateway=None, **headers):
    stretches = read_text(mail(body, Content_Type=content_type, **headers), gateway)
    return [(stretch.zone.value, stretch.text) for stretch in stretches]


def new(*arguments, **options):
    return [text for zone, text in zones(*arguments, **options) if zone == "new"]


def worded(code, **facts):
    return cause_in_plain_words(Cause(code, facts))
