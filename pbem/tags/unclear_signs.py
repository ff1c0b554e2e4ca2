"""Signs that words may be for fewer people, which do not show just which words. The writer is asked.

Such a sign is a label: a few words, set off from the rest, that say only who is to read and how secretly.
"To Bo:" and "Secretly, Ana palms it" belong to the story, and are none.
"""

import re
from collections.abc import Iterable
from functools import lru_cache
from textwrap import shorten

from pbem.tags import calls, referee_words, secrecy, worded_asides
from pbem.tags.signs import REFEREE, Names, Sign
from pbem.tags.skimming import Skimmed, words

_TITLES = frozenset(referee_words.TITLES)
_SECRET = frozenset(
    words(
        "private privately privat privé privado secret confidential hidden hide spoiler spoilers pm whisper"
    )
) | {"offlist", "gmroll", "backchannel", "secretly", "confidentially"}
_ONLY = frozenset(words("only alone just eyes ears"))
_TOWARD = frozenset(words("to for"))
_PSST = frozenset(words("psst pssst psssst"))
_FILLER = _PSST.union(
    words("the a s p ps ooc note aside message question game part bit section start begin in you your and"),
    words("this is sees hears tell dungeon oh also self myself"),
    words("action actions move orders reminder player gets quietly discreetly whispered"),
)
NARROWING = _SECRET | _ONLY
LABEL_WORDS = REFEREE | NARROWING | _TOWARD | _FILLER

_LABEL = re.compile(
    r"(?m)(?:^|(?<=[.!?,:] )|(?<=[–—-] )|(?P<open>[\[({]|<(?!-)))[ \t*_=#~-]{0,40}+"
    r"(?P<words>\w[\w'’.]{0,19}+(?: (?:&|[\w'’]{1,20}+)){0,6}?)"
    r"[*_]{0,3}+(?=(?P<close> ?:|[\])}>,]| [–—-] |[ .!*_=#~-]{0,40}+$|(?<=(?i:only))[.!]))"
)
_OUTRIGHT = re.compile(
    r"(?im)(?:^|[\[(*:]|[–—-] )[ *_]{0,9}+(?:do not|don['’]?t) (?:tell|show|share)"
    r"(?: (?:with )?(?:the )?(?:others|other players|table|party|group))?(?= ?[:\])*]|$)"
    r"|(?:^|(?<=[.!?] ))(?:do not|don['’]?t) tell the (?:others|other players)[.!](?=[\])*]|$)"
    r"|(?:^|[\[(]|[,–—-] )off[ -]?list\b|^/(?:w|whisper|gmroll)\b"
    rf"|(?:^|[.!?] |[\[(*])@{referee_words.PATTERN}\b"
    r"|\bkeep (?:this|it|that) off[ -](?:the )?(?:list|thread|forum)\b"
    r"|\|\|[^|\s][^|\n]{0,1000}+\|\||>![^\n>]{1,1000}!<|\[spoilers?="
)
_CALLED = r"(?P<called>\w{1,20}+)"
# Outside quotation marks, and so said by the writer.
_CALL = re.compile(
    r"(?im)(?:^|[(\[])[ \t*_]{0,9}+(?:(?:ooc|p\.?s)\W{1,3}+)?"
    rf"(?:{calls.psst(_CALLED)}|(?={calls.TELL.pattern})tell(?: (?P=whom))?)"
)
# Each pattern is tried only on the lines that have one of its words or characters.
_LABEL_CUES, _LABEL_CHARACTERS = REFEREE | _SECRET | {"aside", "note", "reminder"}, "[<"
_OUTRIGHT_CUES, _OUTRIGHT_CHARACTERS = frozenset(words("tell show share keep list offlist")), "@/|>["
_CALL_CUES = _PSST | {"tell"}
_UNSEEN = re.compile(
    r"(?i)\b(?:(?:hidden|secret|unseen|unnoticed) (?:from|by) (?:the )?(?:others|party|table|players|group)"
    r"|(?:(?:hidden|blind) roll|(?:private|secret)(?: roll| please)?)(?=\])"
    rf"|(?:for|to) (?:the )?{referee_words.PATTERN}(?=[],])|{referee_words.PATTERN}(?:['’]s eyes)? only\b)"
)
_SAID = re.compile(r"(?s).*?(?=\n[ \t]*\n|\Z)")
_MENTION = re.compile(r"(?<![\w.])@(\w{1,20})")
_SHOWN = 70  # characters of a sentence
_MOST_LABELS = 2000  # that are weighed. The next counts as a sign


def name_words(names: Iterable[str]) -> frozenset[str]:
    return frozenset(words(" ".join(names))) - LABEL_WORDS


