"""Which words a sign of privacy likely covers.

What is left may be published, so in doubt an aside takes too much and never too little.
"""

import re
from collections.abc import Sequence

from pbem.tags import reader_notes
from pbem.tags.aside_readers import BRACKETS, CLOSER, REACH, Aside, by_reader, says_something
from pbem.tags.calls import ALL_OF_YOU, OVER_TO_ALL
from pbem.tags.courtesies import SIGN_OFF_WORDS
from pbem.tags.signs import Names, Sign
from pbem.tags.skimming import words
from pbem.tags.unclear_signs import LABEL_WORDS, first_sign

_MOST = 5
_A_COMMENT = 14  # words
_SOMEONE = frozenset(words("i he she his her him we"))
_BRACKET = re.compile(r"(?<![:;])[(\[{]|<(?![\s\d-])|[)\]}>]")  # but for a smiley's, or "less than"
_BREAK = re.compile(r"\n[ \t]*\n")
_SENTENCE_END = re.compile(r"[.!?…][\"”’)*_]*\s+|[\"”\])][ \t]*\n")
_LINE_ENDS_SENTENCE = re.compile(r"[.!?…](?=[ \t]*\n[A-Z\"“])")
_OUT_OF_STORY = re.compile(r"(?im)(?:^|(?<=[.!?] ))[ \t*_]{0,9}+(?:p\.? ?p?s|ooc)\b")
_PAIRED = re.compile(r"\|\|.*?\|\||>!.*?!<")
# Where a writer shows that they speak to everyone again. So many line ends stand for a block's edge.
_RESUMES = (
    r"\n{6}|\n[ \t*_(\[]*+(?:(?:ic|public(?:ly)?"
    r"|(?:to |for )?(?:all|every(?:one|body)(?: else)?|the table))"
    r"[*_]* ?[:\])]|back (?:in character|ic|to the (?:table|story|scene))\b(?![.!…])"
    r"|end (?:of )?(?:aside|private|secret))"
)
_TURNS_BACK = re.compile(
    r"(?im)(?:^|(?<=[.!?)] ))[ \t*_(]{0,9}+"
    r"(?:(?:any(?:way|how)s?|ok(?:ay)?|right|so|now|and|but)[,.!]? ){0,3}"
    r"(?:(?:(?:getting |going )?back (?:to|in(?:to)?)|on with|returning to) (?:the |our )?"
    r"(?:scene|story|game|action|table|post|show|play|character|fiction)|back ic|where were we)"
    r"(?: now| then)?(?:[.!?…:]++|$)[*_)]*+"
)
_ALL_BELOW = re.compile(
    r"(?i)\b(?:the rest|everything|all) (?:of this|below|that follows|from here|is)\b|\bfrom here on\b"
)
_PLAYER_RESUMES = re.compile(rf"(?i){_RESUMES}")
_THE_OTHERS = rf"(?:as for |meanwhile,? )?the rest of you|{ALL_OF_YOU}"
_ASKS_TO_ROLL = r"(?:please )?(?:give me|roll|make an? [\w ]{0,30}(?:check|roll))\b"
_ENDS_TO_ALL = (
    r"\n\n(?:[^\n\"“]{1,60}, (?:every(?:one|body)|folks|guys|all|both)[.!?]"
    rf"|(?:(?:so|now|right|ok),? )?{OVER_TO_ALL}[^\n\"“]{{0,60}})\s*\Z"
)
TO_ALL = re.compile(rf"(?i)\n\n(?:{_THE_OTHERS})(?:[,:]| [–—-]| {_ASKS_TO_ROLL})|{_ENDS_TO_ALL}")
_REFEREE_RESUMES = re.compile(
    rf"(?i){_RESUMES}|{_ENDS_TO_ALL}|\n\[|\n\n(?:{_THE_OTHERS}"
    r"|what (?:now|next|do you do)\?\s*\Z)"
)
_FIRST_ITEM = re.compile(r"(?i)\s*(?:first(?:ly)?\b|\(?[1a][.)] |[-*•] )")


