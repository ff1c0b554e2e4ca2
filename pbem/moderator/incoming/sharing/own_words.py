"""A post's words as they were written, for passing on: with their styles, and without a mere signature."""

import re

from pbem.moderator.incoming.stages import ReadPost
from pbem.store.model import styles
from pbem.store.model.posts import BlockName
from pbem.tags import signatures
from pbem.tags.post import written_in
from pbem.tags.signatures import without_signature

_NUMBER = re.compile(r"\b\d+\b")


def _below(text: str, writer: str) -> str:
    """Any words under a signature's first line that do not just name the writer."""
    below = signatures.under_mark(text)
    return "" if signatures.only_names(_NUMBER.sub("", below), writer) else below


def under_dashes(text: str, writer: str) -> str:
    """The words under a "--" line, unless they are plainly a signature."""
    below = _below(text, writer)
    return "" if signatures.is_signature(below, writer) else below


def _own_length(post: ReadPost, text: str) -> int:
    """Words under a "--" line are kept. Under tags alone, a signature would make a post of nothing."""
    writer, start = post.mail.author.name, signatures.signature_start(text)
    end = len(text[:start].rstrip())
    if _below(text[start:], writer) and (end or not post.mail.text.marks or under_dashes(text, writer)):
        return signatures.own_length(text, writer)
    return end


def _up_to(whole: styles.Styled, end: int) -> str:
    """With the files that stand after that."""
    kept = whole.cut(0, end)
    files = [file for file in styles.files_in(whole.text) if file not in styles.files_in(kept)]
    return f"{kept.rstrip()}\n{styles.as_lines(files)}".strip("\n")


def for_all(post: ReadPost, written: str) -> str:
    """Shared words lose only a signature that is certain, and has no tag or quote in it."""
    text = styles.plain(written)
    if (end := signatures.own_length(text, post.mail.author.name)) == len(text):
        return written
    whole = styles.Styled(written)
    rest = whole.cut(end + 1, len(text))
    return written if styles.QUOTE in rest or styles.PLACE.search(rest) else _up_to(whole, end)


def says_something(post: ReadPost, written: str) -> bool:
    return bool(
        _own_length(post, styles.plain(written)) or styles.FILE.search(written) or styles.QUOTE in written
    )


def unsigned(post: ReadPost, block: BlockName = "") -> str:
    whole = styles.Styled(written_in(post.reading.post, block))
    end = _own_length(post, whole.plain)
    return _up_to(whole, end) if end or styles.FILE.search(whole.text) else ""


def as_written(post: ReadPost, taken: str) -> str:
    """Words that were read from the post's plain prose. Its last words take along all that follows them."""
    whole = styles.Styled(unsigned(post))
    if not (found := whole.find(taken)):
        return taken or whole.text
    start, end = found
    is_last = end >= len(without_signature(whole.plain).rstrip()) + whole.plain.find(whole.plain.strip())
    return whole.cut(start, len(whole.plain) if is_last else end).strip("\n")
