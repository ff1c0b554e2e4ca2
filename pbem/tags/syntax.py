"""The small pieces of which tags are made, whatever the rule system: clauses and numbers."""

import re
from collections.abc import Iterable

SIGNED = r"[-+] ?\d{1,3}"
NUMBER = r"[-+]? ?\d{1,3}"
_COUNTS = {"a": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5}
COUNT = r"\d{1,3}|" + "|".join(_COUNTS)
_CLAUSE = re.compile(r'(?:"[^"]*"|[^,;]|(?<=\d),(?=\d))+')


def split(body: str) -> list[str]:
    return [clause for found in _CLAUSE.findall(body) if (clause := found.strip(" ."))]


def number(text: str) -> int:
    return _COUNTS.get(text.lower()) or int(text.replace(" ", ""))


def either(patterns: Iterable[str]) -> str:
    """A pattern that matches any of these, and nothing if there are none."""
    return f"(?:{'|'.join(patterns) or '(?!)'})"


def any_word(words: Iterable[str]) -> str:
    return either(map(re.escape, words))
