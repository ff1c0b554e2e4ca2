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
_TENANT = re.compile(r"[a-z0-9.-]{1,100}\.(?:onmicrosoft|gappssmtp)\.com")
_LEEWAY = 36000  # seconds, for a signer's wrong clock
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
    mail: Mail,
    domain: str,
    addressed_to: Collection[str] | None,
    lookup: KeyLookup,
    covers: Collection[str] = (),
    *,
    arrived: float = 0,
    vouched: Collection[str] = (),
    tenant: str = "",
) -> Signature:
    """VALID if `domain` signed the whole body, From, the headers in `covers`, and a To or Cc naming us.

    With `addressed_to` None it may name anyone. It must not have expired when it `arrived`. Our provider
    has `vouched` for some signers, perhaps before it altered the mail. `tenant` signs in place of `domain`.
    """
    aligned = _signatures_for(mail, domain, tenant)
    if not aligned or not within(domain_of(mail.sender.email), domain):
        return Signature.NONE
    required = {"from", *map(str.lower, covers)}
    if not _can_be_checked(mail, required):
        return Signature.BROKEN
    enough = [
        index
        for index, tags in aligned
        if _covers_enough(mail, tags, required, addressed_to) and _was_in_date(tags, arrived)
    ]
    return (
        Signature.VALID if _is_vouched_for(mail, enough, vouched) else _best_of(mail, enough[:_TRIES], lookup)
    )


def _signatures_for(mail: Mail, domain: str, tenant: str) -> list[tuple[int, dict[str, str]]]:
    signatures = enumerate(map(_tags, mail.headers.get("dkim-signature", ())))
    return [(index, tags) for index, tags in signatures if _speaks_for(tags, domain, tenant)]


def tenant_signers(mail: Mail) -> list[str]:
    """Microsoft 365 and Google Workspace sign under a name of their own for a domain with no key."""
    signers = (_tags(value).get("d", "") for value in mail.headers.get("dkim-signature", ()))
    return list(dict.fromkeys(each for each in signers if _TENANT.fullmatch(each)))[:_TRIES]


def is_junk(mail: Mail) -> bool:
    return "x-pbem-junk" in mail.headers


def _is_vouched_for(mail: Mail, enough: list[int], vouched: Collection[str]) -> bool:
    """The provider does not say which of a domain's signatures passed, so each must cover enough."""
    signers = [_tags(value).get("d") for value in mail.headers["dkim-signature"]] if vouched else []
    lacking = {signer for index, signer in enumerate(signers) if index not in enough}
    return any(signer in vouched and signer not in lacking for signer in signers)


def _was_in_date(tags: dict[str, str], arrived: float) -> bool:
    """By the time of receipt, not of reading (RFC 6376 §3.5)."""
    expiry = tags.get("x")
    return expiry is None or (bool(re.fullmatch(r"[0-9]{1,12}", expiry)) and arrived <= int(expiry) + _LEEWAY)


def _speaks_for(tags: dict[str, str], domain: str, tenant: str) -> bool:
    signer = tags.get("d", "")
    if tenant:
        return signer == tenant
    # Each provider puts a customer's verified domain in the name of its default key.
    dashed = re.escape(domain.lower().replace(".", "-"))
    default_key = rf"\S+ {dashed}\.\d{{8}}\.gappssmtp\.com|selector\d-{dashed} [\w-]+\.onmicrosoft\.com"
    return _is_aligned(signer, domain) or bool(re.fullmatch(default_key, f"{tags.get('s')} {signer}"))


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
    mail: Mail, tags: dict[str, str], required: set[str], addressed_to: Collection[str] | None
) -> bool:
    signed = set(tags.get("h", "").split(":"))
    if "l" in tags or tags.get("a") not in _ALGORITHMS or not required <= signed:
        return False
    if "subject" in mail.headers and "subject" not in signed:  # it decides whether a post is private
        return False
    if not _DNS_NAME.fullmatch(f"{tags.get('s', '')}.{tags['d']}"):
        return False
    return addressed_to is None or _signs_our_address(mail, signed, addressed_to)


def _signs_our_address(mail: Mail, signed: set[str], addressed_to: Collection[str]) -> bool:
    ours = {address.lower() for address in addressed_to}
    named = read_addresses(mail.header(name) for name in ("to", "cc") if name in signed)
    return any(each.email in ours or re.sub(r"\+[^@]*", "", each.email) in ours for each in named)


def _are_the_headers_of(mail: Mail, headers: list[list[bytes]]) -> bool:
    seen = [name.lower().decode() for name, _ in headers]
    return sorted(seen) == sorted(name for name, values in mail.headers.items() for _ in values)


def _verifies(mail: Mail, index: int, lookup: KeyLookup) -> bool:
    import dkim

    def key(name: bytes, timeout: float) -> bytes | None:
        return lookup(name.decode().rstrip(".").lower())

    try:
        verifier = dkim.DKIM(mail.raw)
        # Both readers must see the same headers, or what it verifies is not what we judged.
        if not _are_the_headers_of(mail, verifier.headers):
            return False
        # Its own `verify` would hold t= and x= against the present time.
        header = [each for each in verifier.headers if each[0].lower() == b"dkim-signature"][index]
        fields = dkim.util.parse_tag_value(header[1])
        dkim.validate_signature_fields({name: fields[name] for name in fields.keys() - {b"t", b"x"}})
        signed = [name.strip().lower() for name in fields[b"h"].split(b":")]
        return bool(verifier.verify_sig(fields, signed, header, key))
    except LookupTrouble:
        raise
    except Exception:  # on malformed keys and signatures, dkimpy raises more than its own errors
        return False
