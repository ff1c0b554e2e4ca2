"""Words in a referee's private reply that seem meant for another player than the one who is answered."""

import re

from pbem.tags.calls import MARK, in_a_sentence, psst
from pbem.tags.syntax import any_word
from pbem.tags.vocabulary import Vocabulary

_QUIETLY = r"(?:just|only|alone|(?:private|secret|confidential)(?:ly)?|quietly|whisper(?:ed)?|aside)\b"
_IN_LABEL = rf"(?:{_QUIETLY}|(?:for|to|in|eyes|note)\b)"


def with_tells(text: str, vocabulary: Vocabulary) -> str:
    """With "Let Ann know that …" and "For Ann's eyes only: …" as "Tell Ann: …", each on a line of its own."""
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
    start = r"^[ \t]*|(?<=[.;!]) +|(?:, *| (?=and |but ))(?=(?:(?:and|but|also|please) )*(?:tell|let) )"
    opening = re.compile(rf"(?im)(?:{start})(?:(?:ps|also|and|but|please|oh)\W+)*(?:{'|'.join(forms)})")
    return opening.sub(lambda found: f"\nTell {next(filter(None, found.groups()))}: ", text).strip()
