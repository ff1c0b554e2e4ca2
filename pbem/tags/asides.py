"""Which words a sign of privacy likely covers, and whom they are for.

What is left may be published, so in doubt an aside takes too much and never too little.
"""

import re
from itertools import takewhile

from msgspec import Struct

from pbem.tags.signs import Names, Sign
from pbem.tags.skimming import words
from pbem.tags.unclear_signs import LABEL_WORDS, first_sign

_MOST = 5
_REACH = 300  # characters in which to look for a label
_BRACKETS = {"(": ")", "[": "]", "{": "}", "<": ">"}
_BRACKET = re.compile(r"(?<![:;])[(\[{]|<(?![\s\d])|[)\]}>]")  # but for a smiley's, or "less than"
_BREAK = re.compile(r"\n[ \t]*\n")
_SENTENCE_END = re.compile(r"[.!?…][\"”’)*_]*\s+|[\"”\])][ \t]*\n")
_OUT_OF_STORY = re.compile(r"(?im)(?:^|(?<=[.!?] ))[ \t*_]{0,9}+(?:p\.? ?p?s|ooc)\b")
_CLOSER = re.compile(r"[<\[({]/[\w ]{1,30}[>\])}]")
_PIECE = re.compile(
    r"[\s(\[{<*_/@]*+(?P<words>(?:[\w'’& \xa0]|\n(?=[a-z]))++)"
    r"[*_]*+(?P<close>[:>\])}–—-]+|[,.!…(]+)[*_]*+"
)
_PAIRED = re.compile(r"\|\|.*?\|\||>!.*?!<")


class Aside(Struct, frozen=True):
    start: int
    end: int
    whom: tuple[str, ...] = ()  # the players or characters whom its label names, as typed
    said: tuple[int, int] = (0, 0)  # where its words stand, without that label and the brackets


def asides_in(text: str, names: Names) -> list[Aside]:
    found: list[Aside] = []
    while sign := first_sign(text, names):
        if len(found) == _MOST:
            return [Aside(0, len(text))]
        start, end = _trimmed(text, *_covered(text, sign, names))
        found.append(_addressed(text, start, end, names))
        text = text[:start] + "\n" * (end - start) + text[end:]
    return found


def _trimmed(text: str, start: int, end: int) -> tuple[int, int]:
    """The line ends around it may stand for the edge of a block."""
    return end - len(text[start:end].lstrip()), start + len(text[start:end].rstrip())


def _says_something(text: str, names: Names) -> bool:
    return bool(set(words(text)) - LABEL_WORDS - names.referees - names.others)


def _covered(text: str, sign: Sign, names: Names) -> tuple[int, int]:
    after = sign.start + len(sign.typed)
    top = max((each.end() for each in _BREAK.finditer(text, 0, sign.start)), default=0)
    if paired := _PAIRED.match(text, sign.start):
        return _with_lead(text, top, sign.start, names), paired.end()
    opening = _opening(text, top, sign.start)
    if opening is None:
        return _unbracketed(text, top, sign, names)
    start, end = _with_lead(text, top, opening, names), _closing(text, opening)
    if _says_something(f"{text[opening : sign.start]} {text[after:end]}", names):
        return start, end
    if closer := _CLOSER.search(text, end):
        return start, closer.end()
    return _around_bare_label(text, top, start, end, names)


def _opening(text: str, top: int, at: int) -> int | None:
    """Of the outermost bracket that is open at a place."""
    unclosed: list[int] = []
    for found in _BRACKET.finditer(text, top, at + 1):
        if found[0] in _BRACKETS:
            unclosed.append(found.start())
        elif unclosed and found[0] == _BRACKETS[text[unclosed[-1]]]:
            unclosed.pop()
    return unclosed[0] if unclosed else None


def _closing(text: str, opening: int) -> int:
    """A smiley or a list's "1)" seems to close it early, so a spare closer in that paragraph counts."""
    opener, depth, end, bottom = text[opening], 0, len(text), None
    for found in re.compile(f"[\\{opener}\\{_BRACKETS[opener]}]").finditer(text, opening):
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
    top = max(top, start - _REACH)
    cuts = {
        top,
        *(each.end() for each in re.compile(rf"{_SENTENCE_END.pattern}|\n").finditer(text, top, start)),
    }
    return next((cut for cut in sorted(cuts) if _is_lead(text[cut:start], names)), start)


def _is_lead(text: str, names: Names) -> bool:
    return not (_says_something(text, names) or set(text) & set('"“”'))


def _unbracketed(text: str, top: int, sign: Sign, names: Names) -> tuple[int, int]:
    """From its sentence to the end of its paragraph."""
    after = sign.start + len(sign.typed)
    bottom = _bottom(text, after)
    if not _says_something(text[after:bottom], names):
        return _around_bare_label(text, top, _with_lead(text, top, sign.start, names), after, names)
    if out := _OUT_OF_STORY.search(text, top, after):
        return out.start(), bottom
    sentence = max((each.end() for each in _SENTENCE_END.finditer(text, top, sign.start)), default=top)
    return top if sign.is_remark else _with_lead(text, top, sentence, names), bottom


def _around_bare_label(text: str, top: int, start: int, end: int, names: Names) -> tuple[int, int]:
    """A heading covers all below it. At a paragraph's end a label covers that, and at the post's end, all."""
    bottom, opens = _bottom(text, end), not text[top:start].strip()
    if not _says_something(text[end:], names):
        return 0 if opens else top, len(text)
    has_colon = ":" in text[end - 1 : end + 1]
    if _says_something(text[end:bottom], names):
        return (
            (start, bottom) if has_colon else (start if text[start - 1 : start] == "\n" else top, len(text))
        )
    return top, len(text) if opens or has_colon else bottom


def _addressed(text: str, start: int, end: int, names: Names) -> Aside:
    label = _label(text, start, min(end, start + _REACH), names)
    typed = ",".join(each["words"] for each in label)
    if not label or names.referees_in(typed):
        return Aside(start, end)
    marked = (
        each if set(words(each)) & names.others else "," for each in re.findall(r"['’]s\b|\w+|[,&]", typed)
    )
    whom = tuple(name for each in " ".join(marked).split(",") if (name := each.strip()))
    return Aside(start, end, whom, (label[-1].end(), _before_closer(text, start, label[-1].end(), end)))


def _label(text: str, start: int, end: int, names: Names) -> list[re.Match[str]]:
    """Its pieces. With no colon or the like to end it, a name after the first belongs to the words."""
    pieces: list[re.Match[str]] = []
    while (piece := _PIECE.match(text, start, end)) and not _says_something(piece["words"], names):
        pieces.append(piece)
        start = piece.end()
        if piece["close"][0] not in ",.!…(" and any(_has_name(each, names) for each in pieces):
            return pieces
    return pieces[: len(list(takewhile(lambda each: not _has_name(each, names), pieces))) + 1]


def _has_name(piece: re.Match[str], names: Names) -> bool:
    return not names.others.isdisjoint(words(piece["words"]))


def _before_closer(text: str, start: int, said: int, end: int) -> int:
    if closer := next((each for each in _CLOSER.finditer(text, said, end) if each.end() == end), None):
        return closer.start()
    label = text[start:said]
    unclosed = sum(label.count(opener) - label.count(closer) for opener, closer in _BRACKETS.items())
    closers = unclosed > 0 and re.compile(rf"[)\]}}>]{{1,{unclosed}}}[*_]*\Z").search(
        text, max(said, end - 9), end
    )
    return closers.start() if closers else end
