"""Cutting typed words into sentences."""

import re

SENTENCE = re.compile(r"[^.!?]++[.!?]*+")
SENTENCE_END = re.compile(r"(?<=[.!?])\s+")  # the space after one
SENTENCE_OR_PARAGRAPH_END = re.compile(rf"{SENTENCE_END.pattern}|\n\n")


def sentences_by_line(text: str) -> list[str]:
    """A line's end ends one too."""
    return [each.strip() for line in text.split("\n") for each in SENTENCE.findall(line)]
