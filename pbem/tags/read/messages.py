"""Words in a referee's private reply that seem meant for others than the player who is answered."""

import re
from collections.abc import Callable

from pbem import limits
from pbem.tags.calls import ALL_OF_YOU, MARK, THE_TABLE, in_a_sentence, psst
from pbem.tags.file_words import mention
from pbem.tags.read.outcomes import narration_starts
from pbem.tags.read.ruling_tokens import Tokeniser
from pbem.tags.read.verdicts import NOTE
from pbem.tags.syntax import any_word
from pbem.tags.tokens import pattern, shape_of
from pbem.tags.vocabulary import Vocabulary

_QUIETLY = r"(?:just|only|alone|(?:private|secret|confidential)(?:ly)?|quietly|whisper(?:ed)?|aside)\b"
_IN_LABEL = rf"(?:{_QUIETLY}|(?:for|to|in|eyes|note|you)\b)"
_YOU = re.compile(r"(?i)\byour?\b")  # "Tell Bo privately what you saw" is said to a player
_MERELY_TELLS = re.compile(r"\s*Tell \w+ (?:that )?")
_FOR_THE_PLAYER = re.compile(
    rf"{_YOU.pattern}|^(?:what|about|how|why|who|where|if|to|nothing|everything|or)\b"
)
_MAY_RULE = pattern("(^ | joint) filler* [yes good no refusal] | [term numbered signed]")


_WRAP = r"(?:(?<=[^\n]{55}[\w,;])\n|(?<=[\w,;])\n(?=(?-i:[a-z])))(?!#?h?\d|tell\b|\w+:|all |rest |-- ?$)"
_EVERYONE = rf"(?:{ALL_OF_YOU}|the {THE_TABLE})"
_COLON = r"(?: ?:| [-–—]) ?"
_TO_ALL = re.compile(
    rf"(?im)(?:^|(?<=[.!?] )(?=(?:and |also,? )?(?:tell|post|for|to|let|please|remind) ))"
    rf"(?:(?P<tell>(?:tell|post to) (?:{_EVERYONE}|all|both|them (?:all|both)){_COLON})"
    rf"|(?P<to>(?:and |also,? )?(?:for|to) (?:{_EVERYONE}|all|both players){_COLON}"
    rf"|tell (?:{_EVERYONE}|them (?:all|both)) (?:that )?"
    rf"|(?:and |please ){{0,4}}let (?:{_EVERYONE}|both of them|them (?:all|both)) know (?:that )?"
    rf"|(?:and |please ){{0,4}}remind (?:{_EVERYONE}|them (?:all|both)) that )"
    # With a second comma or dash they are a sentence's subject: "Everyone, but for Bo, is asleep".
    rf"|{_EVERYONE} ?: ?|all{_COLON}|(?!the ){_EVERYONE}(?:, (?![^.!?\n]*,)| [-–—] (?![^.!?\n]* [-–—] )))"
    rf"(?P<said>[^\[\]\n]++(?:{_WRAP}[^\[\]\n]++)*+)$"
)
_SHOWN_TO = (
    rf"(?P<whom>{_EVERYONE}|them (?:all|both)|both(?: of them| players)?|the two of (?:them|you)|you both)"
)
_FOR_BOTH = r"for (?:both players|(?:both|the two) of (?:them|you)|you both)"
_SHOWN_TO_ALL = re.compile(
    rf"(?im)(?:(?<=[.!?] )|(?<=\n))(?P<said>[^\[\].!?\n]{{5,200}}?)(?:[,.]| [-–—]|(?= {_FOR_BOTH}))"
    rf" (?:(?:please )?show (?:it |this )?(?:to )?|for ){_SHOWN_TO}(?:,? please)?[.!]?$"
)
_NARROWS = re.compile(r"(?i),|n['’]t\b|\b(?:not|no|never|too|only|secret|hidden)\b")
FOR_ALL = re.compile(
    r"(?i)(?<!n['’]t )(?<!not )(?<!never )"
    rf"\b(?:(?:tell|show) (?:it |this )?(?:to )?{_SHOWN_TO}|{_FOR_BOTH})\b"
)
_STORY = pattern(
    "(?! [yes good no refusal] | .* [numbered signed] | [^joint]* term | (?! (.* word){3}) [^joint]* delay"
    " | [^joint]* subject [^joint]* [no omit])"
    " ([^joint subject]* word [^joint subject]* (joint | $) | [^joint]* word [^joint]* word)"
)
_HAS_TERMS = pattern("[term numbered signed] | person [filler colon]* [yes good no refusal]")
_TELLING = re.compile(r"(?i)\b(?:tell|note)\b|:\s*\Z")
_ANSWER = pattern("[yes no] [^joint term numbered signed subject]* word")


