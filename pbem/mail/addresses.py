"""Addresses and encoded words in header values.

`email.utils.getaddresses` is not used. It finds two senders in `Player, Ann <a@b.c>` and in
`a@b.c <a@b.c>`, or none, depending on Python's patch release, and it recurses on comments.
"""

import re
from collections.abc import Iterable, Iterator
from email.errors import HeaderParseError
from email.header import decode_header

from pbem.mail.charsets import decode
from pbem.mail.controls import one_line
from pbem.mail.message import Address, Unreadable

_LONGEST_WORDS = 4000
_WORD = r"=\?[\w.:*-]{1,60}\?[bqBQ]\?[ ->@-~]*+\?="
_ENCODED = re.compile(rf"{_WORD}(?:\s*+{_WORD})*+", re.ASCII)
_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*+"|<[^<>]*+>|[^"<(),;\\]++|\\?.', re.DOTALL)
_EMAIL = re.compile(r'[^\s@<>()\[\],;:"\\]{1,128}@[\w-]++(?:\.[\w-]++)*+')


def decode_words(value: str) -> str:
    """A header's text on one line, with its encoded words decoded (RFC 2047).

    `decode_header` is given those words alone, since it garbles any raw UTF-8 beside them.
    """
    return one_line(_ENCODED.sub(_decode_run, value[:_LONGEST_WORDS]))


def _decode_run(run: re.Match[str]) -> str:
    try:
        return "".join(
            decode(data, (charset or "").partition("*")[0]) if isinstance(data, bytes) else data
            for data, charset in decode_header(run[0])
        )
    except (HeaderParseError, Unreadable):
        return run[0]


def read_addresses(values: Iterable[str]) -> list[Address]:
    """Every well-formed address in these header values (RFC 5322 section 3.4)."""
    return [address for value in values for address in _read_list(value)]


def _read_list(value: str) -> Iterable[Address]:
    name = bare = comment = ""
    tokens = iter(_TOKEN.findall(value))
    for token in tokens:
        if token == "(":
            comment += _rest_of_comment(tokens)
        elif token[0] == "<" and len(token) > 1:
            yield from _address(name or comment, token[1:-1])
            name = bare = comment = ""
        elif token in (",", ";") and "@" in bare:
            yield from _address(comment, bare)
            name = bare = comment = ""
        elif token[0] == '"':
            name += re.sub(r"\\(.)", r"\1", token[1:-1])
            bare += '"'
        else:
            name += token
            bare = "" if token in (",", ";") else bare + token
    yield from _address(comment, bare)


def _rest_of_comment(tokens: Iterator[str]) -> str:
    inside, depth = [], 1
    for token in tokens:
        depth += (token == "(") - (token == ")")
        if not depth:
            break
        inside.append(token)
    return "".join(inside)


def _address(name: str, email: str) -> Iterable[Address]:
    # Before a colon stands a group's name, a source route or "mailto".
    email = email.rpartition(":")[2].strip().lower()
    if len(email) < 255 and _EMAIL.fullmatch(email) and email.isprintable():
        yield Address(decode_words(name.lstrip(",; ")), email)


def domain_of(email: str) -> str:
    return email.rpartition("@")[2]


def within(host: str, domain: str) -> bool:
    """Whether the host is the domain or lies under it."""
    return bool(domain) and f".{host}".endswith(f".{domain.lower()}")


def takes_no_mail(email: str) -> bool:
    return bool(re.match(r"(?i)(?:no|do.?not).?reply@", email))
