"""Tells automatic mail, which is neither rolled nor answered, from what a person wrote."""

import re
from collections.abc import Callable
from enum import Enum

from msgspec import Struct

from pbem import subjects
from pbem.mail.addresses import read_addresses
from pbem.mail.forums import discourse_topic
from pbem.mail.gateways import from_list
from pbem.mail.headers import body_start
from pbem.mail.message import Mail, Unreadable, Zone
from pbem.mail.quotes.additions import is_forward
from pbem.mail.text import read_text
from pbem.systems.reading import scanner
from pbem.tokens import TOKEN


class Automatic(Struct, frozen=True):
    """What shows that a mail is automatic. The phrase `cause` puts it into words."""

    code: str
    facts: dict[str, str | int] = {}


class _Route(Enum):
    DIRECT = "direct"
    LIST = "list"
    FORUM = "forum"


_NO_PERSON = re.compile(r"(?:mailer.?daemon|mail.?daemon|(?:no|do.?not).?reply)(?:[@+-]|$)")
_RESPONDER_HEADERS = (
    "x-autoreply",
    "x-autorespond",
    "x-autoresponder",
    "x-auto-reply",
    "x-autoreply-from",
    "x-mail-autoreply",
    "x-vacation",
    "x-vacationmessage",
    "x-qq-auto-reply",
    "x-fc-machinegenerated",
)
_LIST_PREFIX = r"(?:\[[^\[\]]{1,60}\] ?){0,3}"
# Each must be the whole subject or stand before a colon, dash or bracket, as no story's title would.
# A player may use the `typed` ones too, to say that they will be away.
_AWAY = re.compile(
    _LIST_PREFIX + r"[\[(*]{0,3}(?:"
    r"auto(?:matic|mated)?[ -]?(?:reply|response?|answer)|out of (?:the )?office(?: (?:auto.?)?reply|$)"
    r"|auto(?=: (?:re:|.{0,80} out of ))"
    r"|(?P<typed>auto(?=:)|out of (?:the )?office|(?:vacation|away) (?:message|notice)|absence du bureau"
    r"|fuera de (?:la )?oficina|ausência temporária|fuori sede)"
    r"|(?:vacation|away) (?:reply|response)|abwesenheits(?:notiz|nachricht|meldung)"
    r"|automatische antwort|r[ée]ponse automatique|message d'absence|respuesta autom[áa]tica"
    r"|resposta autom[áaà]tica|risposta automatica|automatski odgovor|samodejni odgovor|автоматичен отговор"
    r"|automatinis atsakymas|automātiskā atbilde|automaatvastus|ตอบกลับอัตโนมัติ|پاسخ خودکار"
    r"|automatisch antwoord|afwezigheidsbericht|autosvar|automatiskt? svar|automaattinen vastaus"
    r"|odpowiedź automatyczna|automatyczna odpowiedź|autoodpowiedź|automatická odpov[ěe]ď|automatikus válasz"
    r"|răspuns automat|otomatik yanıt|αυτόματη απάντηση|автоматический ответ|автоответ|автоматична відповідь"
    r"|תשובה אוטומטית|מענה אוטומטי|رد تلقائي|自动[回答]复|自動回覆|自動応答|自動返信|자동 ?(?:회신|응답)"
    r"|balasan otomatis|trả lời tự động) ?(?:$|[:：(\])*]|[-–—] |re:)",
    re.IGNORECASE,
)
_RETURNED = re.compile(
    _LIST_PREFIX + r"(?:(?:undeliverable(?: mail| message)?|returned mail|unzustellbar|non remis|onbestelbaar"
    r"|no se puede entregar|non recapitabile) ?:|undelivered mail returned|delayed mail \(still"
    r"|(?:e-?)?mail (?:delivery (?:failed|failure|problem|warning)|not delivered) ?(?:$|[:(-])"
    r"|delivery status notification|mail system error)",
    re.IGNORECASE,
)
# A story could have such a title, so the text must bear it out.
_MAYBE_RETURNED = re.compile(r"deliver|failure notice|returned", re.IGNORECASE)
_SERVER_WORDS = re.compile(
    rb"^[^>\n]{0,200}?(?:\b[45]\d\d[ -][45]\.\d\.\d|rcpt to:|unknown user|user unknown|message follows"
    rb"|able to deliver (?:=\s+)?(?:your |the following )?message|smtp error|this is a permanent error"
    rb"|not (?:be )?delivered to:?\s+(?:<?[\w.+=-]++@|the following|one or more|some or all))",
    re.IGNORECASE | re.MULTILINE,
)
_TRANSCRIPT = re.compile(rb"\n[^>\n]{0,40}RCPT TO: ?<?[\w.+=-]++@")
_WORD_END = re.compile(r"[\s;(]")
_RULE = "x-ms-exchange-inbox-rules-loop"
_OPENING_BYTES = 2000


def _first_word(mail: Mail, header: str) -> list[str]:
    return [_WORD_END.split(value.lower(), maxsplit=1)[0] for value in mail.headers.get(header, ())]


def _passed_on_by_rule(mail: Mail) -> bool:
    """Exchange marks what a rule forwards or redirects just as it marks what a rule answers."""
    if _RULE not in mail.headers:
        return False
    owners = [each.email for each in read_addresses(mail.headers[_RULE])]
    redirected = "resent-from" in mail.headers or (bool(owners) and mail.sender.email not in owners)
    return redirected or is_forward(mail, "") or _has_new_tag(mail)


