"""Takes out of text the control characters that a terminal would obey."""

import re

# Controls, lone surrogates, the byte order mark, overrides that reverse text, and the marks of our styles.
_UNSAFE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufdd0-\ufdef\ufeff]"
)
_ASCII_CONTROLS = {code: "\n" if code in b"\r\v\f" else None for code in (*range(9), *range(11, 32), 127)}


def clean(text: str) -> str:
    """The text with "\\n" line ends and no other control character but the tab."""
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n")  # Redmine encodes a CR of its own
    if text.isascii():
        return text.translate(_ASCII_CONTROLS)
    return _UNSAFE.sub(lambda found: "\n" if found[0] in "\r\v\f\x85\u2028\u2029" else "", text)


def one_line(text: str) -> str:
    return " ".join((text if text.isprintable() else clean(text)).split())