def with_post_blocks(text: str, vocabulary: Callable[[], Vocabulary], settles: bool, players: int) -> str:
    """A line "Tell everyone: …" is a post, with the lines that it wraps on to.

    In a reply that `settles` rulings, so is "All: …", if it stands below them and is not one itself.
    Of more than two `players`, "both" are not everyone.
    """

    def as_block(found: re.Match[str]) -> str:
        if players > 2 and "both" in found[0][: found.start("said") - found.start()].lower():
            return found[0]
        opens_line = found.string[found.start() - 1 : found.start()] in "\n"
        is_post = (found["tell"] and opens_line) or (
            settles and found.start() and _is_narration(found, vocabulary())
        )
        return f"[post]{found['said']}[/post]" if is_post else found[0]

    def shown(found: re.Match[str]) -> str:
        is_all = players <= 2 or not re.search("(?i)both|two", found["whom"])
        return f"[post]{found['said']}[/post]" if is_all and _is_of_a_file(found, vocabulary()) else found[0]

    return _TO_ALL.sub(as_block, _SHOWN_TO_ALL.sub(shown, text) if settles else text)


def _is_of_a_file(found: re.Match[str], vocabulary: Vocabulary) -> bool:
    """As "Map attached" is, and of nothing else."""
    if not mention(found["said"], "", False) or _NARROWS.search(found["said"]):
        return False
    shape = shape_of(Tokeniser(vocabulary).tokens(found["said"]))
    return not (_opens_words_for_some(found.string[: found.start()], vocabulary) or _HAS_TERMS.search(shape))


def _is_narration(found: re.Match[str], vocabulary: Vocabulary) -> bool:
    above = found.string[: found.start()]
    if not (found["to"] and above.endswith("\n")) and _opens_words_for_some(above, vocabulary):
        return False
    tokens = Tokeniser(vocabulary).tokens(found["said"][: limits.TAG_CHARACTERS])
    tokens = [each for each in tokens if each.said or each.kind != "term"]  # such as "standing", on its own
    is_told = found["to"] and not re.match(r"(?i)(?:and |also,? )?(?:for|to) ", found["to"])
    shape = shape_of(each for each in tokens if not (is_told and each.kind == "delay"))
    if not above.endswith("\n") and _HAS_TERMS.search(shape):  # the line may go on to another ruling
        return False
    return len(shape) > 3 and bool(_STORY.match(shape) or (found["to"] and _ANSWER.match(shape)))


def _opens_words_for_some(above: str, vocabulary: Vocabulary) -> bool:
    """A bare "Everyone:" below them may be a part of them, as a message that one player reads is."""
    is_long = len(above) > limits.TAG_CHARACTERS
    return bool(
        is_long or _TELLING.search(above) or _opening(vocabulary).search(above) or _has_outcome(above)
    )


def _has_outcome(text: str) -> bool:
    return any(narration_starts(line) is not None for line in text.split("\n"))


def with_tells(text: str, vocabulary: Vocabulary) -> str:
    """With "Let Ann know that …" and "For Ann's eyes only: …" as "Tell Ann: …", each on a line of its own."""
    return (
        _opening(vocabulary).sub(lambda found: f"\nTell {next(filter(None, found.groups()))}: ", text).strip()
    )


def tells_plainly(text: str, vocabulary: Vocabulary) -> bool:
    """Its one such opening says that the words are private, or is a mere "Tell Bo" below a ruling.

    They end the reply, and hold no ruling.
    """
    found, *others = _opening(vocabulary).finditer(text)
    above, said = text[: found.start()], text[found.end() :]
    is_told = above.strip() and _MERELY_TELLS.fullmatch(found[0]) and not _FOR_THE_PLAYER.search(said)
    if (
        others
        or "\n\n" in said
        or len(said) > limits.TAG_CHARACTERS
        or not (is_told or re.search(rf"(?i)\b{_QUIETLY}", found[0]))
    ):
        return False
    is_marked = found[0].rstrip()[-1] in ":-–—" or (found[0].endswith("ly ") and not _YOU.search(said))
    if above.strip():  # below the ruling, this yes answers the player
        said = re.sub(r"(?i)^(?:yes|no), ", "", said)
    rules = _MAY_RULE.search(shape_of(Tokeniser(vocabulary).tokens(said)))
    return bool(is_marked or is_told or found[0].endswith("that ")) and not (
        _has_outcome(text) or rules or NOTE.search(above)
    )


def _opening(vocabulary: Vocabulary) -> re.Pattern[str]:
    parts = {part for name in vocabulary.players for part in (name, name.split()[0])}
    name = rf"({any_word(sorted(parts, key=len, reverse=True))})"
    forms = (
        in_a_sentence(name),
        rf"{psst(name)}{MARK} ",
        rf"p\.?s\W+(?:for|to) {name}{MARK} ",
        rf"(?:(?:just|only|privately|whisper|note|aside),? (?:for |to )?){name}{MARK} ",
        rf"(?:for |to )?{name}(?:['’]s eyes)? (?:only|alone){MARK} ",
        rf"(?=[^:\n]{{0,60}}\b{_QUIETLY})(?:{_IN_LABEL}[ ,(]{{1,3}}){{0,4}}{name}(?:['’]s)?"
        rf"(?:[ ,(]{{1,3}}{_IN_LABEL}){{0,4}}\)?: ",
    )
    start = r"^[ \t]*|(?<=[.;!]) +|(?:, *| (?=and |but ))(?=(?:(?:and|but|also|please) ){0,4}(?:tell|let) )"
    return re.compile(rf"(?im)(?:{start})(?:(?:ps|also|and|but|please|oh)\W+){{0,4}}(?:{'|'.join(forms)})")
