"""An emoji that someone tapped on a mail, which Gmail and Outlook send as a reply."""

import re
from collections.abc import Sequence

import msgspec

from pbem.mail import mime
from pbem.mail.message import Mail, Stretch, Zone

THUMBS_UP = "👍"
_GMAIL = "text/vnd.google.email-reaction+json"
_OUTLOOK = re.compile(r"\s*(?:\[(\w{1,20})\]|(\S{1,20}))?\s*[^\n\[\]]{1,100} reacted to your message:\s*")
_OUTLOOK_PICTURE = re.compile(r" <https://[^\s>]*>")


class _Reaction(msgspec.Struct):
    emoji: str = ""


def reaction(mail: Mail, stretches: Sequence[Stretch]) -> str | None:
    """Its emoji or Outlook's name for one, or None if the mail is no reaction. Its text has been read."""
    for part in mime.read_parts(mail).walk():
        if part.get_content_type() == _GMAIL:
            return _from_gmail(mime.content(part))
        if part.get("content-disposition", "").lower().startswith("reaction"):  # RFC 9078
            return mime.content(part)[:100].decode(errors="replace").strip()
    words = "\n".join(each.text for each in stretches if each.zone is Zone.NEW)
    return _from_outlook(words) if mail.references else None


def _from_outlook(words: str) -> str | None:
    if len(words) > 500 or " reacted to your message:" not in words:
        return None
    found = _OUTLOOK.fullmatch(_OUTLOOK_PICTURE.sub("", words).rstrip("\n_- "))
    name = found and (found[1] or found[2] or "")
    return THUMBS_UP if name == "like" else name


def _from_gmail(content: bytes) -> str:
    try:
        return msgspec.json.decode(content, type=_Reaction).emoji
    except (msgspec.DecodeError, UnicodeError):
        return ""
