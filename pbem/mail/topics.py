"""Which of a forum's topics a mail comes from."""

import re

from pbem import subjects
from pbem.mail.addresses import decode_words
from pbem.mail.message import Mail
from pbem.settings.gateway_kinds import Place, kinds
from pbem.settings.schema import Gateway

_PREFIXES = re.compile(subjects.any_prefixes(4, but=r"ooc\b"))  # which marks another topic
_NOTICE_WORD = re.compile(
    r"(?i)\b(?:repl(?:y|ies|ied)|post(?:s|ed)?|topic|thread|comment(?:ed)?|notification|message"
    r"|antwort|beitrag|thema|réponse|sujet|respuesta|risposta|resposta|tema|reactie)\b"
)
_SET_OFF_BEFORE = re.compile(r"""(?:[:"'“„«‘|\]]|\s[-–—]|\b(?:in|to|on|topic|thread))\s*$""", re.IGNORECASE)
_SET_OFF_AFTER = re.compile(r"""["'”“»’]|\s*[-–—|(\[:]""")


def found_at(mail: Mail, place: Place | None) -> str:
    if not place:
        return ""
    value = mail.sender.name if place.header == "from" else decode_words(mail.header(place.header))
    found = re.search(place.pattern, value[:500])
    return found[1].strip() if found else ""


def topic_number(mail: Mail, kind: str) -> str:
    return next(filter(None, (found_at(mail, place) for place in kinds()[kind].number)), "")


def topic_shown(mail: Mail, gateway: Gateway) -> str:
    """The topic as the mail gives it: by number if it has one. Empty if it is in none."""
    if gateway.topic_header:
        return decode_words(mail.header(gateway.topic_header.lower()))
    if gateway.habits.number:
        return topic_number(mail, gateway.kind)
    return _any_number(mail) or title(mail)


def is_notice(mail: Mail, gateway: Gateway) -> bool:
    """Whether a mail from the forum's domain tells of a post, in whatever topic."""
    if gateway.topic_header or gateway.habits.number:
        return bool(topic_shown(mail, gateway))
    return mail.header("auto-submitted").lower() == "auto-generated"


def title(mail: Mail) -> str:
    return _PREFIXES.sub("", mail.subject, count=1)


def own_topic(mail: Mail, gateway: Gateway) -> str | None:
    """The one of the gateway's topics that the mail is in."""
    if gateway.habits.number and not topic_shown(mail, gateway):
        return None
    return next((topic for topic in gateway.topics if _is_in(mail, gateway, topic)), None)


def _any_number(mail: Mail) -> str:
    """A profile may describe a forum whose program we know."""
    known = (kind for kind, habits in kinds().items() if found_at(mail, habits.known_by))
    return next(filter(None, (topic_number(mail, kind) for kind in known)), "")


def _is_in(mail: Mail, gateway: Gateway, topic: str) -> bool:
    if not topic:
        return True
    named = gateway.topic_header.lower() not in ("", "subject")
    place = topic_shown(mail, gateway) if named else mail.subject
    if not topic.isdigit() and (not named or " " in place):
        return _is_title(topic, place)
    if not named and (number := topic_number(mail, gateway.kind) or _any_number(mail)):
        return number == topic
    return bool(re.search(rf"(?<!\w){re.escape(topic)}(?!\w)", place, re.IGNORECASE))


def _is_title(title: str, subject: str) -> bool:
    """All of the subject, but for its prefixes and such words as "New reply to"."""
    found = re.finditer(rf"(?<!\w){re.escape(title)}(?!\w)", subject[:500], re.IGNORECASE)
    return any(
        _may_precede(subject[: each.start()]) and _may_follow(subject[each.end() :], each[0])
        for each in found
    )


def _may_precede(words: str) -> bool:
    if _PREFIXES.fullmatch(words.removesuffix("[")):
        return True
    return bool(_NOTICE_WORD.search(words) and _SET_OFF_BEFORE.search(words)) and not _speaks_of_ooc(words)


def _may_follow(words: str, title: str) -> bool:
    if title.endswith("]") or words.startswith("]") or not re.search(r"\w", words):
        return True  # a mark in brackets stands before any title
    return bool(_SET_OFF_AFTER.match(words) and _NOTICE_WORD.search(words)) and not _speaks_of_ooc(words)


def _speaks_of_ooc(words: str) -> bool:
    return bool(re.search(r"(?i)\booc\b", words))
