"""Bytes to text, by the charset that the mail declares."""

import webencodings

from pbem.mail.message import Unreadable


def decode(data: bytes, charset: str = "") -> str:
    """Labels mean what they do in browsers, as mail programs too name a charset and then use its superset."""
    encoding = webencodings.lookup(charset or "utf-8") if charset.isascii() else None
    if encoding is None or encoding.name == "replacement":  # that one discards the whole text
        raise Unreadable("unknown_charset", charset="".join(filter(str.isalnum, charset))[:40])
    text: str = webencodings.decode(data, encoding)[0]
    return text
