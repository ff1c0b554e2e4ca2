"""Keeping words from becoming markup on a forum."""

import re

_JOINER = "\u2060"  # unseen, but it keeps a forum from finding a mention, link or emoji
_LINKABLE = re.compile(r"[@#](?=\w)|[.:](?=[^\W\d]|/)|/(?=/)|:(?=[\w+-]{1,40}:)")
_MARKDOWN = re.compile(r"[\\`*_{}\[\]()#+\-!|~=$^]|(?<=\d)\.(?!\S)")


def _inert(text: str) -> str:
    return _LINKABLE.sub(rf"\g<0>{_JOINER}", text)


def markdown(text: str) -> str:
    text = _MARKDOWN.sub(r"\\\g<0>", _inert(text.strip()))
    return re.sub(r"(?m)^[ \t]+", "", text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;"))


def bbcode(text: str) -> str:
    return _inert(text).replace("[", f"[{_JOINER}").replace("<", f"<{_JOINER}")


def with_plain_numbers(text: str) -> str:
    """A roll's number in a paste must be found by a search for it."""
    return re.sub(rf"(?<=#){_JOINER}(?=\d)", "", text)
