"""What mail programs and servers add inside and under a quote, which is neither old text nor new."""

import re
from collections.abc import Sequence
from itertools import groupby

from pbem import subjects
from pbem.mail.message import Mail
from pbem.mail.quotes.words import ADDRESS, FIELDS, TIME, WROTE

_CUT = re.compile(r"(?i)\W*(?:snip(?:ped)?|cut|trimmed|quoted text hidden|(?:show|hide) quoted text)\W*")
# For text in lower case. Where every branch begins with a fixed letter, `re` skips to the next of those.
_NOTICE = re.compile(
    r"intended (?:only |solely )?(?:recipient|for the use)|received this (?:e-?mail|message|communication)"
    r"|checked for viruses|scanned for viruses|virus-free|to unsubscribe|/listinfo|original message"
    r"|forwarded message"
)
_ATTRIBUTION_LINES = 3


def added_by_programs(lines: Sequence[str]) -> set[int]:
    """The numbers of the lines that hold attributions, headers, notices and signs of trimming."""
    added = {n for n, line in enumerate(lines) if _stands_alone(line)}
    for filled, group in groupby(range(len(lines)), lambda n: bool(lines[n].strip())):
        if filled:
            numbers = list(group)
            added.update(numbers[: _length_added([lines[n][:1000] for n in numbers])])
    return added


def _says_who_wrote(text: str) -> bool:
    return bool(WROTE.search(text) and TIME.search(text))


def _stands_alone(line: str) -> bool:
    if len(line) < 40 and _CUT.fullmatch(line):
        return True
    return line.endswith((":", "：")) and len(line) < 400 and _says_who_wrote(line)


def _length_added(paragraph: list[str]) -> int:
    fields = [n for n, line in enumerate(paragraph) if line.partition(":")[0].strip("* ").lower() in FIELDS]
    if len(fields) >= 3:
        return fields[-1] + 1
    for end, line in enumerate(paragraph[:_ATTRIBUTION_LINES], 1):
        text = " ".join(paragraph[:end]) if line.endswith((":", "：")) else ""
        if (ADDRESS.search(text) or _says_who_wrote(text)) and not _stands_alone(line):
            return end
    return len(paragraph) if _NOTICE.search(" ".join(paragraph).lower()) else 0


def is_forward(mail: Mail, header: str) -> bool:
    """Whether the text under this header is passed on, and not answered. An enclosed mail's has two lines."""
    enclosed = header.startswith("From: ") and header.partition("\n")[2].startswith("Subject:")
    return bool(enclosed or subjects.is_forward(mail.subject) or "forward" in header[:100].lower())
