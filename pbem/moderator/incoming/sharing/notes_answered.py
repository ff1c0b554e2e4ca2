"""A player's copy of a shared mail may end in the referee's note, and a reply may be meant for that."""

import re

from pbem.moderator.incoming.content.old_text import OldText
from pbem.moderator.incoming.sharing.quoting import Quotes
from pbem.moderator.incoming.stages import ReadPost
from pbem.store.model.mail import SentMail
from pbem.store.model.styles import QUOTE, QUOTED_LINES, plain
from pbem.tags.post import written_in
from pbem.tags.skimming import words

_TELLS_FIRST = re.compile(r"[^.?!]{50,}+[.!]")  # the question is then about that
_FEW = 30  # words
_TELLING = 5  # letters in a word


def seems_to(post: ReadPost) -> bool:
    """It quotes the note in particular, or is a few words with no tag that ask or take up the note's."""
    parent = post.mail.lineage.parent
    if not (isinstance(parent, SentMail) and (note := parent.note)):
        return False
    quoted = plain("\n".join(QUOTED_LINES.findall(written_in(post.reading.post, ""))).replace(QUOTE, ""))
    quotes_note = any(words(line) and OldText([note]).holds(line) for line in quoted.split("\n"))
    if quotes_note and not Quotes(post.mail).is_whole(quoted):
        return True
    return not post.mail.text.marks and _is_a_word_on(note, post.reading.prose)


def _is_a_word_on(note: str, prose: str) -> bool:
    said, telling = words(prose), {each for each in words(note) if len(each) >= _TELLING}
    asks = "?" in prose and not _TELLS_FIRST.match(prose) and not set(prose) & set('"“')
    return len(said) <= _FEW and (asks or not telling.isdisjoint(said))
