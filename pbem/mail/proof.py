"""Whether a DKIM signature (RFC 6376) proves that a domain sent this mail to us."""

import re
from collections.abc import Callable, Collection
from enum import Enum

from pbem.mail.addresses import domain_of, read_addresses, within
from pbem.mail.headers import HEAD_BYTES, body_start
from pbem.mail.message import Mail

KeyLookup = Callable[[str], bytes | None]  # a DNS name to its TXT record; raises LookupTrouble

DNS_PATIENCE = 3600  # seconds for which a key is asked for again, before the sender is
JUNK_MARK = b"X-Pbem-Junk: yes\r\n"  # put on mail from that folder; a sender gains nothing by writing it

_TRIES = 3
_ALGORITHMS = ("rsa-sha256", "ed25519-sha256")  # RFC 8301 withdrew rsa-sha1
# A signature covers the last of each header and we read the first, so none of these may be doubled.
_SINGLE = (
    *("from", "to", "cc", "reply-to", "subject", "date", "message-id", "in-reply-to", "references"),
    *("content-type", "content-transfer-encoding"),
)
_DNS_NAME = re.compile(r"[\w-]{1,63}(?:\.[\w-]{1,63}){0,20}", re.ASCII)
# dkimpy's time grows with the square of a run of blanks. No line may be this long (RFC 5322 2.1.1).
_BLANKS = b" " * 1000


class LookupTrouble(Exception):
    """DNS gave no answer either way."""


class Signature(Enum):
    NONE = "none"  # the domain did not sign
    VALID = "valid"
    BROKEN = "broken"  # it signed, but the signature fails or covers too little
    UNCHECKED = "unchecked"  # DNS trouble: ask again later


def signature(
    mail: Mail, domain: str, addressed_to: Collection[str], lookup: KeyLookup, covers: Collection[str] = ()
) -> Signature:
    """VALID if `domain` signed the whole body, From, the headers in `covers`, and a To or Cc naming us."""
    if "dkim-signature" not in mail.headers:
        return Signature.NONE
    signatures = enumerate(map(_tags, mail.headers["dkim-signature"]))
    aligned = [(index, tags) for index, tags in signatures if _is_aligned(tags.get("d", ""), domain)]
    if not aligned or not within(domain_of(mail.sender.email), domain):
        return Signature.NONE
    required = {"from", *map(str.lower, covers)}
    if not _can_be_checked(mail, required):
        return Signature.BROKEN
    enough = [index for index, tags in aligned if _covers_enough(mail, tags, required, addressed_to)]
    return _best_of(mail, enough[:_TRIES], lookup)


def _can_be_checked(mail: Mail, required: set[str]) -> bool:
    if any(len(mail.headers.get(name, ())) > 1 for name in (*_SINGLE, *required)):
        return False
    return body_start(mail.raw) <= HEAD_BYTES and _BLANKS not in mail.raw.replace(b"\t", b" ")


def _best_of(mail: Mail, indexes: list[int], lookup: KeyLookup) -> Signature:
    result = Signature.BROKEN
    for index in indexes:
        try:
            if _verifies(mail, index, lookup):
                return Signature.VALID
        except LookupTrouble:
            result = Signature.UNCHECKED
    return result


def _tags(value: str) -> dict[str, str]:
    pairs = (tag.partition("=") for tag in "".join(value.split()).split(";"))
    return {name: text.lower() for name, _, text in pairs}


def _is_aligned(signer: str, domain: str) -> bool:
    """The domain itself or a parent, which controls its DNS anyway. A child may belong to anyone."""
    return "." in signer and within(domain.lower(), signer)


def _covers_enough(
    mail: Mail, tags: dict[str, str], required: set[str], addressed_to: Collection[str]
) -> bool:
    signed = set(tags.get("h", "").split(":"))
    if "l" in tags or tags.get("a") not in _ALGORITHMS or not required <= signed:
        return False
    if "subject" in mail.headers and "subject" not in signed:  # it decides whether a post is private
        return False
    if not _DNS_NAME.fullmatch(f"{tags.get('s', '')}.{tags['d']}"):
        return False
    return _signs_our_address(mail, signed, addressed_to)


def _signs_our_address(mail: Mail, signed: set[str], addressed_to: Collection[str]) -> bool:
    ours = {address.lower() for address in addressed_to}
    named = read_addresses(mail.header(name) for name in ("to", "cc") if name in signed)
    return any(each.email in ours or re.sub(r"\+[^@]*", "", each.email) in ours for each in named)


def _verifies(mail: Mail, index: int, lookup: KeyLookup) -> bool:
    import dkim

    def key(name: bytes, timeout: float) -> bytes | None:
        return lookup(name.decode().rstrip(".").lower())

    try:
        verifier = dkim.DKIM(mail.raw)
        # Both readers must see the same headers, or what it verifies is not what we judged.
        seen = [name.lower().decode() for name, _ in verifier.headers]
        if sorted(seen) != sorted(name for name, values in mail.headers.items() for _ in values):
            return False
        return bool(verifier.verify(index, key))
    except LookupTrouble:
        raise
    except Exception:  # on malformed keys and signatures, dkimpy raises more than its own errors
        return False
