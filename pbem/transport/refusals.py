"""Whether an SMTP refusal is about one mail or about the account, and addresses as SMTP takes them."""

import re
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache

from msgspec import Struct

from pbem.mail.addresses import domain_of
from pbem.mail.compose import ascii_domain
from pbem.transport.faults import one_line

_ACCOUNT_CODES = {432, 530, 534, 535, 538}  # they ask for a login or for TLS (RFC 4954 §6)
_LOCAL_PART = re.compile(r'[^\x00-\x20\x7f<>()\[\]\\,;:@"]+|"[^\x00-\x1f\x7f"\\]+"')
_DOMAIN = re.compile(r"[\w.-]+|\[[\w.:]+\]", re.ASCII)


class Refusal(Struct, frozen=True):
    code: int
    text: str
    permanent: bool
    particular: bool = False  # the server took another address meanwhile, so the account is not at fault

    def __str__(self) -> str:
        return f"{self.code} {self.text}"


def refusal(code: int, text: str) -> Refusal:
    too_many_recipients = text.startswith("5.5.3")  # the rest can go later (RFC 5321 §4.5.3.1.10)
    return Refusal(code, one_line(text), permanent=code >= 500 and not too_many_recipients)


def concerns_account(answer: Refusal) -> bool:
    """Whether its code alone says that any other mail would be refused too."""
    return answer.code in _ACCOUNT_CODES or not 400 <= answer.code < 600


def clears_account(own: str, accepted: Iterable[str], refused: Iterable[str]) -> bool:
    """Whether these acceptances show that those refusals were not aimed at our address.

    A server that will not relay for us still takes mail for its own domain.
    """
    home = {domain_of(own.lower())}
    taken, denied = ({domain_of(each) for each in group} for group in (accepted, refused))
    return bool(taken - home or (taken and denied <= home))


@lru_cache(maxsize=256)
def envelope_address(address: str) -> bytes | None:
    """With its domain in ASCII (RFC 5890). None if it is no address."""
    local = address.rpartition("@")[0]
    with suppress(UnicodeError):
        if _LOCAL_PART.fullmatch(local) and _DOMAIN.fullmatch(domain := ascii_domain(address)):
            return f"<{local}@{domain}>".encode()
    return None