@lru_cache(maxsize=2)  # a post is searched for plain asides, and then for doubtful ones
def sign_in(text: str, names: Names) -> str:
    """The first, as it was typed. A mere name would explain nothing, so its sentence is given."""
    if not (sign := first_sign(text, names)):
        return ""
    if not (sign.is_sentence or set(words(sign.typed)) <= names.referees | names.others):
        return sign.typed
    top = max(text.rfind(each, max(0, sign.start - _SHOWN // 2), sign.start) for each in ".?!\n]")
    after = sign.start + len(sign.typed)
    said = text[top + 1 if top >= 0 or sign.start <= _SHOWN // 2 else sign.start : after]
    return shorten(
        said + re.split(r"[.?!:\[]|\n\n", text[after : after + _SHOWN * 2])[0], _SHOWN, placeholder="…"
    )


def first_sign(text: str, names: Names) -> Sign | None:
    text = text.replace("\xa0", " ").replace("\nonly", " only")  # wrapping may part a label from it
    skimmed = Skimmed(text)
    if found := _at_referee(text, names) or _label(text, skimmed, names) or _call(text, skimmed, names):
        return _as_sign(found)
    cued = _OUTRIGHT.search(skimmed.lines_with(_OUTRIGHT_CUES, _OUTRIGHT_CHARACTERS))
    if found := cued and _OUTRIGHT.search(text):
        return _as_sign(found, is_remark=not found[0].startswith("/") and "@" not in found[0])
    return worded_asides.first_aside(text, skimmed, names) or worded_asides.first_by_score(
        text, skimmed, names
    )


def _lines_for_labels(text: str, skimmed: Skimmed, names: Names) -> set[int]:
    cued = skimmed.numbers(_LABEL_CUES | names.referees, _LABEL_CHARACTERS)
    just = skimmed.has({"just"}) and "just for" in text.lower()
    alone = skimmed.has({"gets", "sees", "hears"})
    if only := skimmed.numbers({"only", *["just"] * just, *["alone"] * alone}):
        cued |= only & skimmed.numbers(names.others | {"eyes"})
    return cued


def _label(text: str, skimmed: Skimmed, names: Names) -> re.Match[str] | None:
    """Its line shows that there may be one, and its paragraph whether there is."""
    labels = _LABEL.finditer(skimmed.lines(_lines_for_labels(text, skimmed, names)))
    if not any(_is_label(each, names) for each in labels):
        return None
    labels = (each for each in _LABEL.finditer(text) if _is_label(each, names))
    return next((each for n, each in enumerate(labels) if n == _MOST_LABELS or _narrows(each, names)), None)


def _call(text: str, skimmed: Skimmed, names: Names) -> re.Match[str] | None:
    """As in "Tell Ann: …" and "Psst Ann, …"."""
    for found in _CALL.finditer(text) if _CALL.search(skimmed.lines_with(_CALL_CUES)) else ():
        said = set(words(found["called"] or found["whom"] or "")) - _FILLER - NARROWING
        if said and said <= names.others | names.referees | REFEREE:
            return found
    return None


def _at_referee(text: str, names: Names) -> re.Match[str] | None:
    mentions = _MENTION.finditer(text) if "@" in text else ()
    return next((each for each in mentions if each[1].casefold() in names.referees), None)


def _as_sign(found: re.Match[str], is_remark: bool = False) -> Sign:
    typed = (found[0] + (found.groupdict().get("close") or "")).strip(" .!?")
    return Sign(found.string.index(typed, found.start()), typed[:60], is_remark)


def sign_in_tag(tag: str) -> str:
    """In a roll's label it may be the character who acts unseen, or the player."""
    found = secrecy.idiom_in(tag) or _UNSEEN.search(tag)
    return found[0] if found else ""


def sign_in_subject(subject: str, names: Names) -> str:
    """`subject` is what its sender added to the thread's. No story is told there, so any label counts."""
    return _sign_in_subject(subject[:500], names)


@lru_cache(maxsize=32)  # a thread's posts share it
def _sign_in_subject(subject: str, names: Names) -> str:
    for piece in re.split(r"[\[\]()*:,/|…]|\s[–—-]+\s", subject):
        said = set(words(piece))
        meant = said & {*REFEREE, *_SECRET, *names.referees, "only"} or said >= {"just", "for"}
        if meant and not names.by_referee and said <= {*LABEL_WORDS, *names.referees, *names.others}:
            return piece.strip()
    return sign_in(subject.replace("…", "\n"), names)


def _is_label(found: re.Match[str], names: Names) -> bool:
    return not set(words(found["words"])) - LABEL_WORDS - names.referees - names.others


def _narrows(found: re.Match[str], names: Names) -> bool:
    said = set(words(found["words"]))
    referee = said & (REFEREE | names.referees)
    if _is_in_the_story(found, referee):
        return False
    if referee and _is_for_fewer(said):
        return found["close"] != "," or _starts_a_line(found)
    if found["open"] in ("[", "<"):
        return _in_brackets(said, found["close"].strip(), names)
    if referee and said <= referee | _FILLER | _TOWARD:
        return not names.by_referee and _tells_referee(found, names)
    asks = _is_own_note(said, names), _asks_for_secrecy(said, found["close"].strip(), names)
    return any(asks) if _is_set_off(found) else _ends_a_label(found, said, names)


def _ends_a_label(found: re.Match[str], said: set[str], names: Names) -> bool:
    """As in "(Secretly, for Ann)", whose comma parts the secrecy from the name."""
    lead = re.search(r"\((\w+), \Z", found.string[max(0, found.start() - 20) : found.start()])
    is_for_someone = found["close"] == ")" and said & _TOWARD and said & names.others
    return bool(names.by_referee and is_for_someone and lead and lead[1].lower() in _SECRET)


def _is_own_note(said: set[str], names: Names) -> bool:
    """A player's "Note to self" is their character's."""
    return names.by_referee and bool(said & {"note", "reminder"}) and not said.isdisjoint(("self", "myself"))


def _is_for_fewer(said: set[str]) -> bool:
    """A mere "Question for the GM" is asked before everyone."""
    return bool(said & NARROWING or (said & _TOWARD and "question" not in said))


def _is_in_the_story(found: re.Match[str], referee: set[str]) -> bool:
    """As in "Warden, open up" and "The Keeper - a tall man", or before speech. A lone master always is."""
    if not referee or not referee <= _TITLES:
        return False
    speaks = found.string[found.end("close") : found.end("close") + 9].lstrip(" *_").startswith(tuple('"“‘'))
    is_subject = found["close"] == "," or found["words"].lower().startswith("the ")
    in_prose = is_subject and not _is_out_of_story(found)
    return speaks or in_prose or found["words"].lower() == "master"


def _tells_referee(found: re.Match[str], names: Names) -> bool:
    """As in "GM: I pocket the key", or with the words below. A name above them is only a greeting."""
    close, below = found["close"].strip(), found.string[found.end("close") : found.end("close") + 2000]
    if found["open"] and close == ":":  # we teach this form, so it is private even for a question
        return True
    is_heading = close == ":" or not REFEREE.isdisjoint(words(found["words"]))
    covered = _SAID.match(below.lstrip("\n") if is_heading else below)
    if not (covered and _opens_an_aside(found)):
        return False
    said = re.split(r"[)\]}]", covered[0])[0] if found["open"] else covered[0]
    said = re.split(r"(?<=[.?!])\n", said.strip())[0]
    return worded_asides.tells_something(said, close != ",", names)


def _opens_an_aside(found: re.Match[str]) -> bool:
    """A name with a comma, or alone on its line, does so only outside a sentence."""
    return found["close"].strip() in tuple(":-–—") or _starts_a_line(found) or _is_out_of_story(found)


def _is_out_of_story(found: re.Match[str]) -> bool:
    before = found.string[max(0, found.start() - 8) : found.start()] + found[0]
    return bool(found["open"]) or not {"ooc", "ps"}.isdisjoint(words(before))


def _starts_a_line(found: re.Match[str]) -> bool:
    return found.start() == 0 or found.string[found.start() - 1] == "\n"


def _in_brackets(said: set[str], close: str, names: Names) -> bool:
    if said & REFEREE or (said & names.referees and close == ":"):
        return not names.by_referee
    is_for_some = "to" in said or (bool(said & names.others) and _is_theirs_alone(said))
    return bool(said & _SECRET) or "aside" in said or (close == ":" and is_for_some)


def _is_set_off(found: re.Match[str]) -> bool:
    """Neither a clause nor a sentence of one word."""
    close = found["close"].strip()
    if close == "," or (found["words"] + close).endswith((".", "!")):
        return False
    return bool(found["open"]) or _starts_a_line(found) or close == ":"


def _asks_for_secrecy(said: set[str], close: str, names: Names) -> bool:
    if "aside" in said and close in tuple(":-–—") and (said & _TOWARD or not said & names.others):
        return True
    if not said & names.others:
        return bool(said & _SECRET) or said >= {"eyes", "only"}
    narrows = said & {*_SECRET, "just", "note"}
    return _is_theirs_alone(said) or bool(narrows and said & _TOWARD)  # "Private Jones" is a soldier


def _is_theirs_alone(said: set[str]) -> bool:
    return "only" in said or said >= {"alone", "this"}
