"""The small pieces of which tags are made, whatever the rule system: clauses and numbers."""

import re
from collections.abc import Iterable

SIGNED = r"[-+] ?\d{1,3}"
NUMBER = r"[-+]? ?\d{1,3}"
_IN_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
COUNTS = {"a": 1} | {word: n for n, word in enumerate(_IN_WORDS, 1)}
COUNT = r"\d{1,3}|" + "|".join(COUNTS)
REPLACED = r"(?:instead of|rather than|in place of) [\w+-]+"
# Its "to" starts no label.
WISH = r"(?:i'd like|would like|wants?|tr(?:y|ies)|going) to (?:make|roll|use|attempt)\b"
AND = re.compile(r"(?i) (?:and|&|\+) ")
_ANY_I = re.compile("(?i)i")  # the patterns that find a count match the Turkish ones too
_CLAUSE = re.compile(r'(?:"[^"]*"|[^,;]|(?<=\d),(?=\d))+')


def split(body: str) -> list[str]:
    return [clause for found in _CLAUSE.findall(body) if (clause := found.strip(" ."))]


def number(text: str) -> int:
    return COUNTS.get(_ANY_I.sub("i", text).casefold()) or int(text.replace(" ", ""))


def either(patterns: Iterable[str]) -> str:
    """A pattern that matches any of these, and nothing if there are none."""
    return f"(?:{'|'.join(patterns) or '(?!)'})"


def any_word(words: Iterable[str]) -> str:
    return either(map(re.escape, words))
