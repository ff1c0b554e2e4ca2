"""What our own provider found when it received a mail: its Authentication-Results (RFC 8601)."""

import re
from collections.abc import Iterator
from itertools import takewhile

from msgspec import Struct

from pbem.mail.addresses import domain_of, read_addresses, within
from pbem.mail.message import Mail
from pbem.settings.schema import Reporter

_LONGEST = 8000
_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*+"?|\\.?|[^"\\();]++|[();]', re.DOTALL)
_PAIR = re.compile(r"(?<![^ \t])([\w./-]++)\s*+=\s*+(\S++)")

Result = dict[str, str]  # the method's own verdict is its first item


class Report(Struct, frozen=True):
    signers: frozenset[str] = frozenset()  # the domains whose signature was sound on receipt
    from_own_server: bool = False  # the From address was the envelope's too, and passed SPF


def read_report(mail: Mail, reporter: Reporter | None) -> Report:
    """Only the topmost headers are the provider's, and of those only the first to name a method counts."""
    if not reporter:
        return Report()
    headers = map(_fields, mail.headers.get("authentication-results", [])[: reporter.headers])
    verdicts: dict[str, list[Result]] = {}
    for fields in takewhile(lambda fields: _is_by(fields[0], reporter), headers):
        verdicts = _by_method(fields) | verdicts
    passed = (each for each in verdicts.get("dkim", ()) if each["dkim"] == "pass")
    signers = frozenset(each.get("header.d") or domain_of(each.get("header.i", "")) for each in passed)
    return Report(signers - {""}, _from_own_server(mail, verdicts))


def _fields(value: str) -> list[str]:
    """Without comments and quoted strings, which may hold the sender's own words."""
    fields, depth = [""], 0
    for token in _TOKEN.findall(value.lower() if len(value) <= _LONGEST else "?"):
        if token in "()":
            depth = max(0, depth + (1 if token == "(" else -1))
            fields[-1] += " "
        elif not depth and token == ";":
            fields.append("")
        elif not depth:
            fields[-1] += '""' if token[0] in '"\\' else token
    return fields


def _is_by(first_field: str, reporter: Reporter) -> bool:
    """Microsoft leaves out its name, and opens with a result."""
    if "=" in first_field:
        return not reporter.id
    return within(next(iter(first_field.split()), ""), reporter.id)


def _by_method(fields: list[str]) -> dict[str, list[Result]]:
    found: dict[str, list[Result]] = {}
    for result in _results(fields):
        found.setdefault(next(iter(result)), []).append(result)
    return found


def _results(fields: list[str]) -> Iterator[Result]:
    for field in fields:
        result: Result = {}
        for name, value in _PAIR.findall(field):
            result.setdefault(name, value)
        if result:
            yield result


def _from_own_server(mail: Mail, verdicts: dict[str, list[Result]]) -> bool:
    """A domain is not enough: any user of a large provider can send from its servers."""
    sender, spf = mail.sender.email, verdicts.get("spf", [{}])[0]
    if spf.get("spf") != "pass" or any(each["dmarc"] == "fail" for each in verdicts.get("dmarc", ())):
        return False
    if (checked := spf.get("smtp.mailfrom")) == domain_of(sender):
        return [each.email for each in read_addresses([mail.header("return-path")])] == [sender]
    return checked == sender
