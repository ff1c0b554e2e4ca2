"""Takes out of text the control characters that a terminal would obey."""

import re

# Controls, lone surrogates, the byte order mark, overrides that reverse text, and the marks of our styles.
_UNSAFE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufdd0-\ufdef\ufeff]"
)
_SAFE_BYTES = b"\t\n" + bytes(range(32, 127))
# What comes along with text that is copied from a terminal: colours, moves of the cursor, titles and links.
_ESCAPES = re.compile(
    r"(?:[\x1b␛]\[|\x9b)(?:[0-9:;?]{1,60}+[A-HJKSTfhlmsu]|[mHJK])|\x1b[()][0AB]"
    r"|\x1b\][^\x07\x1b\n]{0,2000}+(?:\x07|\x1b\\)"
)


def clean(text: str) -> str:
    """The text with "\\n" line ends and no other control character but the tab."""
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n")  # Redmine encodes a CR of its own
    unusual = text.encode(errors="surrogatepass").translate(None, _SAFE_BYTES).decode(errors="surrogatepass")
    if not (_UNSAFE.search(unusual) or "␛" in unusual):
        return text
    text = _ESCAPES.sub("", text)
    return _UNSAFE.sub(lambda found: "\n" if found[0] in "\r\v\f\x85\u2028\u2029" else "", text)


def one_line(text: str) -> str:
    return " ".join((text if text.isprintable() else clean(text)).split())
