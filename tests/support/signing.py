"""DKIM signatures for tests, with keys that never come from DNS."""

import base64
from functools import cache

import dkim
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa
from nacl.signing import SigningKey

_ED25519 = SigningKey(bytes(range(32)))


@cache
def _rsa():
    return rsa.generate_private_key(public_exponent=65537, key_size=2048)


def sign(raw, domain, *, algorithm="ed25519-sha256", headers=None, length=False):
    """The mail with `domain`'s signature on top. `headers` names what is signed; `length` adds l=."""
    if algorithm.startswith("rsa"):
        encoding, layout = serialization.Encoding.PEM, serialization.PrivateFormat.TraditionalOpenSSL
        selector, key = b"rsa", _rsa().private_bytes(encoding, layout, serialization.NoEncryption())
    else:
        selector, key = b"ed25519", base64.b64encode(bytes(_ED25519))
    header = dkim.sign(
        raw,
        selector,
        domain.encode(),
        key,
        canonicalize=(b"relaxed", b"relaxed"),
        signature_algorithm=algorithm.encode(),
        include_headers=headers,
        length=length,
        linesep=b"\r\n" if b"\r\n" in raw else b"\n",
    )
    return header + raw


def sign_until(raw, domain, expiry):
    """With x=, which `dkim.sign` does not write."""

    class Expiring(dkim.DKIM):
        def gen_header(self, fields, *rest, **named):
            dated = [(b"x", b"%d" % expiry) if name == b"t" else (name, value) for name, value in fields]
            return super().gen_header(dated, *rest, **named)

    key = base64.b64encode(bytes(_ED25519))
    header = Expiring(raw).sign(b"ed25519", domain.encode(), key, signature_algorithm=b"ed25519-sha256")
    return header + raw


def lookup(name):
    """The key record for whatever `sign` signed, at any domain."""
    if name.startswith("ed25519._domainkey."):
        return b"v=DKIM1; k=ed25519; p=" + base64.b64encode(bytes(_ED25519.verify_key))
    if name.startswith("rsa._domainkey."):
        encoding, layout = serialization.Encoding.DER, serialization.PublicFormat.SubjectPublicKeyInfo
        return b"v=DKIM1; k=rsa; p=" + base64.b64encode(_rsa().public_key().public_bytes(encoding, layout))
    return None
