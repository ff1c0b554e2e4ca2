import pytest

from pbem.mail.headers import read_mail
from pbem.mail.proof import LookupTrouble, Signature, signature
from tests.mail.samples import raw
from tests.support.signing import lookup, sign

POST = raw("[undo 3]\n", Content_Type="text/plain")


def judge(data, domain="example.org", keys=lookup, **options):
    return signature(read_mail(data), domain, ["game@example.org"], keys, **options)


def troubled(name):
    raise LookupTrouble(name)


@pytest.mark.parametrize("algorithm", ["ed25519-sha256", "rsa-sha256"])
def test_valid(algorithm):
    assert judge(b"Received: by mx\n" + sign(POST, "example.org", algorithm=algorithm)) is Signature.VALID


def test_plus_address_in_cc():
    assert judge(sign(raw(To="bo@x.org", Cc="Game+wreck@example.org"), "example.org")) is Signature.VALID


@pytest.mark.parametrize("signer", ["org", "ample.org", "pages.example.org", "example.org.evil.test"])
def test_unaligned_signature_costs_no_lookup(signer):
    assert judge(sign(POST, signer), keys=troubled) is Signature.NONE


def test_parent_domain_vouches_only_for_mail_from_the_child():
    forum = raw(From="noreply@forum.example.org")
    assert judge(sign(forum, "example.org"), "forum.example.org") is Signature.VALID
    assert judge(sign(POST, "example.org"), "forum.example.org") is Signature.NONE


BROKEN = {
    "changed body": lambda: sign(POST, "example.org") + b"[undo 4]\n",
    "body length": lambda: sign(POST, "example.org", length=True),
    "SHA-1": lambda: sign(POST, "example.org", algorithm="rsa-sha1"),
    "To unsigned": lambda: sign(POST, "example.org", headers=["from", "subject"]),
    "Subject unsigned": lambda: sign(POST, "example.org", headers=["from", "to"]),
    "letter to another": lambda: sign(raw(To="bo@x.org"), "example.org"),
    "Cc added": lambda: b"Cc: game@example.org\n" + sign(raw(To="bo@x.org"), "example.org"),
    "To added": lambda: b"To: game@example.org\n" + sign(raw(To="bo@x.org"), "example.org"),
    "Subject added": lambda: b"Subject: PM\n" + sign(POST, "example.org"),
    "Content-Type added": lambda: b"Content-Type: text/html\n" + sign(POST, "example.org"),
    "malformed header": lambda: sign(POST, "example.org").replace(b"\n\n", b"\nno colon\n\n", 1),
}


@pytest.mark.parametrize("case", BROKEN)
def test_broken(case):
    assert judge(BROKEN[case]()) is Signature.BROKEN


def test_second_from():
    assert judge(b"From: ref@example.org\n" + sign(POST, "example.org")) is Signature.NONE


@pytest.mark.parametrize("record", [None, b"p=", b"k=rsa; p=AAAA", b"\xff"])
def test_missing_revoked_or_malformed_key(record):
    assert judge(sign(POST, "example.org"), keys=lambda name: record) is Signature.BROKEN


def test_dns_trouble():
    assert judge(POST, keys=troubled) is Signature.NONE
    assert judge(sign(POST, "example.org"), keys=troubled) is Signature.UNCHECKED


def test_further_headers():
    post = raw(X_User="rhea")
    covered = sign(post, "example.org", headers=["from", "to", "subject", "x-user"])
    assert judge(covered, covers=["X-User"]) is Signature.VALID
    assert judge(b"X-User: bo\n" + covered, covers=["X-User"]) is Signature.BROKEN
    assert judge(sign(post, "example.org"), covers=["X-User"]) is Signature.BROKEN


def test_lookups_are_bounded():
    asked = []
    header = sign(POST, "example.org").removesuffix(POST)
    assert judge(header * 20 + POST, keys=asked.append) is Signature.BROKEN
    assert asked == ["ed25519._domainkey.example.org"] * 3
