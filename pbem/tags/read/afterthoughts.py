"""Paragraphs below a ruling's last outcome text. They may go on with it, or be for the player either way."""

import re

from pbem.tags.calls import ID, TELL
from pbem.tags.read.outcomes import narration_starts
from pbem.tags.signatures import sign_off_start

_BLANK_LINE = re.compile(r"\n\s*\n")
_REPLY = r"(?:oh,? )?(?:and|also,?) (?:yes|no),|(?:and )?(?:to answer|as for|about|re:?) your question"
_BREAK = re.compile(rf"(?i){_BLANK_LINE.pattern}|\n(?={_REPLY})")
_NEXT_ANSWER = re.compile(rf"(?im)^(?=[ \t]*(?:{ID}\b|{TELL.pattern}))")


def afterthoughts_as_notes(text: str) -> str:
    starts = sorted({0, *(each.start() for each in _NEXT_ANSWER.finditer(text))})
    return "".join(_as_note(text[start:end]) for start, end in zip(starts, [*starts[1:], None], strict=True))


def without_blank_lines(text: str) -> str:
    return _BREAK.sub(" ", _BLANK_LINE.sub("\n", text))


def _as_note(answer: str) -> str:
    lines = answer.split("\n")
    headed = [(n, start) for n, line in enumerate(lines) if (start := narration_starts(line)) is not None]
    if not headed or TELL.match(answer):
        return answer
    (first, start), last = headed[0], headed[-1][0]
    kept, *after = _BREAK.split("\n".join(lines[last:]), maxsplit=1)
    below = "\n" + "".join(after).strip()
    if not (note := " ".join(below[: sign_off_start(below)].split())):
        return answer
    ruling = "\n".join((*lines[:first], lines[first][:start])).strip()
    outcomes = "\n".join((*lines[first:last], kept))[start:]
    return f"{ruling or 'ok'}\nnote: {note}\n{outcomes}\n"
