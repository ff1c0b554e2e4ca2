"""Words in a referee's private reply that seem meant for another player than the one who is answered."""

import re

from pbem.tags.syntax import any_word
from pbem.tags.vocabulary import Vocabulary


def with_tells(text: str, vocabulary: Vocabulary) -> str:
    """With "Let Ann know that …" and "For Ann's eyes only: …" as "Tell Ann: …", each on a line of its own."""
    parts = {part for name in vocabulary.players for part in (name, name.split()[0])}
    name = rf"({any_word(sorted(parts, key=len, reverse=True))})"
    mark = r"(?: ?[:,]| [-–—]+)"
    forms = (
        rf"tell {name} (?:privately |quietly )?(?=[a-z]+ )(?!and )(?:that )?",
        rf"let {name} know(?: that| privately)*{mark}? ",
        rf"(?:(?:just|only|privately|whisper|psst|note|aside),? (?:for |to )?){name}{mark} ",
        rf"(?:for |to )?{name}(?:['’]s eyes)? (?:only|alone){mark} ",
    )
    opening = re.compile(rf"(?im)(?:^[ \t]*|(?<=[.;!]) +)(?:(?:ps|also|and|oh)\W+)*(?:{'|'.join(forms)})")
    return opening.sub(lambda found: f"\nTell {next(filter(None, found.groups()))}: ", text).strip()
