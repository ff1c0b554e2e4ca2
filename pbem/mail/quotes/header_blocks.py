"""Blocks of "From: … Sent: … Subject: …" above old text, told from a story's memos and sheets."""

import re

from pbem.mail.message import Mail
from pbem.mail.quotes.marks import HEADER, NEW, QUOTED, Line
from pbem.mail.quotes.words import ADDRESS, DATE, FIELDS, TIME, normalised

_LINES = 24
_LONGEST_VALUE = 1000
_ABOVE_FROM = ("date", "sent", "subject", "to")
_FIELD = re.compile(r"[\s*\u200e\u200f]{0,16}+([^\W\d][^:：\d\[\]<>@*]{0,24}+)\*{0,2}[:：](?!//)")
_RUN_ON_LABEL = re.compile(r"(?<![^\W\d])([^\W\d]++) ?[:：]")
_RULE = re.compile(r"[\s*]*+(?:[-_=—]{3,}+|--.{1,80}--)[\s*]*+")


def is_rule(text: str) -> bool:
    return not text[:1].isalpha() and bool(_RULE.fullmatch(text))


def header_block(lines: list[Line], first: int, mail: Mail) -> range | None:
    """The lines of the reply or forward header that names its author at line `first`, if one does."""
    label = _label(lines[first])
    if not label:
        return None
    ruled = any(is_rule(text) for _, text in lines[max(first - 2, 0) : first])
    likely = label == "from" or ruled or "@" in lines[first][1]
    if not (likely or _has_dated_field_below(lines, first)):
        return None
    fields, end = _read_fields(lines, first)
    start = _add_fields_above(lines, first, fields)
    found = _is_mail(fields, ruled, mail) if likely else _ends_in_subject(fields, mail)
    return range(start, end) if found else None


def _has_dated_field_below(lines: list[Line], index: int) -> bool:
    below = lines[index + 1][1] if index + 1 < len(lines) else ""
    return (":" in below or "：" in below) and _is_stamped(normalised(below[:_LONGEST_VALUE]))


def _add_fields_above(lines: list[Line], start: int, fields: dict[str, str]) -> int:
    """Hotmail and others put some above From. Gives the block's first line."""
    while start and (above := _label(lines[start - 1])) in _ABOVE_FROM and above not in fields:
        start -= 1
        fields[above] = normalised(lines[start][1][:_LONGEST_VALUE])
    return start