def asides_in(text: str, names: Names, short: bool = False, quotes: Sequence[int] = ()) -> list[Aside]:
    """One whose end is not marked runs on, or if `short` ends with its paragraph. A heading runs on.

    `quotes` are the places at which the writer turns to answer quoted words.
    """
    found: list[tuple[int, int, bool]] = []
    rest = text
    while sign := first_sign(rest, names):
        if len(found) == _MOST:
            return [Aside(0, len(text))]
        start, end = trimmed(rest, *_covered(rest, sign, names))
        is_open = _is_open(rest, start, end, sign, names)
        if turn := is_open and _TURNS_BACK.search(rest, sign.start, end):
            end, is_open = turn.end(), False
        if short and is_open:
            end = _short_end(rest, sign, end, names)
        found.append((start, end, is_open and not short))
        rest = rest[:start] + "\n" * (end - start) + rest[end:]
    spans = (
        _whole(text, rest[: _quote_below(text, start, end, quotes)], start, end, is_open, names)
        for start, end, is_open in found
    )
    return [each for span in spans for each in by_reader(text, *span, names)]


def _short_end(text: str, sign: Sign, end: int, names: Names) -> int:
    """With no paragraph below to leave out, it ends at the first line that ends a sentence."""
    after = sign.start + len(sign.typed)
    line = _LINE_ENDS_SENTENCE.search(text, after, end)
    if not line or until_resumed(text[end:], names).strip() or _is_a_note(text[after : line.end()], names):
        return end
    return line.end()


def _quote_below(text: str, start: int, end: int, quotes: Sequence[int]) -> int:
    """The first that ends an aside. A heading's own words may stand below one, or be all the rest."""
    piece = text[start:end]
    below = (at for at in quotes if at >= end and (text[end:at].strip() or not piece.endswith(":")))
    return len(text) if _ALL_BELOW.search(piece) else next(below, len(text))


def _is_open(text: str, start: int, end: int, sign: Sign, names: Names) -> bool:
    """Neither a bracket closes it, nor its sign."""
    is_closed = _PAIRED.match(text, sign.start) or _opening(text, start, sign.start) is not None
    return not is_closed and not _is_a_note(text[sign.start + len(sign.typed) : end], names)


def _is_a_note(text: str, names: Names) -> bool:
    return not set(words(text)) - reader_notes.WORDS - LABEL_WORDS - names.referees - names.others


def _whole(text: str, rest: str, start: int, end: int, is_open: bool, names: Names) -> tuple[int, int]:
    """With the paragraphs around it that may belong to it. `rest` has line ends in place of the asides."""
    piece = text[start:end]
    said = set(words(piece))
    is_note = _is_a_note(piece, names)
    if is_note and _points_back(piece, said):
        start = trimmed(text, _top_of_noted(rest[:start], said), end)[0]
        is_note = said.isdisjoint(reader_notes.BACKWARD)
    if is_open or is_note or piece.endswith(":") or _FIRST_ITEM.match(rest, end):
        end += len(until_resumed(rest[end:], names))
    return start, end


def until_resumed(below: str, names: Names) -> str:
    """Without a last paragraph that only signs off. The words that turn back would betray an aside."""
    if turn := _TURNS_BACK.search(below):
        below = below[: turn.end()]
    if resumes := (_REFEREE_RESUMES if names.by_referee else _PLAYER_RESUMES).search(below):
        return below[: resumes.start()].rstrip()
    above, _, last = below.rstrip().rpartition("\n\n")
    return (above if only_signs_off(last, names) else below).rstrip()


def only_signs_off(text: str, names: Names) -> bool:
    return set(words(text)) <= SIGN_OFF_WORDS | names.own


def _top_of_noted(above: str, said: set[str]) -> int:
    return 0 if said & reader_notes.SEVERAL or "above" in said else above.rstrip().rfind("\n\n") + 1


def _points_back(note: str, said: set[str]) -> bool:
    """A note in round brackets may as well follow its words as head them."""
    is_heading = note.endswith(":") or not said.isdisjoint(reader_notes.FORWARD)
    return not is_heading and (note.startswith(tuple("(^")) or not said.isdisjoint(reader_notes.BACKWARD))


def trimmed(text: str, start: int, end: int) -> tuple[int, int]:
    """The line ends around it may stand for the edge of a block."""
    return end - len(text[start:end].lstrip()), start + len(text[start:end].rstrip())


