"""A post's words as they were written, for passing on: with their styles, and without a mere signature."""

import re

from pbem.moderator.incoming.stages import ReadPost
from pbem.store.model import styles
from pbem.store.model.posts import BlockName
from pbem.tags.passages import words
from pbem.tags.post import written_in
from pbem.tags.signatures import without_signature

_POSTSCRIPT = re.compile(r"(?im)^\W*(?:p\.? ?s|ooc|btw)\b")
_AFTER_A_NAME = re.compile(r"[,|(<]| [-–—] ")
_NAME_WORDS = 5


def _split(text: str, writer: str) -> tuple[int, str]:
    """Where the words above a signature's first line end, and any below that do not just name the writer."""
    head = without_signature(text)
    end = text.find(head) + len(head)
    below = without_signature(text[end:].strip().partition("\n")[2])
    said = {word for word in words(below) if not word.isdigit()} - set(words(writer))
    return end, below if said else ""


def _is_signature(text: str, writer: str) -> bool:
    """It opens with a name, and no sentence."""
    name = _AFTER_A_NAME.split(line := text.partition("\n")[0].strip(), maxsplit=1)[0]
    if _POSTSCRIPT.search(text) or line.endswith((".", "!", "?", ":", "…", '"', "”")):
        return False
    capitalised = line.istitle() and len(line.split()) <= _NAME_WORDS
    is_writers = name.istitle() and not set(words(writer)).isdisjoint(words(name))
    return capitalised or is_writers or words(name) == words(writer)


def under_dashes(text: str, writer: str) -> str:
    """The words under a "--" line, unless they are plainly a signature."""
    below = _split(text, writer)[1]
    return "" if _is_signature(below, writer) else below


def _own_length(post: ReadPost, text: str) -> int:
    """Words under a "--" line are kept. Under tags alone, a signature would make a post of nothing."""
    writer = post.mail.author.name
    end, below = _split(text, writer)
    return len(text) if below and (end or not post.mail.text.marks or under_dashes(text, writer)) else end


def says_something(post: ReadPost, written: str) -> bool:
    return bool(
        _own_length(post, styles.plain(written)) or styles.FILE.search(written) or styles.QUOTE in written
    )


def unsigned(post: ReadPost, block: BlockName = "") -> str:
    whole = styles.Styled(written_in(post.reading.post, block))
    end = _own_length(post, whole.plain)
    kept = whole.cut(0, end)
    files = [file for file in styles.files_in(whole.text) if file not in styles.files_in(kept)]
    has_any = end or styles.FILE.search(whole.text)
    return f"{kept.rstrip()}\n{styles.as_lines(files)}".strip("\n") if has_any else ""


def as_written(post: ReadPost, taken: str) -> str:
    """Words that were read from the post's plain prose. Its last words take along all that follows them."""
    whole = styles.Styled(unsigned(post))
    if not (found := whole.find(taken)):
        return taken or whole.text
    start, end = found
    is_last = end >= len(without_signature(whole.plain).rstrip()) + whole.plain.find(whole.plain.strip())
    return whole.cut(start, len(whole.plain) if is_last else end).strip("\n")