def bare_block(lines: list[Line], copy: int) -> range | None:
    """The lines of Lotus Notes' header, whose labels have no colons, if line `copy` is its "cc"."""
    below = _bare_label(lines, range(copy + 1, min(copy + _LINES // 4, len(lines))), "subject")
    above = range(copy - 1, max(copy - _LINES // 2, 0) - 1, -1)
    if below is None or (to := _bare_label(lines, above, "to")) is None:
        return None
    stamp = next((index for index in above if _is_stamped(lines[index][1][:_LONGEST_VALUE])), None)
    return None if stamp is None else range(min(stamp, to), below + 1)


def _bare_label(lines: list[Line], among: range, field: str) -> int | None:
    for index in among:
        words = lines[index][1][:_LONGEST_VALUE].lower().split()
        if words and field in (FIELDS.get(words[0]), FIELDS.get(words[-1])):
            return index
    return None


def run_on_block_at(text: str) -> int | None:
    """Where in the line a header starts that has lost its line ends, as when HTML is made plain badly."""
    start = max(text.find("________"), 0)
    block = normalised(text[start:].lstrip("_-")[:_LONGEST_VALUE])
    if _label((NEW, block)) != "from" or not (ADDRESS.search(block) and _is_stamped(block)):
        return None
    labels = {FIELDS.get(word.lower()) for word in _RUN_ON_LABEL.findall(block)}
    return start if labels & {"sent", "date"} else None


def is_only_header(quote: list[Line]) -> bool:
    """Whether a quote stops at the end of a header. Some webmail marks that, and not the text under it."""
    filled = [text[:_LONGEST_VALUE] for _, text in quote[-_LINES // 2 :] if text]
    if not filled or _label((NEW, filled[-1])) not in FIELDS:
        return False
    authors = [text for text in filled if _label((NEW, text)) == "from"]
    return any("@" in text for text in authors) and any(map(_is_stamped, filled))


def _is_stamped(text: str) -> bool:
    return bool(DATE.search(text) and TIME.search(text))


def _ends_in_subject(fields: dict[str, str], mail: Mail) -> bool:
    """In any language, a dated block that ends in the subject of the mail being answered is its header."""
    return len(fields) >= 4 and _is_subject([*fields.values()][-1], mail)


def _is_subject(field: str, mail: Mail) -> bool:
    subject = field.replace("：", ":").rpartition(":")[2].strip("* ")
    _, prefixed, ours = mail.subject.replace("：", ":").rpartition(":")
    return bool(subject and prefixed) and ours.strip() == subject


def _label(line: Line) -> str:
    found = line[0] is not QUOTED and line[0] is not HEADER and _FIELD.match(line[1])
    if not found:
        return ""
    label = "".join(normalised(found[1]).lower().split())
    return FIELDS.get(label, label)


def _read_fields(lines: list[Line], start: int) -> tuple[dict[str, str], int]:
    fields: dict[str, str] = {}
    end, label = start, ""
    for index in range(start, min(start + _LINES, len(lines))):
        zone, text = lines[index]
        found = _label(lines[index])
        if zone is QUOTED or found in fields or index - end > 3:
            break
        adjacent, above = index == end, lines[index - 1][1]
        if _starts_field(found, adjacent, above, fields.get(label, "")):
            label, end = found, index + 1
            fields[label] = normalised(text[:_LONGEST_VALUE])
        elif _continues_field(text, adjacent, label, fields[label]):
            fields[label] += normalised(text[:_LONGEST_VALUE])
            end = index + 1
        elif text and not above:
            break
    return fields, end


def _starts_field(label: str, adjacent: bool, above: str, last_field: str) -> bool:
    """Across a blank or wrapped line, only a label that mail programs use goes on with the block."""
    return bool(label) and (adjacent or label in FIELDS or (bool(above) and "@" in last_field))


def _continues_field(text: str, adjacent: bool, label: str, field: str) -> bool:
    wrapped = "@" in text and adjacent
    in_next_cell = bool(text) and label in FIELDS and field.endswith(":")
    return wrapped or in_next_cell


def _is_mail(fields: dict[str, str], ruled: bool, mail: Mail) -> bool:
    if len(fields) < 2:
        return False
    known = sum(label in FIELDS for label in fields)
    if "from" not in fields or known < 2:
        return _is_mail_by_shape(fields, known, ruled, mail)
    text = "\n".join(fields.values())
    addresses = ADDRESS.findall(text.lower())
    if addresses and (ruled or DATE.search(text)):
        return True
    return _is_dated_as_mail(fields, known) or _is_of_this_thread(fields, addresses, mail)


def _is_mail_by_shape(fields: dict[str, str], known: int, ruled: bool, mail: Mail) -> bool:
    """For labels in a language that is not listed."""
    if ADDRESS.search("\n".join(fields.values()).lower()):
        enough = len(fields) >= 3 or known >= 2
    else:
        enough = len(fields) >= 4 and ruled
    return any(map(_is_stamped, fields.values())) and (enough or _ends_in_subject(fields, mail))


def _is_dated_as_mail(fields: dict[str, str], known: int) -> bool:
    stamps = [_is_stamped(value) for value in fields.values()]
    if len(fields) < 4:
        return "sent" in fields and any(stamps)
    if "sent" in fields:
        return bool(TIME.search(fields["sent"]) or DATE.search("\n".join(fields.values())))
    return any(stamps) and (known >= 3 or stamps[1])


def _is_of_this_thread(fields: dict[str, str], addresses: list[str], mail: Mail) -> bool:
    same_people = not {mail.sender.email, *mail.recipients}.isdisjoint(addresses)
    return same_people or _is_subject(fields.get("subject", ""), mail)