def _covered(text: str, sign: Sign, names: Names) -> tuple[int, int]:
    after = sign.start + len(sign.typed)
    top = max((each.end() for each in _BREAK.finditer(text, 0, sign.start)), default=0)
    if paired := _PAIRED.match(text, sign.start):
        return _with_lead(text, top, sign.start, names), paired.end()
    opening = _opening(text, top, sign.start)
    if opening is None:
        return _unbracketed(text, top, sign, names)
    start, end = _with_lead(text, top, opening, names), _closing(text, opening)
    if not _is_a_note(f"{text[opening : sign.start]} {text[after:end]}", names):
        comments = (sign.is_sentence and sign.is_remark) or _only_comments(text[opening:end], names)
        return _commented(text, top, start, end) if comments else (start, end)
    if closer := CLOSER.search(text, end):
        return start, closer.end()
    return _around_bare_label(text, top, start, end, names)


def _only_comments(bracket: str, names: Names) -> bool:
    """A few words that are about nobody in the story, or that point back, are about the words beside them."""
    said = words(bracket)
    is_of_nobody = (_SOMEONE | names.others).isdisjoint(said)
    is_about_others = (len(said) <= _A_COMMENT and is_of_nobody) or "that" in said[:2]
    return is_about_others and not re.search(r"\w\W+\w+: | [–—-] |: [^?]*\?", bracket)


def _commented(text: str, top: int, start: int, end: int) -> tuple[int, int]:
    """The words before a comment, or those after one that opens its paragraph."""
    return top, end if text[top:start].strip() else _bottom(text, end)


def _opening(text: str, top: int, at: int) -> int | None:
    """Of the outermost bracket that is open at a place."""
    unclosed: list[int] = []
    for found in _BRACKET.finditer(text, top, at + 1):
        if found[0] in BRACKETS:
            unclosed.append(found.start())
        elif unclosed and found[0] == BRACKETS[text[unclosed[-1]]]:
            unclosed.pop()
    return unclosed[0] if unclosed else None


def _closing(text: str, opening: int) -> int:
    """A smiley or a list's "1)" seems to close it early, so a spare closer in that paragraph counts."""
    opener, depth, end, bottom = text[opening], 0, len(text), None
    for found in re.compile(f"[\\{opener}\\{BRACKETS[opener]}]").finditer(text, opening):
        if bottom is not None and found.start() > bottom:
            break
        depth += 1 if found[0] == opener else -1
        if depth < 0 or (depth == 0 and bottom is None):
            depth, end, bottom = 0, found.end(), bottom or _bottom(text, found.end())
    return end + len(text[end : end + 3]) - len(text[end : end + 3].lstrip("*_"))


def _bottom(text: str, at: int) -> int:
    """Of the paragraph."""
    found = _BREAK.search(text, at)
    return found.start() if found else len(text)


def _with_lead(text: str, top: int, start: int, names: Names) -> int:
    """Back over what only leads in to it, as "PS." and "Ann," do."""
    top = max(top, start - REACH)
    cuts = {
        top,
        *(each.end() for each in re.compile(rf"{_SENTENCE_END.pattern}|\n").finditer(text, top, start)),
    }
    return next((cut for cut in sorted(cuts) if _is_lead(text[cut:start], names)), start)


def _is_lead(text: str, names: Names) -> bool:
    return not (says_something(text, names) or set(text) & set('"“”'))


def _unbracketed(text: str, top: int, sign: Sign, names: Names) -> tuple[int, int]:
    """From its sentence to the end of its paragraph."""
    after = sign.start + len(sign.typed)
    bottom = _bottom(text, after)
    if not says_something(text[after:bottom], names):
        return _around_bare_label(text, top, _with_lead(text, top, sign.start, names), after, names)
    if out := _OUT_OF_STORY.search(text, top, after):
        return out.start(), bottom
    sentence = max((each.end() for each in _SENTENCE_END.finditer(text, top, sign.start)), default=top)
    follows = sign.is_remark or _is_a_note(text[sentence:bottom], names)
    return top if follows else _with_lead(text, top, sentence, names), bottom


def _around_bare_label(text: str, top: int, start: int, end: int, names: Names) -> tuple[int, int]:
    """At a paragraph's end a label covers that, and alone at the post's end, all."""
    bottom, opens = _bottom(text, end), not text[top:start].strip()
    if not says_something(text[end:], names):
        return 0 if opens else top, len(text)
    has_colon = ":" in text[end - 1 : end + 1]
    if says_something(text[end:bottom], names):
        return (
            (start, bottom) if has_colon else (start if text[start - 1 : start] == "\n" else top, len(text))
        )
    return top, bottom
