"""A post that was sent back, put together again with its mended tags."""

from msgspec import structs

from pbem.moderator.incoming.stages import ReadPost
from pbem.store.model import styles
from pbem.store.model.posts import Paragraphs, Post, Tag
from pbem.tags.post import FaultyTag, written_in


def to_keep(post: ReadPost) -> Post:
    """Nothing, where there is no telling which words were meant for the referee alone."""
    reading = post.reading
    unclear = any(
        isinstance(tag, FaultyTag) and not tag.block and "secret" in tag.tag.lower() for tag in reading.tags
    )
    if post.mail.shown or unclear or not reading.blocks_sound:
        return Post()
    answers = post.mail.author.is_referee and not post.spoken
    kept = (part for part in reading.post.parts if part.block or not answers)
    return structs.replace(reading.post, parts=tuple(kept))


def has_words(kept: Post) -> bool:
    return bool(kept.files) or any(
        isinstance(part, Paragraphs) and not styles.is_blank(part.text) for part in kept.parts
    )


def restore(post: ReadPost, kept: Post, whole: bool) -> None:
    """New words replace the old ones in their kind of block. Unless `whole`, there is a new pose."""
    new = post.reading.post
    rewritten: set[str] = {
        part.block
        for part in new.parts
        if isinstance(part, Paragraphs) and part.block and not styles.is_blank(part.text)
    }
    if not whole:
        rewritten |= {"", "post"}
    old = [part for part in kept.parts if part.block not in rewritten]
    parts = (*_with_places(old, new), *(part for part in new.parts if part.block in rewritten))
    pictures = styles.files_in(written_in(kept, "")) if "" in rewritten else []
    post.reading.post = Post(parts, new.files or (*kept.files, *pictures))


def _with_places(parts: list[Paragraphs | Tag], new: Post) -> list[Paragraphs | Tag]:
    """A tag that is sent again stands where it stood, and each other one where a tag is missing."""
    sent = [part for part in new.parts if isinstance(part, Tag) and part.place]
    old = {part.text for part in parts if isinstance(part, Tag)}
    placed: list[Paragraphs | Tag] = []
    for part in parts:
        if isinstance(part, Tag) and part.place:
            fitting = [tag for tag in sent if tag.text == part.text] or [
                tag for tag in sent if tag.text not in old
            ]
            part = structs.replace(part, place=sent.pop(sent.index(fitting[0])).place if fitting else "")
        placed.append(part)
    return placed
