"""How surely some words are about a file that came with them."""

import re
from enum import IntEnum

from pbem.tags.skimming import words

_THING = r"(?:pic(?:ture)?|image|photo|map|sketch|drawing|diagram|portrait|screenshot|handout|file|pdf)s?"
# What is attached to a hull, or is still attached, is in the story.
_SURE = re.compile(
    r"(?i)(?<!still )(?<!strings )(?<!firmly )(?<!remains )(?<!stays )(?<!too )(?<!grown )"
    r"\battach(?:ed|ments?)\b(?!\s+(?:to|at|by|with|itself)\b(?!\s+this\s+(?:e?mail|post|message)))"
    rf"|(?:^|[.,;:!?(–—-])\s{{0,3}}(?:please\s)?see\s(?:the\s|my\s)?(?:\w+\s)?(?:{_THING}|plans?)\b"
    rf"|\b(?:{_THING}|plans?)\s(?:enclosed|herewith|below(?=[.:)]|$))"
    rf"|\b(?:enclos|attach)(?:e|ing)?\s(?:a|the|my)\s{_THING}\b"
    rf"|\bI\s(?:attach|enclose)\s(?:[\w'’]+\s){{1,3}}(?:{_THING}|plans?)\b(?!\sto\b)",
    re.MULTILINE,
)
# The writer shows something to the reader.
_SHOWS = re.compile(
    r"(?i)\b(?:here(?:['’]s|\sis|\sare)\s(?:an?|the|my|our|his|her|their|what|how|where|\w+['’]s)"
    r"|th(?:is\sis|ese\sare)\s(?:what|how|where)|looks?\s(?:\w+\s)?like\s(?:this|so)"
    r"|I(?:['’]ve|\shave)?\s(?:sketched|drawn|drew\s(?:this|it|you)|marked\s[\w\s]{1,30}\son\sthe\s(?:map|plan))"
    rf"|I(?:['’]ve|\shave)?\s(?:made|did|done|drew|found)\san?\s(?:\w+\s)?{_THING}"
    rf"|(?:this|these)\s(?:\w+\s)?{_THING}|{_THING}\s(?:of|for)\s(?:you|reference|everyone))\b"
)
_MAYBE = re.compile(
    rf"(?i)\b(?:{_THING}|sketched|dr[ae]wn?|enclosed|attach\w*|here(?:['’]s|\sis|\sare)|look\sat\sthis)\b"
)
_SEVERAL = re.compile(rf"(?i)\b(?:{_THING}(?<=s)|plans|attachments|both)\b")
_SECRET = frozenset(words("secret private hidden gm dm ref referee spoiler"))


class Mention(IntEnum):
    NONE = 0
    MAYBE = 1  # as "the map" is, which may be one in the story
    SURE = 2  # "Map attached", "see picture", "here is what she sees"
    BY_TITLE = 3  # "Deck plan attached", of deckplan.png
    BY_NAME = 4


def mention(text: str, name: str, one_of_several: bool) -> Mention:
    if _has_name(text, name):
        return Mention.BY_NAME
    title = words(name.rpartition(".")[0] or name)
    has_title, attached = _has_title(text, "".join(title)), _SURE.search(text)
    if not (_SECRET.isdisjoint(title) and (attached or _SHOWS.search(text))):
        return _hint(text, title, has_title)
    if has_title and attached:
        return Mention.BY_TITLE
    return Mention.MAYBE if one_of_several and not _SEVERAL.search(text) else Mention.SURE


def _hint(text: str, title: list[str], has_title: bool) -> Mention:
    shares_a_word = not {each for each in title if len(each) > 3}.isdisjoint(words(text))
    hints = has_title or shares_a_word or _MAYBE.search(text) or _SHOWS.search(text)
    return Mention.MAYBE if hints else Mention.NONE


def _has_name(text: str, name: str) -> bool:
    return "." in name and bool(re.search(rf"(?i)(?<![\w.-]){re.escape(name)}(?![\w-])", text))


def _has_title(text: str, title: str) -> bool:
    spelt = r"[\s_-]?".join(map(re.escape, title[:60]))
    return len(title) > 2 and bool(re.search(rf"(?i)\b{spelt}\b", text))
