"""What mail programs and lists put before a subject: "Re:", "Fwd:" and a name in brackets."""

import re

_NAME = r"\[[^\]]*+\]"
_COLON = r"(?:\[\d+\])?\s?[:：]"  # some programs count: "Re[2]:"
_REPLY = rf"(?:re|aw|sv|vs|antw|odp|r|res){_COLON}"

_IS_REPLY = re.compile(rf"(?i)(?:{_NAME}|\s)*+{_REPLY}")
_IS_FORWARD = re.compile(rf"(?i)(?:(?:{_NAME}|\s)*+|\W*+)(?:fwd?|wg|tr|rv|enc){_COLON}")
_REPLIES = re.compile(rf"(?i)^(?:{_REPLY}|\s)*+")
_REPLIES_AND_NAMES = re.compile(rf"(?i)^(?:{_REPLY}|{_NAME}|\s)*+")


def is_reply(subject: str) -> bool:
    return bool(_IS_REPLY.match(subject))


def is_forward(subject: str) -> bool:
    return bool(_IS_FORWARD.match(subject))


def without_replies(subject: str) -> str:
    return _REPLIES.sub("", subject)


def bare(subject: str) -> str:
    """Without names in brackets either."""
    return _REPLIES_AND_NAMES.sub("", subject)


def any_prefixes(letters: int, but: str) -> str:
    """A pattern for them in any language, as words of so many letters, up to one that matches `but`."""
    return rf"(?i:\s*+(?!\W?(?:{but}))(?:[^\W\d]{{1,{letters}}}{_COLON}|{_NAME}))*+\s*"
