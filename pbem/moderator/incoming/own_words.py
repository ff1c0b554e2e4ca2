"""A post's words as they were written, for passing on: with their styles, and without a mere signature."""

from pbem.moderator.incoming.stages import ReadPost
from pbem.store.model import styles
from pbem.store.model.posts import BlockName
from pbem.tags.passages import words
from pbem.tags.post import written_in
from pbem.tags.signatures import without_signature


def _own_length(post: ReadPost, text: str) -> int:
    """Words under a "--" line are kept, unless they only name their writer or stand under tags alone."""
    head = without_signature(text)
    end = text.find(head) + len(head)
    below = without_signature(text[end:].strip().partition("\n")[2])
    said = {word for word in words(below) if not word.isdigit()} - set(words(post.mail.author.name))
    return len(text) if said and (head or not post.mail.text.marks) else end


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
