"""Joining [sheet …], the lines below it and [/sheet] into one tag. Only the closing tag makes it a block."""

import re

from pbem.tags.tidy import tidy

LINE_END = " // "  # where a block has to be written on one line, as in a correction
CLOSER = re.compile(r"(?i)\\?[\[［] ?(?:[/\\] ?|end )sheet ?\\?[\]］]")
_STATES_LINES = re.compile(r"(?i)\d(?![\w.+-]*@)(?![\w.-]*\.[a-z])|\b(?:abilit|asset|remove)")
_SHEET_LINE = re.compile(
    r"(?m)\b(?=[A-F]{0,5}\d)[1-9A-F]{6}\b|^(?:[A-Z][\w ()-]{1,30}?[ -]\d{1,2}(?: ?\([-+]?\d\))?(?:,? |$)){2}"
    r"|^[A-Z][\w ()]{1,30}-\d$|^(?i:abilities|assets|skills):"
)


def with_block(head: str, text: str) -> str:
    """A tag's body with the block's lines after it. No other body has a line end."""
    lines = text.split("\n") if "\n" in text.strip() else text.split(LINE_END.rstrip())
    plain = (tidy(line.replace("\t", "  ")).translate({91: "(", 93: ")", 96: None}) for line in lines)
    return head + "\n" + "\n".join(plain).strip("\n")


def seems_unclosed(head: str, following: str) -> bool:
    """Whether a sheet stands below a tag that states none of it. As prose, others would get it."""
    first_lines = "\n".join(map(str.strip, following[:400].strip().split("\n")[:2]))
    return not _STATES_LINES.search(head) and bool(_SHEET_LINE.search(first_lines))
