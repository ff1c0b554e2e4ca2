"""A player's copy of a shared mail may end in the referee's note, and a reply may be meant for that."""

import re
from itertools import pairwise

from pbem.moderator.incoming.content.old_text import OldText
from pbem.moderator.incoming.sharing.quoting import Quotes
from pbem.moderator.incoming.stages import ReadPost
from pbem.store.model.mail import SentMail
from pbem.store.model.styles import QUOTED_LINES, places_of_quotes, plain, quotes_in
from pbem.tags.aside_readers import Aside
from pbem.tags.asides import trimmed
from pbem.tags.post import written_in
from pbem.tags.signatures import own_length
from pbem.tags.skimming import words

_TELLS_FIRST = re.compile(r"[^.?!]{50,}+[.!]")  # the question is then about that
_FEW = 30  # words
_TELLING = 5  # letters in a word


def seems_to(post: ReadPost) -> bool:
    """It quotes the note in particular, or is a few words with no tag that ask or take up the note's."""
    if not (note := _note(post)):
        return False
    quoted = "\n".join(quotes_in(written_in(post.reading.post, "")))
    if _quotes(note, quoted) and not Quotes(post.mail).is_whole(quoted):
        return not _is_answered_in_private(post, note)
    return not post.mail.text.marks and _is_a_word_on(note, post.reading.prose)


def _is_answered_in_private(post: ReadPost, note: str) -> bool:
    """The mail has private words, and none for the others stand under a quote of the note."""
    written = written_in(post.reading.post, "")
    below = zip(QUOTED_LINES.findall(written), QUOTED_LINES.split(written)[1:], strict=True)
    under = (plain(text) for quote, text in below if _quotes(note, "\n".join(quotes_in(quote))))
    has_words = any(each[: own_length(each, post.mail.author.name)].strip() for each in under)
    return bool(post.reading.private) and not has_words


def _note(post: ReadPost) -> str:
    parent = post.mail.lineage.parent
    return parent.note if isinstance(parent, SentMail) else ""


def _quotes(note: str, quote: str) -> bool:
    return any(words(line) and OldText([note]).holds(line) for line in quote.split("\n"))


def under_the_note(post: ReadPost, short: bool) -> list[Aside]:
    """In a reply that answers piece by piece, the words from a quote of the note to the next quote."""
    text = post.mail.text
    if not seems_to(post):
        return []
    own = text.text[: own_length(text.text, post.mail.author.name)]
    spans = pairwise((*places_of_quotes(text.styled), len(own)))
    quotes = quotes_in(text.styled)
    under = (span for span, quote in zip(spans, quotes, strict=True) if _quotes(_note(post), quote))
    found = (trimmed(own, start, min(end, len(own))) for start, end in under if own[start:end].strip())
    return [Aside(at, at + len(own[at:end].partition("\n\n")[0]) if short else end) for at, end in found]


def _is_a_word_on(note: str, prose: str) -> bool:
    said, telling = words(prose), {each for each in words(note) if len(each) >= _TELLING}
    asks = "?" in prose and not _TELLS_FIRST.match(prose) and not set(prose) & set('"“')
    return len(said) <= _FEW and (asks or not telling.isdisjoint(said))
