"""Whose mail came back, and why. The returned mail's own text, which may be secret, is never read out."""

import re
from email import message_from_bytes
from email.message import Message

from msgspec import Struct

from pbem.mail import mime
from pbem.mail.addresses import read_addresses
from pbem.mail.charsets import decode
from pbem.mail.controls import clean, one_line
from pbem.mail.message import Mail, Unreadable
from pbem.mail.quotes.words import ADDRESS

_CAUSE_CHARACTERS = 200
_NOTICE_BYTES = 8000
_SCANNED_BYTES = 64 * 1024
_REPORTS = ("message/delivery-status", "message/global-delivery-status")
# Where a notice ends and its copy of our mail begins.
_COPY = re.compile(
    r"^(?:>(?!>>)|(?:received: from|return-path:|message-id:|mime-version:|content-type:|dkim-signature:))"
    r"|(?:original|unsent|returned) (?:message|mail) ?(?:follows|headers|-|:|$)"
    r"|copy of (?:the|your)|below this line",
    re.IGNORECASE | re.MULTILINE,
)
# A reply code with a status (RFC 3463) or an address, as against a number in a story.
_SMTP_REPLY = re.compile(
    r"(?<![\w.-])(?:(?:[45]\d\d[ :-]{1,3}#?)?[45]\.[0-7]\.\d{1,2} |[45][0-5]\d [^\n@]{0,60}@).*"
)
_TROUBLE = re.compile(
    r"unknown user|user unknown|no such (?:user|mailbox)|mailbox (?:is )?(?:full|unavailable)|over quota"
    r"|quota exceeded|does(?: not|n't) exist|invalid (?:user )?address|host not found|timed out"
    r"|not recognized|not listed in|(?:could not|couldn.t|wasn.t) (?:be )?found|exceeded the .{0,20}limit",
    re.IGNORECASE,
)
_REASON = re.compile(
    r"reason|because|sorry|not allowed|not a member|closed|too (?:short|big|large)", re.IGNORECASE
)
_FIELD = re.compile(r"(?:from|to|cc|date|subject):", re.IGNORECASE)
_SERVER = re.compile(r"daemon|post_?master", re.IGNORECASE)


class Bounce(Struct, frozen=True):
    recipients: tuple[str, ...]  # lower case
    cause: str  # in the server's words; empty if it gave none
    delayed: bool  # the server is still trying


def read_bounce(mail: Mail) -> Bounce | None:
    """For mail known to be automatic. None unless it names a recipient who was not reached."""
    try:
        root = mime.read_parts(mail)
    except Unreadable:
        return None
    report = _report(root)
    if _reports_success(report):
        return None
    temporary, permanent = _failures(mail)
    notice = _notice(root)
    named = permanent or temporary or mail.headers.get("x-failed-recipients") or _named_in(notice, mail)
    recipients = tuple(sorted({each.email for each in read_addresses(named)}))
    if not recipients:
        return None
    return Bounce(recipients, _cause(report, notice), delayed=bool(temporary) and not permanent)


def rejection_cause(mail: Mail) -> str:
    """Why a list or forum says that it rejected or holds a post. Empty if it does not say."""
    try:
        notice = _notice(mime.read_parts(mail))
    except Unreadable:
        notice = ""
    paragraphs = [one_line(each) for each in re.split(r"\n[ \t]*+\n", notice) if each.strip()]
    paragraphs = [each for each in paragraphs if not _FIELD.match(each)]
    return _short(_giving_reason(paragraphs) if paragraphs else mail.subject)


def _giving_reason(paragraphs: list[str]) -> str:
    for index, paragraph in enumerate(paragraphs):
        if _REASON.search(paragraph):
            introduces = paragraph.endswith(":") or paragraph.lower().startswith(
                "we're sorry, but your email"
            )
            following = paragraphs[index + 1 :] if introduces else []
            return next((each for each in following if not each.endswith(":")), paragraph)
    return paragraphs[0]


def _reports_success(report: list[Message]) -> bool:
    actions = {block["action"].lower().partition(" ")[0] for block in report if block["action"]}
    return bool(actions) and actions <= {"delivered", "relayed", "expanded"}  # RFC 3464 section 2.3.3


def _failures(mail: Mail) -> tuple[list[str], list[str]]:
    from flufl.bounce import all_failures

    try:
        temporary, permanent = all_failures(message_from_bytes(mail.raw[:_SCANNED_BYTES]))
    except Exception:  # its detectors pass on whatever a malformed notice makes them raise
        return [], []
    return _strings(temporary), _strings(permanent)


def _named_in(notice: str, mail: Mail) -> list[str]:
    """For a server's notice in a form that flufl.bounce does not know: the first stranger that it names."""
    if not (_SERVER.search(mail.header("from")) and _server_words(notice)):
        return []
    named = ADDRESS.findall(notice.lower())
    return [each for each in named if each not in mail.recipients and not _SERVER.match(each)][:1]


def _strings(addresses: frozenset[bytes | str]) -> list[str]:
    return [decode(each) if isinstance(each, bytes) else each for each in addresses if each]


def _own_parts(part: Message) -> list[Message]:
    """The notice's parts, without descending into the mail that it returns."""
    if part.get_content_maintype() != "multipart":
        return [part]
    return [own for child in mime.children(part) for own in _own_parts(child)]


def _report(root: Message) -> list[Message]:
    return [
        block
        for part in _own_parts(root)
        if part.get_content_type() in _REPORTS
        for block in mime.children(part)
    ]


def _notice(root: Message) -> str:
    parts = _own_parts(root)
    if not parts or parts[0].get_content_type() != "text/plain":
        return ""
    try:
        text = decode(mime.content(parts[0])[:_NOTICE_BYTES], mime.parameters(parts[0]).get("charset", ""))
    except Unreadable:
        return ""
    return _COPY.split(clean(text), maxsplit=1)[0]


def _cause(report: list[Message], notice: str) -> str:
    for block in report:
        if code := block["diagnostic-code"]:
            return _short(code.split(";", 1)[-1])
    found = _server_words(notice)
    statuses = [block["status"] for block in report if block["status"]]
    return _short(found[0] if found else statuses[0] if statuses else "")


def _server_words(notice: str) -> re.Match[str] | None:
    """A copy of our mail may follow with no warning, so only a server's own kind of words is taken."""
    return _SMTP_REPLY.search(notice) or _TROUBLE.search(notice)


def _short(text: str) -> str:
    text = one_line(text)
    return text if len(text) <= _CAUSE_CHARACTERS else text[: _CAUSE_CHARACTERS - 1] + "…"
