"""Telling the tag [pause] from a pause in somebody's speech."""

import re

from pbem.tags.scan import Mark

_IN_A_SENTENCE = re.compile(r"(?:\.\.\.|[…,;—–\w-]) *\Z")


def is_one(text: str, mark: Mark, by_referee: bool) -> bool:
    return mark.tag == "[pause]" and (not by_referee or _is_in_speech(text, mark.start, mark.end))


def is_quoted(text: str, at: int) -> bool:
    """Whether a quotation mark is open at this place in its paragraph."""
    before = text[max(0, at - 400) : at].rpartition("\n\n")[2]
    return bool(before.count('"') % 2 or before.count("“") > before.count("”"))


def _is_in_speech(text: str, start: int, end: int) -> bool:
    before = text[max(0, start - 400) : start].rpartition("\n\n")[2].rpartition("]")[2]
    after = text[end : end + 80].partition("\n")[0].partition("[")[0].strip(" .…")
    quoted = is_quoted(before, len(before))
    return bool(quoted or (after and (after[0].islower() or _IN_A_SENTENCE.search(before))))
