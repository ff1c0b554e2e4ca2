"""Whether the words between two brackets are a tag, a slip that was surely meant as one, or prose.

Taking prose for a tag holds a post up with an error; taking a tag for prose drops it in silence, or leaks.
"""

import re
from typing import NamedTuple

from pbem.tags import referee_words
from pbem.tags.cues import DICE, Patterns
from pbem.tags.english import FILLERS
from pbem.tags.names import nearest
from pbem.tags.passing import PLAIN_PASS
from pbem.tags.tidy import tidy
from pbem.tags.verbs import BLOCKS, VERBS

# What people write when they mean [private]. The second kind also label speakers, so only closers count.
_SECRETIVE = {"priv", "pvt", "secret", "whisper", "hide", "privately"}
_SECRETIVE_CLOSERS = {"pm", "hidden", *referee_words.WORDS, *_SECRETIVE}
_SECRETIVE_LABELS = {"pm", *_SECRETIVE}
_ROLLING = ("dice", "r", "rolling")
_NOT_PRIVATE = ("pirate", "primate", "privateer")

OOC = re.compile(r"(?i)ooc\b\s*[:,-]?\s*")
_VERB = re.compile(r"(?i)(/\s*)?(secret\s+(?=roll|task|check))?([a-z]+)(?:\b|(?=\d+d))\s*[:=,]?\s*")
_ONLY_DICE = re.compile(r"(?i)\d+d\d+(?:k[hl]?\d+)?(?:\s*[-+]\s*\d+)?")
_PASS = re.compile(PLAIN_PASS, re.IGNORECASE)
_NAME_CLAUSE = re.compile(r"[A-Z][^,.!?]{1,24}(?:,|$)")
_SOUGHT_BEFORE_DICE = tuple(name for name, verb in VERBS.items() if verb.sought_before_dice)
_SOUGHT_BEFORE_COMMA = tuple(name for name, verb in VERBS.items() if verb.sought_before_comma)


class Kind(NamedTuple):
    verb: str  # "/private" closes a block
    body: str = ""
    flaw: str = ""  # the phrase that says why it cannot stand


def classify(inner: str, patterns: Patterns, aside: bool = False) -> Kind | None:
    """`aside` is for ((…)) and "OOC:", where most of what is written is chat."""
    text = tidy(inner)
    if ooc := OOC.match(text):
        text, aside = text[ooc.end() :], True
    if kind := _without_verb(text, patterns, aside):
        return kind
    found = _VERB.match(text)
    if not found:
        return None
    closing, word, body = found[1], found[3].lower(), text[found.end() :]
    if closing:
        return None if body else _closer(word)
    if not body and word not in VERBS:
        return _misspelt_private(word)
    return _by_first_word(text, found, patterns, aside)


def _without_verb(text: str, patterns: Patterns, aside: bool) -> Kind | None:
    if _ONLY_DICE.fullmatch(text):
        return Kind("roll", text)
    if check := patterns.attribute_check.fullmatch(text):
        return Kind("check", (check[1] or check[2]) + check[3])
    return Kind("pass") if not aside and _PASS.fullmatch(text) else None


def _by_first_word(text: str, found: re.Match[str], patterns: Patterns, aside: bool) -> Kind | None:
    secret, word, body = found[2], found[3].lower(), text[found.end() :]
    if _means_private(word, has_colon=":" in found[0]):
        return _private(text, word, body)
    verb = VERBS.get("roll" if word in _ROLLING and DICE.match(body) else word)
    if not verb or not verb.takes(body, patterns):
        return _slip_or_task(text, word, body, patterns, aside)
    if aside and not verb.is_tag_in_chat(body, patterns):
        return None
    return Kind(verb.name, f"{body}, secret" if secret else body)


def _slip_or_task(text: str, word: str, body: str, patterns: Patterns, aside: bool) -> Kind | None:
    if near := _misspelt_verb(word, body, patterns, aside):
        return Kind(near, body, "verb_misspelt")
    return Kind("task", text) if _is_task_notation(text, body, patterns, aside) else None


def _means_private(word: str, has_colon: bool) -> bool:
    return word == "private" or (has_colon and word in _SECRETIVE_LABELS)


def _private(text: str, word: str, body: str) -> Kind | None:
    """Words inside the opener were meant as a secret, unless they name a soldier: [Private Ryan]."""
    if text.startswith("Private ") and body.istitle() and len(body.split()) < 3:
        return None
    return Kind("private", "", "private_inline" if body else "" if word == "private" else "block_misspelt")


def _closer(word: str) -> Kind | None:
    if word in BLOCKS:
        return Kind(f"/{word}")
    if word in _SECRETIVE_CLOSERS:
        return Kind("/private", "", "block_misspelt")
    near = nearest(word, BLOCKS, 0.74) if word not in VERBS and 3 <= len(word) <= 9 else None
    return Kind(f"/{near}", "", "block_misspelt") if near else None


def _misspelt_private(word: str) -> Kind | None:
    may_be_near = word not in _NOT_PRIVATE and 5 <= len(word) <= 9
    if word in _SECRETIVE or (may_be_near and nearest(word, ("private",), 0.8)):
        return Kind("private", "", "block_misspelt")
    return None


def _misspelt_verb(word: str, body: str, patterns: Patterns, aside: bool) -> str | None:
    if word in VERBS or word in FILLERS or len(word) > 7 or patterns.opener_clause.match(word):
        return None
    if patterns.mechanical.search(body):
        return nearest(word, _SOUGHT_BEFORE_DICE, 0.7)
    return nearest(word, _SOUGHT_BEFORE_COMMA, 0.85) if "," in body and not aside else None


def _is_task_notation(text: str, body: str, patterns: Patterns, aside: bool) -> bool:
    """A rule book's own way to write a task: a difficulty with a name after it, or with an attribute."""
    if "," not in text or not patterns.opener_clause.search(text):
        return False
    leads = not aside and patterns.opener_clause.match(text) and _NAME_CLAUSE.match(body)
    return bool(leads or patterns.attribute_clause.search(text))