def _marked_automatic(mail: Mail, route: _Route) -> bool:
    # RFC 3834 section 5. Forums put "auto-generated" on every post.
    generated = route is _Route.FORUM or _passed_on_by_rule(mail)
    human = ("", "no", "auto-generated") if generated else ("", "no")
    return any(value not in human for value in _first_word(mail, "auto-submitted"))


def _no_return_path(mail: Mail, route: _Route) -> bool:
    paths = mail.headers.get("return-path")  # RFC 5321 section 4.5.5
    return route is _Route.DIRECT and paths is not None and not paths[0].strip("<> ")


def _report(mail: Mail, route: _Route) -> bool:
    is_report = mail.header("content-type").lower().startswith("multipart/report")  # RFC 6522
    return is_report or "x-failed-recipients" in mail.headers


def _from_no_person(mail: Mail, route: _Route) -> bool:
    if route is not _Route.DIRECT:
        return False
    path = mail.header("return-path").strip("<> ").lower()
    # People do write from postmaster@ at their own domain, so that alone is not enough.
    postmaster = path.startswith("postmaster@") or mail.sender.email.startswith("postmaster@")
    return bool(
        _NO_PERSON.match(mail.sender.email or mail.header("from").lower().partition(" ")[0])
        or path.startswith("mailer-daemon")
        or (postmaster and (_MAYBE_RETURNED.search(mail.subject) or _has_server_words(mail)))
    )


def _from_responder(mail: Mail, route: _Route) -> bool:
    return (
        any(
            mail.header(name).lower() not in ("no", "false")
            for name in _RESPONDER_HEADERS
            if name in mail.headers
        )
        or (_RULE in mail.headers and not _passed_on_by_rule(mail))
        or mail.header("x-post-messageclass").lower().endswith("autoresponder")
        or "autoresponder" in _first_word(mail, "delivered-to")
        or mail.header("x-apple-action").lower() == "vacation"
        or mail.header("x-autogenerated").lower() == "reply"
        or "auto_reply" in _first_word(mail, "precedence") + _first_word(mail, "x-precedence")
    )


def _bulk(mail: Mail, route: _Route) -> bool:
    marks = ("bulk", "junk", "list") if route is _Route.DIRECT else ("junk",)
    return any(value in marks for value in _first_word(mail, "precedence"))


def _from_list_server(mail: Mail, route: _Route) -> bool:
    return "x-list-administrivia" in mail.headers or (route is _Route.DIRECT and "x-mlserver" in mail.headers)


def _away(mail: Mail, route: _Route) -> bool:
    is_title = route is _Route.FORUM and discourse_topic(mail)
    found = None if is_title else _AWAY.match(mail.subject)
    return found is not None and not (found["typed"] and _has_new_tag(mail))


def _returned(mail: Mail, route: _Route) -> bool:
    if route is _Route.FORUM:
        return False
    if _RETURNED.match(mail.subject):
        return True
    if route is _Route.LIST or subjects.is_forward(mail.subject):
        return False
    text = _body_opening(mail)
    says_so = not subjects.is_reply(mail.subject) and _MAYBE_RETURNED.search(mail.subject)
    suspect = _TRANSCRIPT.search(text) if b"RCPT TO:" in text else says_so
    return bool(suspect) and b"@" in text and _has_server_words(mail) and not _has_new_tag(mail)


def _takes_no_replies(mail: Mail, route: _Route) -> bool:
    reply_to = read_addresses(mail.headers.get("reply-to", ())) if route is _Route.DIRECT else []
    return (
        not mail.references
        and any(_NO_PERSON.match(each.email) for each in reply_to)
        and not _has_new_tag(mail)
    )


def _from_another_pbem(mail: Mail, route: _Route) -> bool:
    """Its examples and corrections would roll, and a relay may have stripped its Auto-Submitted."""
    return bool(TOKEN.match(mail.message_id, 1)) and _has_new_tag(mail)


def _has_new_tag(mail: Mail) -> bool:
    """Where the only sign is one that people give too, a tag outside any quote shows that a person wrote."""
    try:
        stretches = read_text(mail)
    except Unreadable:
        return False
    return any(scanner().scan(stretch.text) for stretch in stretches if stretch.zone is Zone.NEW)


def _body_opening(mail: Mail) -> bytes:
    start = body_start(mail.raw)
    return mail.raw[start : start + _OPENING_BYTES]


def _has_server_words(mail: Mail) -> bool:
    return bool(_SERVER_WORDS.search(_body_opening(mail)))


_RULES: tuple[tuple[Callable[[Mail, _Route], bool], str], ...] = (
    (_report, "delivery_report"),
    (_marked_automatic, "auto_submitted"),
    (_no_return_path, "empty_return_path"),
    (_from_no_person, "automatic_sender"),
    (_from_responder, "responder_header"),
    (_from_another_pbem, "another_pbem"),
    (_bulk, "bulk"),
    (_from_list_server, "list_notice"),
    (_away, "out_of_office"),
    (_returned, "returned_mail"),
    (_takes_no_replies, "takes_no_replies"),
)


def automatic(mail: Mail, through_gateway: bool) -> Automatic | None:
    """Why the mail is automatic, or None if a person seems to have written it."""
    route = _Route.DIRECT
    if through_gateway:
        route = _Route.LIST if from_list(mail) else _Route.FORUM
    return next((Automatic(code) for applies, code in _RULES if applies(mail, route)), None)
