"""Undoing what mail programs and forums do to typed text."""

import re
import unicodedata

_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|_{1,3})(?=[^\s*_])([^*_]+)(?<=\S)\1")
_NOISE = re.compile(r"(?i)\\(?=\W|_|$)|\[/?[biu]\]|[\u00ad\u200b-\u200f\u2060\ufeff]")
_MARKUP = re.compile(r"[*_\\\[]")
_PUNCTUATION = str.maketrans("‐‑‒–—―−‘’‚“”„«»", '-------\'\'\'"""""')


def tidy(text: str) -> str:
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).translate(_PUNCTUATION)
    if text.isascii() and not _MARKUP.search(text):
        return " ".join(text.split())
    return _EMPHASIS.sub(r"\2", " ".join(_NOISE.sub("", text).split()))
