"""A post that was sent back, put together again with its mended tags."""

from msgspec import structs

from pbem.moderator.incoming.stages import ReadPost, paragraphs
from pbem.store.model import styles
from pbem.store.model.posts import Paragraphs, Post, Tag
from pbem.tags import commands as c
from pbem.tags.mistake import Mistake, Offer
from pbem.tags.post import FaultyTag, Reading, written_in
from pbem.tags.scan import Mark


def to_keep(post: ReadPost) -> Post:
    """Nothing, where there is no telling which words were meant for the referee alone."""
    reading, left = post.reading, post.left_out
    if post.mail.shown or any(map(_may_be_secret, reading.faulty)) or not reading.blocks_sound:
        return Post()
    answers = post.mail.author.is_referee and not post.spoken
    kept = (part for part in reading.post.parts if part.block or not answers)
    return Post(tuple(kept), reading.post.files, paragraphs(left.words, styles.as_lines(left.files)))


def _may_be_secret(tag: FaultyTag) -> bool:
    return not tag.block and "secret" in tag.tag.lower()


def only_asks(mark: Mark) -> bool:
    """[status] or [help], in reply to a correction, is no mend of the post."""
    return mark.verb in ("status", "help", "history")


def has_words(kept: Post) -> bool:
    return bool(kept.files or kept.unsure or _blocks_with_words(kept))


def _blocks_with_words(post: Post) -> set[str]:
    return {
        part.block for part in post.parts if isinstance(part, Paragraphs) and not styles.is_blank(part.text)
    }


def restore(post: ReadPost, kept: Post, whole: bool) -> None:
    """New words replace the old ones in their kind of block. Unless `whole`, there is a new pose."""
    new, left = post.reading.post, post.left_out
    rewritten = _blocks_with_words(new) - {""} if whole else _blocks_with_words(new) | {"", "post"}
    old = [part for part in kept.parts if part.block not in rewritten]
    parts = (*_with_places(old, new), *(part for part in new.parts if part.block in rewritten))
    pictures = [] if whole else styles.files_in(written_in(kept, ""))
    post.reading.post = Post(parts, new.files or (*kept.files, *pictures))
    left.words = paragraphs(styles.FILE.sub("", kept.unsure).strip(), left.words)
    left.files += styles.files_in(kept.unsure)


def _with_places(parts: list[Paragraphs | Tag], new: Post) -> list[Paragraphs | Tag]:
    sent = [part for part in new.parts if isinstance(part, Tag) and part.place]
    old = {part.text for part in parts if isinstance(part, Tag)}
    return [_placed(part, sent, old) if isinstance(part, Tag) and part.place else part for part in parts]


def _placed(tag: Tag, sent: list[Tag], old: set[str]) -> Tag:
    """A tag that is `sent` again stands where it stood, and each other one where a tag is missing."""
    fitting = [each for each in sent if each.text == tag.text] or [
        each for each in sent if each.text not in old
    ]
    return structs.replace(tag, place=sent.pop(sent.index(fitting[0])).place if fitting else "")


def to_copy(tag: c.Order | FaultyTag, blocks_sound: bool) -> str:
    """Sound tags too, since none has run; but not if there is no telling which were in a block."""
    if isinstance(tag, FaultyTag):
        copy = tag.mistake.correct(tag.tag)
    elif not blocks_sound:
        return ""
    elif isinstance(tag.command, c.Tell | c.WriteTruth) and tag.tag:
        verb = "tell" if isinstance(tag.command, c.Tell) else "truth"
        copy = f"{tag.tag} {styles.plain(tag.command.text)} [/{verb}]"
    else:
        copy = tag.tag
    opening = f"{tag.block} {tag.scene}".strip()
    return f"[{opening}]{copy}[/{tag.block}]" if copy and tag.block else copy


def doubt_missing_tags(post: ReadPost, before: tuple[str, ...]) -> None:
    """Whoever sends only the mended tag may well think that the sound ones were kept, as the words are."""
    reading = post.reading
    missing = _left_out(reading, before)
    first = next((tag for tag in reading.orders if tag.tag and not tag.block), None)
    if not (first and missing and reading.sound):
        return
    if post.mail.incoming.decision.mends:  # they have answered
        return
    place = before.index("") if "" in before else 0
    whole = " ".join(each for _, each in sorted([*missing, (place, to_copy(first, blocks_sound=True))]))
    reading.tags[reading.tags.index(first)] = FaultyTag(first.tag, _offer_of(whole, first.tag))


def _left_out(reading: Reading, before: tuple[str, ...]) -> list[tuple[int, str]]:
    """The earlier tags that a reply lacks, each with its place. None if it has as many tags as before."""
    sent = {to_copy(tag, reading.blocks_sound).casefold() for tag in reading.tags}
    if len(sent) >= len(before):
        return []
    return [(n, each) for n, each in enumerate(before) if each and each.casefold() not in sent]


def _offer_of(whole: str, tag: str) -> Mistake:
    if "[/tell]" in whole or "[/truth]" in whole:  # an offer can hold tags, but not the words between them
        return Mistake("tags_left_out", fix=whole)
    verb = tag[1:-1].partition(" ")[0]
    return Offer("tags_left_out", fix=whole, otherwise=(verb, verb))
