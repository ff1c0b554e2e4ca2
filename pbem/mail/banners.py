"""The warnings that a provider writes into the mail that it delivers. They are nobody's words."""

import re

from pbem.mail.quotes.marks import Line

_OPENING = re.compile(
    r"(?i)\W{0,4}+(?:(?:you|some people who received this message) don.t often get e-?mail from"
    r"|sie erhalten nicht (?:oft|häufig) (?:eine )?e-mails? von|vous ne recevez pas souvent de courriers"
    r"|vous n.obtenez pas souvent d.e-mail|no suele recibir correos? electrónicos? de"
    r"|u ontvangt niet vaak e-mail van"
    r"|(?:caution|warning|external(?: e-?mail)?)\W{1,4}this (?:e-?mail|message) (?:originated|came|was sent)"
    r" from outside (?:of )?(?:the|your|our) organi[sz]ation)"
)
_ENDING = re.compile(r"(?i)LearnAboutSenderIdentification|content is safe")
_LINES = 4  # that one may be wrapped over


def without_banners(lines: list[Line]) -> list[Line]:
    kept: list[Line] = []
    end = 0
    for index in [n for n, (_, text) in enumerate(lines) if len(text) > 30 and _OPENING.match(text)]:
        if index >= end:
            kept += lines[end:index]
            end = _end(lines, index)
    return kept + lines[end:]


def _end(lines: list[Line], start: int) -> int:
    for index, (_, text) in enumerate(lines[start : start + _LINES], start + 1):
        if _ENDING.search(text):
            return index + (index < len(lines) and lines[index][1] == "]")
    return start + 1
